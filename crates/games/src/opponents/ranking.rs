//! The one way to rank a position's moves. Opponents, hints, analysis and review all use it.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use parlour_reversi::Proof;

use crate::interface::rules::Rules;
use crate::opponents::level::Skill;
use crate::{Move, Resources, Status};

/// When a search ends. The default has no limit: it finds one best move and its exact value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) lines: usize,
    pub(crate) outcome_only: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self::NONE
    }
}

impl Limits {
    /// The default, for use in constants.
    pub const NONE: Self =
        Self { depth: None, nodes: None, time: None, lines: 1, outcome_only: false };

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
        Self { lines: if lines == 0 { 1 } else { lines }, ..self }
    }

    /// Score every move.
    pub const fn all_moves(self) -> Self {
        self.lines(usize::MAX)
    }

    /// Prove only a win, a draw or a loss, where that is faster than proving the score.
    pub const fn outcome_only(self) -> Self {
        Self { outcome_only: true, ..self }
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

/// How the computer plays a game.
pub(crate) trait Strategy: Rules {
    /// What is kept from one search to the next, such as a table of positions.
    type Engine: Send + 'static;

    /// Levels 1 to 10.
    const LEVELS: [Skill; 10];

    /// The megabytes of table that levels 1 to 9 need, if fewer than play usually takes.
    const LEVEL_HASH_MB: Option<usize> = None;

    /// Makes an engine. Weak levels and hints make one for each search, so it should be cheap.
    fn engine(resources: Resources) -> Self::Engine;

    /// Ranks the moves of an unfinished game. However early it is stopped, it returns a move.
    fn rank(
        &self,
        engine: &mut Self::Engine,
        limits: Limits,
        watch: Watch<'_, Self::Move>,
    ) -> Ranking<Self::Move>;

    /// The value of a finished game for the side that would move next.
    fn final_score(&self) -> f32 {
        match self.status() {
            Status::Won(side) if side == self.to_move() => 1.0,
            Status::Won(_) => -1.0,
            _ => 0.0,
        }
    }

    /// What level 10 should say of the move that it plays here, if anything.
    fn remark(&self, _played: &RankedMove<Self::Move>) -> Option<String> {
        None
    }

    /// How good a move looks to a beginner, in the unit of scores. See [`Skill::temptation`].
    fn appeal(&self, _mv: Self::Move) -> f32 {
        0.0
    }
}

/// How a game explains a ranking.
pub(crate) trait Advice: Strategy {
    /// The search behind a hint.
    const HINT: Limits = Limits::NONE.all_moves().time(Duration::from_millis(1500));

    /// The hint, as lines of text, from a ranking made under [`HINT`](Self::HINT) or cut short.
    fn hint(&self, ranking: &Ranking<Self::Move>) -> String;

    /// The score of a move from this position in a few words, such as `a win` or `about +3.5`.
    fn verdict(&self, score: f32, proof: Proof) -> String {
        match proof {
            Proof::Estimate => format!("about {score:+.1}"),
            _ if score > 0.0 => "a win".into(),
            _ if score < 0.0 => "a loss".into(),
            _ => "a draw".into(),
        }
    }

    /// The same in at most four characters, to be drawn on a cell.
    fn label(&self, score: f32, proof: Proof) -> String {
        match proof {
            Proof::Estimate => format!("{:+}", score.round() as i32),
            _ if score > 0.0 => "win".into(),
            _ if score < 0.0 => "loss".into(),
            _ => "draw".into(),
        }
    }
}
