//! Any input to `games engine nboard`.

#![no_main]

use parlour_fuzz::{converse, nboard};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    converse(input, |thinker, inbox, out| nboard::serve(thinker, inbox, out));
});
