//! What is known of a game besides its moves.

use parlour_games::{Player, Playthrough, Side};
use parlour_reversi::Color;
use parlour_reversi::record::{Record, Score};

use crate::activity::{Played, by_points};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    pub names: [Option<String>; 2],
    pub event: Option<String>,
    pub date: Option<String>,
    /// Each side's points, if the board doesn't tell the result.
    pub result: Option<[u8; 2]>,
    /// How many of the first steps nobody chose.
    pub imposed: usize,
}

impl Tags {
    pub fn of(played: &Played) -> Self {
        // `you` would mean someone else to whoever gets the file.
        let role = |side: Side| match played.game.players()[side.index()] {
            Player::Human => played.level().map(|_| "human".into()),
            Player::Computer(level) => Some(format!("parlour level {level}")),
        };
        let all = if played.kind().has_records() { 64 } else { 1 };
        let points = |loser| Side::BOTH.map(|side| all * u8::from(side != loser));
        Self {
            names: Side::BOTH.map(|side| played.names[side.index()].clone().or(role(side))),
            event: played.event.clone(),
            date: played.date.clone(),
            result: played.forfeit.map(|it| points(it.0)).or(played.stated),
            imposed: played.imposed,
        }
    }

    pub fn of_record(record: &Record) -> Self {
        let tags = record.tags.clone();
        Self {
            names: [tags.black, tags.white],
            event: tags.event,
            date: tags.date,
            result: Self::stated_by(record),
            imposed: record.imposed(),
        }
    }

    /// The result that a record states, unless its board tells the same.
    pub fn stated_by(record: &Record) -> Option<[u8; 2]> {
        let end = record.position();
        let board = [Color::Black, Color::White].map(|side| end.discs(side).len() as u8);
        let stated = record.tags.result.map(|it| [it.black, it.white]);
        stated.filter(|&it| !end.is_over() || by_points(it) != by_points(board))
    }

    /// A game of Reversi with these tags.
    pub fn record(&self, game: &Playthrough) -> Option<Record> {
        let mut record = game.to_record()?;
        [record.tags.black, record.tags.white] = self.names.clone();
        (record.tags.event, record.tags.date) = (self.event.clone(), self.date.clone());
        record.tags.result = self.result.map(|[black, white]| Score { black, white });
        record.set_imposed(self.imposed);
        Some(record)
    }

    /// A game with these tags.
    pub fn played(&self, game: Playthrough) -> Played {
        let Self { names, event, date, result: stated, imposed } = self.clone();
        let imposed = imposed.min(game.steps().len());
        Played { names, event, date, stated, imposed, ..Played::of(game) }
    }
}
