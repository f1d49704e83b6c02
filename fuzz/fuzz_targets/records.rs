//! Any file gives printable errors, or games that read back the same from every format.

#![no_main]

use parlour_reversi::record::{Format, Reader, Record};

const FORMATS: [Format; 6] =
    [Format::Transcript, Format::Ggf, Format::Pgn, Format::Json, Format::Sgf, Format::Csv];

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for game in Reader::new(file).into_iter().flatten() {
        match game {
            Ok(record) => FORMATS.into_iter().for_each(|format| reads_back(&record, format)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

fn reads_back(record: &Record, format: Format) {
    let text = record.display(format).to_string();
    let file = format!("{}\n{text}", format.header().unwrap_or_default());
    let again: Record = file.parse().expect(&file);
    assert_eq!(again.display(format).to_string(), text);
}
