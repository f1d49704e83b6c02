//! The study room: the analysis board and its editor, lists of games, and opening drills.

mod analysis;
mod desk;
mod drill;
mod drills;
mod editor;
mod explorer;
mod game_list;
mod lines;
mod listed;

#[cfg(test)]
mod tests;

use parlour_games::{Game, Side};
use parlour_reversi::Position;
use parlour_reversi::record::Record;

pub use self::analysis::Analysis;
pub use self::desk::Desk;
pub use self::drill::{Drill, Line};
pub use self::drills::Drills;
pub use self::game_list::GameList;
pub use self::listed::{Listed, listed_in};
use super::{Effect, Effects, Place, Request};
use crate::host::Slot;
use crate::library::Filter;
use crate::library::index::Tally;

/// The [places](Place) of the study room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Room {
    Desk,
    Library,
    Explorer,
    /// The list of openings, to be drilled as this side.
    Drills(Side),
    Drill(Line),
    /// The saved study with this name.
    Saved(String),
    Paste(String),
    /// A path, which only a host that [allows it](crate::host::Host::with_paths) opens.
    File(String),
}

/// The study room's [requests](Request).
pub enum Errand {
    Studies,
    /// Its answer is the studies that are left.
    Delete(Slot),
    Tally(Filter, Position),
    /// The library's games that are wanted, and that reached the position if there is one.
    Find(Filter, Option<Position>),
    Fetch(Vec<i64>),
    /// Add these games to the library.
    Add(Vec<Record>),
    OwnGames,
}

/// The answers to errands.
pub enum Report {
    /// A file that can't be read keeps its place, and says why.
    Studies(Vec<Result<(Game, Slot), String>>),
    Tally(Tally),
    Found(Vec<i64>),
    Games(Vec<(i64, Record)>),
    /// So many were new to the library, of so many.
    Added(usize, usize),
    OwnGames(Vec<Record>),
}

fn ask(errand: Errand, out: &mut Effects) {
    out.store(Request::Study(errand));
}

fn go(room: Room, out: &mut Effects) {
    out.push(Effect::Go(Place::Study(room)));
}
