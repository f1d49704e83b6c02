//! Any input to `games engine gtp`.

#![no_main]

use parlour_fuzz::{converse, gtp};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    converse(input, |thinker, inbox, out| gtp::serve(thinker, inbox, out));
});
