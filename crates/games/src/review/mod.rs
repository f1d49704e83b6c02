//! Grading the moves of a game, and saying why the bad ones were bad.

use crate::RankedMove;
use crate::rules::Rules;

/// The smallest loss that earns each grade, in the unit of the game's scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LossScale {
    /// An inaccuracy.
    pub inaccuracy: f32,
    /// A mistake.
    pub mistake: f32,
    /// A blunder.
    pub blunder: f32,
}

/// What a game adds to its review.
pub(crate) trait Reasons: Rules {
    /// The default suits scores of 1, 0 and -1.
    const LOSSES: LossScale = LossScale { inaccuracy: 0.5, mistake: 1.0, blunder: 2.0 };

    /// Why `played` is worse than `best` in this position, if a simple reason holds.
    fn reason(
        &self,
        _played: &RankedMove<Self::Move>,
        _best: &RankedMove<Self::Move>,
    ) -> Option<String> {
        None
    }

    /// The name of the opening that ends in exactly this position.
    fn opening(&self) -> Option<&'static str> {
        None
    }
}
