//! Reading and writing game records.

mod boards;
mod cases;
mod damage;
mod dialects;
mod encodings;
mod formats;
mod pastes;
mod properties;
mod public_data;
mod results;
mod tables;
mod transcripts;
mod typos;

use parlour_reversi::record::{Format, Reader, Record};

const FORMATS: [Format; 6] =
    [Format::Transcript, Format::Ggf, Format::Pgn, Format::Json, Format::Sgf, Format::Csv];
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

/// Checks that each text gives these games. An error need only hold the expected words.
fn assert_outlines(cases: &[(&str, &[&str])]) {
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        let agrees = |(game, expected): (Result<Record, String>, &&str)| match game {
            Ok(record) => moves(&record) == *expected,
            Err(error) => expected.strip_prefix("error: ").is_some_and(|it| error.contains(it)),
        };
        let games = read(text);
        if games.len() != expected.len() || !games.into_iter().zip(*expected).all(agrees) {
            wrong.push(format!("{text:?} gives {:?}, not {expected:?}", outline(text)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn write(records: &[Record], format: Format) -> String {
    let games = records.iter().map(|record| record.display(format).to_string());
    format.header().map(String::from).into_iter().chain(games).map(|line| line + "\n").collect()
}

fn assert_reads_back(records: &[Record], format: Format) {
    let again = read(write(records, format));
    assert_eq!(again.len(), records.len(), "{format:?}");
    for (record, again) in records.iter().zip(again) {
        let again = again.unwrap();
        assert_eq!(moves(&again), moves(record), "{format:?}");
        assert_eq!(again.display(format).to_string(), record.display(format).to_string());
        if !matches!(format, Format::Transcript | Format::Ggf) {
            assert_eq!(
                (&again.tags.black, &again.tags.white),
                (&record.tags.black, &record.tags.white)
            );
        }
    }
}
