//! Reversi's games as the records of [`parlour_reversi::record`].

use parlour_reversi::Position;
use parlour_reversi::record::{Format, Record};

use super::KIND;
use crate::interface::text::join;
use crate::{Player, Playthrough, Setup, SetupError, Written};

const FORMS: [(&str, &str, Format); 4] = [
    ("Transcript", "txt", Format::Transcript),
    ("GGF", "ggf", Format::Ggf),
    ("PGN", "pgn", Format::Pgn),
    ("JSON", "json", Format::Json),
];

/// Reads a game or a position, in any of the forms that people paste.
pub(super) fn read_record(text: &str) -> Result<Record, SetupError> {
    // A record has a semicolon where the other games have `POSITION: MOVES`.
    let record = match text.split_once(':') {
        Some((board, moves)) if !board.contains(';') && board.parse::<Position>().is_ok() => {
            format!("{board};{moves}").parse::<Record>()
        }
        _ => text.parse(),
    };
    record.map_err(|error| SetupError::Position(error.to_string()))
}

pub(super) fn read(text: &str, players: [Player; 2], seed: u64) -> Result<Playthrough, SetupError> {
    Playthrough::from_record(&read_record(text)?, players, seed)
}

pub(super) fn write(game: &Playthrough) -> Vec<Written> {
    let record = game.to_record().expect("the game is Reversi");
    let written = |(name, extension, format)| Written {
        name,
        extension,
        text: record.display(format).to_string(),
    };
    FORMS.map(written).into()
}

#[doc(hidden)]
impl Playthrough {
    /// The game of Reversi that a record holds.
    pub fn from_record(
        record: &Record,
        players: [Player; 2],
        seed: u64,
    ) -> Result<Self, SetupError> {
        let start = (record.start() != Position::START).then(|| record.start().to_string());
        let game = Self::new(Setup::new(&KIND).with_position(start.as_deref()), players, seed)?;
        if record.moves().is_empty() {
            Ok(game)
        } else {
            game.with_moves(&join(record.moves(), " "))
        }
    }

    /// The moves made and who made them, if the game [has records](crate::Kind::has_records).
    pub fn to_record(&self) -> Option<Record> {
        let start = self.setup().kind().has_records().then(|| self.start().position())?;
        let mut record = Record::new(start.parse().ok()?);
        for step in self.steps() {
            record.play(step.mv.as_str().parse().ok()?).ok()?;
        }
        [record.tags.black, record.tags.white] = self.players().map(|player| match player {
            Player::Human => Some("human".into()),
            Player::Computer(level) => Some(format!("parlour level {level}")),
        });
        Some(record)
    }
}
