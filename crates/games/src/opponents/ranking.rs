//! A position's moves with their values. Opponents, hints, analysis and review all work from this.

pub use parlour_reversi::Proof;

use crate::Move;

/// A move and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct RankedMove<M = Move> {
    /// The move.
    pub mv: M,
    /// Its value for the side that makes it, in the game's own unit. Above 0 is winning.
    pub score: f32,
    /// How much of the score is certain.
    pub proof: Proof,
    /// The expected play, starting with this move, with passes written out.
    pub line: Vec<M>,
}

/// The result of a search, or what it has found so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking<M = Move> {
    /// The best moves, best first. There are none only if the game is over.
    pub moves: Vec<RankedMove<M>>,
    /// How many moves ahead the search looked.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

impl<M> Ranking<M> {
    /// The best move, unless the game is over.
    pub fn best(&self) -> Option<&RankedMove<M>> {
        self.moves.first()
    }
}
