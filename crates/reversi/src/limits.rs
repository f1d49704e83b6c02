//! What a search should find, and how much it may spend.

use std::time::Duration;

/// When a search ends. The default has no limit: it solves the position exactly.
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
    /// Look this many moves ahead, and at least one. A depth that reaches the end solves exactly.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: depth.max(1), ..self }
    }

    /// Stop after about this many positions. Unlike a time limit, this repeats on one thread.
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

    /// Prove only a win, a draw or a loss, which is faster than proving the margin. The proven
    /// scores are 1, 0 and -1.
    pub fn outcome_only(self) -> Self {
        Self { outcome_only: true, ..self }
    }
}
