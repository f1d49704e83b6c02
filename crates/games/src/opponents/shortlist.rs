//! How a level asks a game for the moves that it may play, in place of so many of the best.

use crate::Limits;

/// The moves that a level chooses among. A game that knows no better scores every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortlist {
    /// Every move that isn't a proven trap, or else the best.
    Safe,
    /// The moves that are as good as any. In a lost game, the one that is hardest to answer.
    Best,
}

impl Shortlist {
    /// These limits, asking for this list.
    pub(crate) const fn within(self, limits: Limits) -> Limits {
        Limits { shortlist: Some(self), ..limits.all_moves() }
    }
}
