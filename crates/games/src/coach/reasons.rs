//! What a game implements so that its mistakes can be explained.

use super::{AnyCause, Odds, ReviewedMove, Scale};
use crate::interface::rules::Rules;
use crate::{Limits, Spot};

/// The searches of a review. None may depend on the clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Searches {
    /// The one that tries to solve a position, if that is worth trying.
    pub(crate) solving: Option<Limits>,
    /// The one that picks the move to set against the played one, where solving is too hard.
    pub(crate) choosing: Limits,
    /// The one that scores a move there.
    pub(crate) estimating: Limits,
}

/// A part of the board that holds a move, and is wide enough not to give it away.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    /// Such as `the top-left quarter of the board`.
    pub(crate) name: String,
    pub(crate) spots: Vec<Spot>,
}

/// What a game adds to its review. The defaults suit a game that is quick to solve.
pub(crate) trait Reasons: Rules {
    const SCALE: Scale = Scale::OUTCOMES;

    /// How to search this position, in the usual review or in a `deep` one.
    fn searches(&self, _deep: bool) -> Searches {
        Searches { solving: Some(Limits::NONE), choosing: Limits::NONE, estimating: Limits::NONE }
    }

    /// All that makes the first move of `played` worse than that of `best`, with the main cause
    /// first. Each line is a legal move and the best play after it.
    fn causes(&self, played: &[Self::Move], best: &[Self::Move]) -> Vec<AnyCause>;

    /// What people would do in a move's place, if there is a model of them.
    fn odds(_reviewed: &ReviewedMove) -> Option<Odds> {
        None
    }

    /// Where to look for a move, unless it is a pass.
    fn area(&self, mv: Self::Move) -> Option<Area>;

    /// Whether a move breaks the first rule that anyone is taught, which `best` keeps.
    fn is_glaring(&self, _played: Self::Move, _best: Self::Move) -> bool {
        false
    }

    /// The moves that a beginner would prefer to `best`, whatever they are worth.
    fn lures(&self, _best: Self::Move) -> Vec<Self::Move> {
        Vec::new()
    }

    /// A sentence on what to look for, which is true of `best` and not of every move.
    fn feature(&self, _best: Self::Move) -> Option<String> {
        None
    }

    /// 0 in the opening, 1 in the midgame and 2 in the endgame, if the game has such phases.
    fn phase(&self) -> Option<usize> {
        None
    }

    /// A move as the subject that begins a sentence: `d3`, `Column 4`.
    fn subject(mv: Self::Move) -> String;
}
