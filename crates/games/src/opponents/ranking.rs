//! The one way to rank a position's moves. Opponents, hints, analysis and review all use it.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use parlour_reversi::Proof;

use super::shortlist::Shortlist;
use crate::Move;

/// When a search ends. The default has no limit: it finds one best move and its exact value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) lines: usize,
    /// The moves that a level wants, in place of a number of lines.
    pub(crate) shortlist: Option<Shortlist>,
    pub(crate) outcome_only: bool,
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
        outcome_only: false,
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

    /// Prove only a win, a draw or a loss, where that is faster than proving the score.
    pub const fn outcome_only(self) -> Self {
        Self { outcome_only: true, ..self }
    }

    /// These limits, with no more depth, nodes or time than `ceiling` allows.
    pub(crate) fn within(self, ceiling: Self) -> Self {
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

/// A move and its value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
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
#[non_exhaustive]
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

/// The caller's hold on a running search: a flag that stops it, and an ear for its progress.
pub struct Watch<'a, M = Move> {
    pub(crate) stop: &'a AtomicBool,
    progress: Option<Listener<'a, M>>,
}

type Listener<'a, M> = &'a mut dyn FnMut(&Ranking<M>);

impl<'a, M> Watch<'a, M> {
    /// The search ends soon after `stop` is set, and tells `progress` what it finds on the way.
    pub fn new(stop: &'a AtomicBool, progress: &'a mut dyn FnMut(&Ranking<M>)) -> Self {
        Self { stop, progress: Some(progress) }
    }

    /// The search ends soon after `stop` is set.
    pub fn until(stop: &'a AtomicBool) -> Self {
        Self { stop, progress: None }
    }

    /// The search runs to its limits, unheard.
    pub fn none() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::until(&NEVER)
    }

    /// Passes on what has been found so far.
    pub(crate) fn report(&mut self, ranking: &Ranking<M>) {
        if let Some(progress) = &mut self.progress {
            progress(ranking);
        }
    }
}
