//! Any file gives printable errors, or games that read back the same from every format.

#![no_main]

use parlour_reversi::record::{Format, Reader, Record};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for game in Reader::new(file).into_iter().flatten() {
        match game {
            Ok(record) => {
                for format in [Format::Transcript, Format::Ggf, Format::Pgn, Format::Json] {
                    let text = record.display(format).to_string();
                    let again: Record = text.parse().expect(&text);
                    assert_eq!(again.display(format).to_string(), text);
                }
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
