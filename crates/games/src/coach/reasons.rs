//! What a game implements so that its mistakes can be explained.

use super::Scale;
use crate::interface::rules::Rules;
use crate::{Limits, RankedMove};

/// What a game adds to its review. The defaults suit a game that is quick to solve.
pub(crate) trait Reasons: Rules {
    const SCALE: Scale = Scale::OUTCOMES;

    /// The search for a position that is too hard to solve. It must not depend on the clock.
    const ESTIMATING: Limits = Limits::NONE;

    /// The search that tries to solve this position, if that is worth trying. Nor may this one.
    fn solving(&self) -> Option<Limits> {
        Some(Limits::NONE)
    }

    /// Why `played` is worse than `best` in this position, in sentences, if a simple reason holds.
    ///
    /// It never says which move is best, which a retry keeps hidden.
    fn reason(
        &self,
        _played: &RankedMove<Self::Move>,
        _best: &RankedMove<Self::Move>,
    ) -> Option<String> {
        None
    }

    /// Whether two moves lead to mirror images of one position, which estimates might tell apart.
    fn are_mirrored(&self, _: [Self::Move; 2]) -> bool {
        false
    }

    /// The name of the opening that ends in exactly this position.
    fn opening(&self) -> Option<&'static str> {
        None
    }

    /// The console's board, with any labels added that reading a review needs.
    fn diagram(&self, board: String) -> String {
        board
    }
}
