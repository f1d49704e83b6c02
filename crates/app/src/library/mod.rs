//! Collections of Reversi games: searching them, and counting what was played in a position.

pub mod explorer;
mod filter;
pub mod index;
mod stored;

use anyhow::Result;
use parlour_formats::disks_of;
use parlour_games::reversi::{self, opening_of};
use parlour_games::{Game, Side};

pub use self::filter::{Filter, Matcher, Name, Years, fold, year_of};
pub use self::stored::{Matches, Player, Restored};
use crate::activity::{Entry, Feature};
use crate::store::{Store, Tables};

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
    tables: Tables {
        steps: &[(1, stored::VERSION_1), (2, stored::VERSION_2)],
        merge: stored::merge,
    },
    // Its games and its explorer are shown by the analysis board.
    open: |_, _| Ok(None),
};

/// A person's saved games of Reversi, the last played last. Damaged files are for the history to name.
pub fn own_games(store: &Store) -> Result<Vec<Game>> {
    let saved = store.games()?.flatten().filter(|saved| saved.game == reversi::kind());
    let mut games: Vec<_> = saved.filter_map(|it| it.replay().ok()).collect();
    games.reverse();
    Ok(games)
}

/// A game as a row of a list: Black, White, the result, the year, the event and the opening.
pub fn cells(game: &Game) -> [String; 6] {
    let [black, white] = Side::BOTH.map(|side| game.public_name(side).unwrap_or("?".into()));
    let result = match game.declared().filter(|it| it.points.is_none()).map(|it| it.winner) {
        Some(Some(Side::First)) => "1-0".into(),
        Some(Some(Side::Second)) => "0-1".into(),
        Some(None) => "draw".into(),
        None => disks_of(game).map_or("open".into(), |[black, white]| format!("{black}-{white}")),
    };
    [
        black,
        white,
        result,
        year_of(game).map(|year| year.to_string()).unwrap_or_default(),
        game.tags.event.clone().unwrap_or_default(),
        opening_of(game).unwrap_or_default().into(),
    ]
}
