//! The computer's side of any game: rankings, moves at a level, and hints.

use std::any::Any;
use std::fmt;

use parlour_reversi::InstructionSet;

use crate::interface::random::{self, Purpose};
use crate::opponents::bridge::Chooser;
use crate::opponents::strategy::Strategy;
use crate::{Level, Limits, Move, Ranking, State, Watch};

/// What an [`Engine`] may use. The default is one thread, and memory that suits play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Resources {
    pub(crate) threads: usize,
    hash_mb: Option<usize>,
    long_searches: bool,
    pub(crate) book: bool,
    pub(crate) set: InstructionSet,
}

impl Default for Resources {
    fn default() -> Self {
        Self {
            threads: 1,
            hash_mb: None,
            long_searches: false,
            book: true,
            set: InstructionSet::default(),
        }
    }
}

impl Resources {
    /// Share each search between this many threads.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// Remember positions in at most this many megabytes.
    pub fn hash_mb(self, hash_mb: usize) -> Self {
        Self { hash_mb: Some(hash_mb), ..self }
    }

    /// Unless its size is given, take memory that suits searches of minutes.
    pub fn for_long_searches(self) -> Self {
        Self { long_searches: true, ..self }
    }

    /// Search every position, even one that an opening book holds.
    pub fn without_book(self) -> Self {
        Self { book: false, ..self }
    }

    /// Use these vector instructions, in a game that has a choice. The default is the fastest.
    pub fn instruction_set(self, set: InstructionSet) -> Self {
        Self { set, ..self }
    }

    /// The size of the table in megabytes, given a game's defaults for play and for long searches.
    pub(crate) fn hash_mb_or(self, play: usize, long: usize) -> usize {
        self.hash_mb.unwrap_or(if self.long_searches { long } else { play })
    }
}

/// The move that a level chose.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// What the player should be told beside it, such as that it is only an estimate.
    pub remark: Option<String>,
}

/// Advice for the side to move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The advice, as lines of text.
    pub text: String,
    /// The ranking behind it.
    pub ranking: Ranking,
}

/// Searches the states of any game. The game's own engine is loaded on first use.
pub struct Engine {
    resources: Resources,
    loaded: Option<Box<dyn Any + Send>>,
}

impl Engine {
    /// An engine that has seen nothing yet. It costs nothing until it is used.
    pub fn new(resources: Resources) -> Self {
        Self { resources, loaded: None }
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.loaded = None;
    }

    /// Ranks the moves of a state. However early it is stopped, an unfinished game gets a move.
    ///
    /// Before asking for every move of a state from outside, see [`State::check_size`].
    pub fn rank(&mut self, state: &State, limits: Limits, watch: Watch<'_>) -> Ranking {
        if state.is_over() {
            return Ranking { moves: Vec::new(), depth: 0, nodes: 0 };
        }
        state.erased().rank(self, limits, watch)
    }

    /// The move of a level, unless the game is over.
    ///
    /// Below level 10 it depends only on the state and the seed, unless it is stopped.
    pub fn choose(
        &mut self,
        state: &State,
        level: Level,
        seed: u64,
        watch: Watch<'_>,
    ) -> Option<Choice> {
        self.choose_within(state, level, seed, Limits::NONE, watch)
    }

    /// Like [`choose`](Self::choose), with no more depth, nodes or time than `ceiling` allows.
    ///
    /// A ceiling only ever shortens a level's thinking. To spend a whole budget at full strength,
    /// play the best move that [`rank`](Self::rank) finds within it.
    pub fn choose_within(
        &mut self,
        state: &State,
        level: Level,
        seed: u64,
        ceiling: Limits,
        watch: Watch<'_>,
    ) -> Option<Choice> {
        if state.is_over() || state.must_pass() {
            return state.moves().next().map(|mv| Choice { mv, remark: None });
        }
        let ply = state.ply();
        let random = random::stream(seed, Purpose::Move(ply));
        state.erased().choose(self, Chooser { level, ply, ceiling, random }, watch)
    }

    /// Advice for the side to move, unless the game is over.
    ///
    /// It neither draws on earlier searches nor leaves a trace in later ones.
    pub fn hint(&self, state: &State, watch: Watch<'_>) -> Option<Hint> {
        (!state.is_over()).then(|| state.erased().hint(&mut self.fresh(), watch))
    }

    /// An engine with the same resources that has seen nothing yet.
    pub(crate) fn fresh(&self) -> Self {
        Self::new(self.resources)
    }

    /// The engine of one game, which takes the place of any other game's.
    pub(crate) fn load<G: Strategy>(&mut self) -> &mut G::Engine {
        self.loaded.take_if(|engine| !engine.is::<G::Engine>());
        let engine = self.loaded.get_or_insert_with(|| Box::new(G::engine(self.resources)));
        engine.downcast_mut().expect("an engine of another type was dropped just now")
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("resources", &self.resources).finish_non_exhaustive()
    }
}
