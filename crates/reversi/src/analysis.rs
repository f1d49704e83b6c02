//! What a search found.

use std::time::Duration;

use crate::Move;

/// How much of a score is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    /// Nothing: it is the engine's opinion.
    Estimate,
    /// Its sign, which says win, draw or loss.
    Outcome,
    /// All of it: it is the final margin with perfect play.
    Exact,
}

/// A move and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct RankedMove {
    /// The move.
    pub mv: Move,
    /// The final margin in disks for the side that moves, with empty squares to the winner.
    pub score: f32,
    /// How much of the score is certain.
    pub proof: Proof,
    /// The expected play, starting with this move, with passes written out.
    pub line: Vec<Move>,
    /// Whether it is proven to let the opponent win by a wipe-out or another early end.
    pub is_trap: bool,
}

/// The result of a search, or what it has found so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The best moves, best first: a pass if that is forced, and none if the game is over.
    pub moves: Vec<RankedMove>,
    /// How many moves ahead the search looked.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    pub(crate) final_score: i32,
}

impl Analysis {
    /// The position's value for the side to move: its best move's, or the result if it is over.
    pub fn score(&self) -> f32 {
        self.moves.first().map_or(self.final_score as f32, |best| best.score)
    }

    /// How much of [`score`](Self::score) is certain.
    pub fn proof(&self) -> Proof {
        self.moves.first().map_or(Proof::Exact, |best| best.proof)
    }
}
