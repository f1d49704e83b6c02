//! Reversi's games as the records of [`parlour_reversi::record`].

use parlour_reversi::Position;
use parlour_reversi::record::{Format, Record, Score};

use super::Transcript;
use crate::{Game, Outcome, Player, SetupError, Side, Written};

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

pub(super) fn read(text: &str, players: [Player; 2], seed: u64) -> Result<Game, SetupError> {
    Ok(Game::from_record(&read_record(text)?).between(players, seed))
}

pub(super) fn write(game: &Game) -> Vec<Written> {
    let record = game.to_record().expect("the game is Reversi");
    let written = |(name, extension, format)| Written {
        name,
        extension,
        text: record.display(format).to_string(),
    };
    FORMS.map(written).into()
}

impl Game {
    /// The game of Reversi that a record holds.
    pub fn from_record(record: &Record) -> Self {
        let mut line = Transcript::new(record.start());
        record.moves().iter().for_each(|&mv| line.play(mv).expect("a record's moves are legal"));
        let (mut game, tags) = (line.to_game(), record.tags.clone());
        (game.tags.names, game.imposed) = ([tags.black, tags.white], record.imposed());
        (game.tags.event, game.tags.date) = (tags.event, tags.date);
        game.declare(tags.result.map(|it| Outcome::by_points([it.black, it.white])));
        game
    }

    /// The main line and who played it, if the game [has records](crate::Kind::has_records).
    pub fn to_record(&self) -> Option<Record> {
        let line = Transcript::of(self)?;
        let mut record = Record::new(line.start());
        line.moves().iter().try_for_each(|&mv| record.play(mv)).ok()?;
        [record.tags.black, record.tags.white] = Side::BOTH.map(|side| self.public_name(side));
        (record.tags.event, record.tags.date) = (self.tags.event.clone(), self.tags.date.clone());
        record.tags.result = self.declared().map(|it| {
            let whole = |side| it.winner.map_or(32, |winner| 64 * u8::from(winner == side));
            let [black, white] = it.points.unwrap_or(Side::BOTH.map(whole));
            Score { black, white }
        });
        record.set_imposed(self.imposed);
        Some(record)
    }
}
