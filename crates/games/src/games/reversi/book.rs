//! When Reversi's opening book answers in place of a search, and what it holds.

use parlour_reversi::book::Book;
use parlour_reversi::{Move, Position};

use super::position_of;
use crate::opponents::bridge::erase;
use crate::{Limits, RankedMove, Ranking, State};

/// A shallower search is meant to be weak, as those of levels 1 to 9 are, and leaves the book shut.
const BOOK_FROM_DEPTH: u32 = 8;
/// At the fringe, where the book sees less far than this, thinking for a while does better.
const TRUSTED_DEPTH: u32 = 14;

/// The book's answer, unless the limits ask for more or for much less than it knows.
pub(super) fn look_up(book: Book<'_>, position: Position, limits: Limits) -> Option<Ranking<Move>> {
    let mut ranking = book.ranking(position, limits.lines)?;
    let suits = match limits.depth {
        Some(depth) => (BOOK_FROM_DEPTH..=ranking.depth).contains(&depth),
        // A search with no limit must be exact.
        None if limits.time.is_none() && limits.nodes.is_none() => false,
        None => ranking.depth >= TRUSTED_DEPTH,
    };
    ranking.depth = limits.depth.unwrap_or(ranking.depth);
    suits.then_some(ranking)
}

impl State {
    /// Every move that Reversi's opening book values here, best first, each with its line through
    /// the book. There are none outside the book, or in another game.
    pub fn book_moves(&self) -> Vec<RankedMove> {
        let position = position_of(self);
        let known = position.and_then(|position| Book::built_in().ranking(position, usize::MAX));
        known.map(|known| erase(&known).moves).unwrap_or_default()
    }
}
