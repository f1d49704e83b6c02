//! Reading and writing game records.

mod formats;
mod properties;
mod public_data;
mod transcripts;

use parlour_reversi::record::{Format, Reader, Record};

const FORMATS: [Format; 4] = [Format::Transcript, Format::Ggf, Format::Pgn, Format::Json];
/// After these moves Black must pass.
const PASS: &str = "d3c3b3b2f5a3a1c1";
/// Black wins 13-0.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, String>> {
    match Reader::new(bytes.as_ref()) {
        Ok(reader) => reader.map(|game| game.map_err(|error| error.to_string())).collect(),
        Err(error) => vec![Err(error.to_string())],
    }
}

fn moves(record: &Record) -> String {
    record.display(Format::Transcript).to_string()
}

/// Each game's transcript or error.
fn outline(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes)
        .into_iter()
        .map(|game| game.map_or_else(|error| error, |game| moves(&game)))
        .collect()
}

fn write(records: &[Record], format: Format) -> String {
    records.iter().map(|record| format!("{}\n", record.display(format))).collect()
}

fn assert_reads_back(records: &[Record], format: Format) {
    let again = read(write(records, format));
    assert_eq!(again.len(), records.len(), "{format:?}");
    for (record, again) in records.iter().zip(again) {
        let again = again.unwrap();
        assert_eq!(moves(&again), moves(record), "{format:?}");
        if format != Format::Transcript {
            assert_eq!(again.display(format).to_string(), record.display(format).to_string());
            assert_eq!(
                (&again.tags.black, &again.tags.white),
                (&record.tags.black, &record.tags.white)
            );
        }
    }
}
