//! Collections of Reversi games: searching them, and counting what was played in a position.

pub mod explorer;
mod filter;
pub mod game_list;
pub mod index;
mod listed;
mod stored;

use anyhow::Result;
use parlour_games::State;
use parlour_games::reversi::opening_of;
use parlour_reversi::Position;
use parlour_reversi::record::Record;

pub use self::filter::{Filter, Matcher, Name, Years, fold, year_of};
pub use self::game_list::GameList;
pub use self::listed::{Listed, listed_in};
pub use self::stored::{Matches, Restored};
use crate::activity::{Context, Entry, Feature, Link, Opened, opened};
use crate::store::Store;

pub const FEATURE: Feature = Feature {
    entries: &[
        Entry {
            key: 'b',
            word: "library",
            label: "Library of games",
            about: "Search the Reversi games that you have added, and open or review them.",
            group: "Study",
        },
        Entry {
            key: 'e',
            word: "explorer",
            label: "Opening explorer",
            about: "See the book's values, and what was played in each Reversi position.",
            group: "Study",
        },
    ],
    tables: &[(1, stored::VERSION_1), (2, stored::VERSION_2)],
    open,
};

/// The explorer stands beside the analysis board, which opens it.
fn open(link: &Link, _: &mut Context) -> Opened {
    if link.parts() == ["library"] {
        opened(GameList::of_library(Filter::default(), None))
    } else {
        Ok(None)
    }
}

/// A person's saved games of Reversi, the last played last. Damaged files are for the history to name.
pub fn own_records(store: &Store) -> Result<Vec<Record>> {
    let saved = store.games()?.flatten().filter(|saved| saved.game.has_records());
    let mut records: Vec<_> = saved.filter_map(|it| it.replay().ok()?.to_record()).collect();
    records.reverse();
    Ok(records)
}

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
