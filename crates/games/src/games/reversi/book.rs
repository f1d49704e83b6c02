//! When Reversi's opening book answers in place of a search, and what it holds.

use parlour_reversi::book::Book;
use parlour_reversi::{Analysis, Position};

use super::KIND;
use super::strategy::ranking;
use crate::opponents::bridge::erase;
use crate::{Limits, RankedMove, State};

/// A shallower search is meant to be weak, as those of levels 1 to 9 are, and leaves the book shut.
const BOOK_FROM_DEPTH: u32 = 8;
/// At the fringe, where the book sees less far than this, thinking for a while does better.
const TRUSTED_DEPTH: u32 = 14;

/// The book's answer, unless the limits ask for more or for much less than it knows.
pub(super) fn look_up(book: Book<'_>, position: Position, limits: Limits) -> Option<Analysis> {
    let mut analysis = book.analysis(position, limits.lines)?;
    let suits = match limits.depth {
        Some(depth) => (BOOK_FROM_DEPTH..=analysis.depth).contains(&depth),
        // A search with no limit must be exact.
        None if limits.time.is_none() && limits.nodes.is_none() => false,
        None => analysis.depth >= TRUSTED_DEPTH,
    };
    analysis.depth = limits.depth.unwrap_or(analysis.depth);
    suits.then_some(analysis)
}

impl State {
    /// Every move that Reversi's opening book values here, best first, each with its line through
    /// the book. There are none outside the book, or in another game.
    pub fn book_moves(&self) -> Vec<RankedMove> {
        let position = self.position().parse().ok().filter(|_| *self.kind() == KIND);
        let known = position.and_then(|position| Book::built_in().analysis(position, usize::MAX));
        known.map(|known| erase(&ranking(&known)).moves).unwrap_or_default()
    }
}
