//! How far a search may go, and how many moves it scores.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Proof;

/// The moves that a level chooses among. A game that knows no better scores every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shortlist {
    /// Every move that isn't a proven trap, or else the best.
    Safe,
    /// The moves that are as good as any. In a lost game, the one that is hardest to answer.
    Best,
}

/// When a search ends. The default has no limit: it finds one best move and its exact value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[must_use]
pub struct Limits {
    /// How many moves to look ahead. A depth that reaches the end of the game solves it.
    pub depth: Option<u32>,
    /// About how many positions to visit.
    pub nodes: Option<u64>,
    /// The longest that it may take.
    pub time: Option<Duration>,
    /// How many of the best moves to score.
    pub lines: usize,
    /// The moves that a level wants, in place of a number of lines.
    pub shortlist: Option<Shortlist>,
    /// The most that need be proven.
    pub proof: Proof,
}

impl Default for Limits {
    fn default() -> Self {
        Self::NONE
    }
}

impl Limits {
    /// The default, for use in constants.
    pub const NONE: Self = Self {
        depth: None,
        nodes: None,
        time: None,
        lines: 1,
        shortlist: None,
        proof: Proof::Exact,
    };

    /// Look this many moves ahead, and at least one.
    pub const fn depth(self, depth: u32) -> Self {
        Self { depth: Some(if depth == 0 { 1 } else { depth }), ..self }
    }

    /// Stop after about this many positions. Unlike a time limit, this repeats on one thread.
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stop within this time.
    pub const fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Score this many of the best moves, and at least one.
    pub const fn lines(self, lines: usize) -> Self {
        Self { lines: if lines == 0 { 1 } else { lines }, shortlist: None, ..self }
    }

    /// Score every move.
    pub const fn all_moves(self) -> Self {
        self.lines(usize::MAX)
    }

    /// Score the moves of a shortlist.
    pub const fn shortlist(self, list: Shortlist) -> Self {
        Self { shortlist: Some(list), ..self.all_moves() }
    }

    /// Prove only a win, a draw or a loss, where that is faster than proving the score.
    pub const fn outcome_only(self) -> Self {
        Self { proof: Proof::Outcome, ..self }
    }

    /// Make do with a close estimate, where that is much faster than a proof.
    pub const fn estimate_only(self) -> Self {
        Self { proof: Proof::Estimate, ..self }
    }

    /// The depth, or one that no game reaches.
    pub fn most_depth(self) -> u32 {
        self.depth.unwrap_or(u32::MAX)
    }

    /// The nodes, or more than any search visits.
    pub fn most_nodes(self) -> u64 {
        self.nodes.unwrap_or(u64::MAX)
    }

    /// These limits, with no more depth, nodes or time than `ceiling` allows.
    pub fn within(self, ceiling: Self) -> Self {
        fn least<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
            one.into_iter().chain(other).min()
        }
        Self {
            depth: least(self.depth, ceiling.depth),
            nodes: least(self.nodes, ceiling.nodes),
            time: least(self.time, ceiling.time),
            ..self
        }
    }
}
