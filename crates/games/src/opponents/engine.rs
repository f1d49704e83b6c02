//! The computer's side of any game: rankings, and moves at a level.

use std::any::Any;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::interface::random::{self, Purpose};
use crate::opponents::chooser::Chooser;
use crate::opponents::strategy::Strategy;
use crate::{Level, Limits, Move, Ranking, Resources, State, Watch};

/// The move that a level chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// What the player should be told beside it, such as that it is only an estimate.
    pub remark: Option<String>,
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
        let random = random::stream(seed, Purpose::Move(state.ply()));
        state.erased().choose(self, Chooser { level, ceiling, seed, random }, watch)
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
