//! Reading and writing game records.

mod boards;
mod cases;
mod damage;
mod dates;
mod dialects;
mod encodings;
mod formats;
mod notes;
mod other_games;
mod pastes;
mod positions;
mod properties;
mod public_data;
mod results;
mod samples;
mod scoresheets;
mod tables;
mod transcripts;
mod trees;
mod typos;

use parlour_formats::{
    Entry, Format, MAX_RECORD_BYTES, Options, ReadError, Reader, Writer, disks_of,
};
use parlour_games::reversi::Transcript;
use parlour_games::{Game, Kind, Setup};

const FORMATS: [Format; 6] =
    [Format::Transcript, Format::Ggf, Format::Pgn, Format::Json, Format::Sgf, Format::Csv];
/// After these moves Black must pass.
const PASS: &str = "d3c3b3b2f5a3a1c1";
/// Black wins 13-0.
const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

fn setup(game: &str) -> Setup {
    Setup::new(Kind::named(game).unwrap())
}

fn reversi() -> Options {
    Options::of(setup("reversi"))
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Game, String>> {
    read_with(bytes, &reversi())
}

fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<Result<Game, String>> {
    match Reader::new(bytes.as_ref(), options) {
        Ok(reader) => reader.map(|it| it.map(|it| it.game).map_err(|it| it.to_string())).collect(),
        Err(error) => vec![Err(error.to_string())],
    }
}

trait Text {
    /// The only game, of whichever kind.
    fn one_game(&self) -> Result<Game, ReadError>;
}

impl Text for str {
    fn one_game(&self) -> Result<Game, ReadError> {
        let mut games: Vec<_> = Reader::new(self.as_bytes(), &Options::default())?.collect();
        assert_eq!(games.len(), 1, "{self}");
        Ok(games.remove(0)?.game)
    }
}

trait OfReversi {
    fn transcript(&self) -> Transcript;
    /// Each side's disks, as in `21-43`.
    fn score(&self) -> Option<String>;
}

impl OfReversi for Game {
    fn transcript(&self) -> Transcript {
        Transcript::of(self).unwrap()
    }

    fn score(&self) -> Option<String> {
        disks_of(self).map(|[black, white]| format!("{black}-{white}"))
    }
}

fn moves(record: &Game) -> String {
    Format::Transcript.write(record).unwrap()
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
        let agrees = |(game, expected): (Result<Game, String>, &&str)| match game {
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

fn write(records: &[Game], format: Format) -> String {
    let (mut writer, mut file) = (Writer::new(format), Vec::new());
    records.iter().for_each(|game| writer.write(&mut file, &Entry::of(game.clone())).unwrap());
    String::from_utf8(file).unwrap()
}

fn assert_reads_back(records: &[Game], format: Format) {
    let again = read(write(records, format));
    assert_eq!(again.len(), records.len(), "{format:?}");
    for (record, again) in records.iter().zip(again) {
        let again = again.unwrap();
        assert_eq!(moves(&again), moves(record), "{format:?}");
        assert_eq!(format.write(&again).unwrap(), format.write(record).unwrap());
        if !matches!(format, Format::Transcript | Format::Ggf) {
            assert_eq!(again.tags.names, record.tags.names);
        }
    }
}
