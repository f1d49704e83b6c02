//! What a search is asked for, and what it finds.

use std::time::Duration;

/// When a search ends. The default has no limit: it finds one best move and its exact score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
    pub(crate) lines: usize,
    pub(crate) outcome_only: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: u32::MAX, nodes: u64::MAX, time: None, lines: 1, outcome_only: false }
    }
}

impl Limits {
    /// Look this many moves ahead, and at least one, without the book. A depth that reaches the end
    /// of the game solves it, and so does any above 12, since solving is then quicker.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: depth.max(1), ..self }
    }

    /// Stop after about this many positions. With a new solver, the result repeats exactly.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Stop within this time.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Score this many of the best moves, and at least one. `usize::MAX` scores them all.
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Prove only a win, a draw or a loss, which is faster than proving how soon it comes.
    pub fn outcome_only(self) -> Self {
        Self { outcome_only: true, ..self }
    }
}

/// How much of a score is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    /// Nothing is promised. Unless a search was cut short, the score lies between -1 and 1.
    Estimate,
    /// The move wins or loses, as the score's sign says, but perhaps sooner.
    Outcome,
    /// The score is that of perfect play.
    Exact,
}

/// A move and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct RankedMove {
    /// The column, from 1 to 7.
    pub column: u8,
    /// 0 is a draw, a win is 22 minus the winner's stones at the end, and a loss is the negative.
    pub score: f32,
    /// How much of the score is certain.
    pub proof: Proof,
    /// The expected play, starting with this move. It may stop before the end of the game.
    pub line: Vec<u8>,
}

/// The result of a search, or what it has found so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The best moves, best first. There are none only if the game is over.
    pub moves: Vec<RankedMove>,
    /// How many moves ahead the search looked: the number of empty cells, once it has solved.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}
