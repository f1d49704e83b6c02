//! Collections of Reversi games: searching them, and counting what was played in a position.
//!
//! This is the part that needs no file. The library itself is kept by the [store](crate::host).

pub mod explorer;
mod filter;
pub mod index;

use parlour_games::State;
use parlour_games::reversi::opening_of;
use parlour_reversi::Position;
use parlour_reversi::record::Record;

pub use self::filter::{Filter, Matcher, Name, fold, year_of};

/// The position of a state of Reversi, in the engine's own type.
pub fn position_of(state: &State) -> Option<Position> {
    state.position().parse().ok().filter(|_| state.kind().has_records())
}

/// A game as a row of a list: Black, White, the result, the year, the event and the opening.
pub fn cells(record: &Record) -> [String; 6] {
    let tags = record.tags.clone();
    [
        tags.black.unwrap_or("?".into()),
        tags.white.unwrap_or("?".into()),
        record.result().map_or("open".into(), |score| score.to_string()),
        tags.date.as_deref().and_then(year_of).map(|year| year.to_string()).unwrap_or_default(),
        tags.event.unwrap_or_default(),
        opening_of(record).unwrap_or_default().into(),
    ]
}
