//! The engine as its users see it.

use std::fmt;
use std::sync::Arc;

use crate::eval::Network;
use crate::search::root;
use crate::search::team::Team;
use crate::{InstructionSet, Limits, Move, Position, Ranking, Stop};

/// The resources that an engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Config {
    threads: usize,
    hash_mb: usize,
    set: InstructionSet,
}

impl Default for Config {
    fn default() -> Self {
        Self { threads: 1, hash_mb: 64, set: InstructionSet::default() }
    }
}

impl Config {
    /// Share each search between this many threads, from 1 to 256. The default is 1.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, 256), ..self }
    }

    /// Remember positions in at most this many megabytes. The default is 64, and 0 stands for a
    /// few kilobytes.
    pub fn hash_mb(self, hash_mb: usize) -> Self {
        Self { hash_mb, ..self }
    }

    /// Use these instructions. The default is the fastest that the processor has.
    pub fn instruction_set(self, set: InstructionSet) -> Self {
        Self { set, ..self }
    }
}

/// Searches positions, and remembers what it found for later searches.
pub struct Engine {
    config: Config,
    team: Team,
}

impl Engine {
    /// An engine that has seen nothing yet.
    pub fn new(config: Config) -> Self {
        Self::with_network(config, Network::built_in())
    }

    pub(crate) fn with_network(config: Config, network: Arc<Network>) -> Self {
        Self { config, team: Team::new(config.set, network, config.threads, config.hash_mb) }
    }

    /// Forgets all earlier searches. After it, a search on one thread with no time limit repeats
    /// exactly. It takes microseconds, whatever the table's size.
    pub fn clear(&mut self) {
        self.team.clear();
    }

    /// Ranks the moves of a position, until a limit is reached or `stop` is set. However early that
    /// is, the result has a legal move, unless the game is over. `progress` is called each time the
    /// search has finished a depth.
    pub fn search(
        &mut self,
        position: Position,
        limits: Limits,
        stop: &dyn Stop,
        progress: &mut dyn FnMut(&Ranking<Move>),
    ) -> Ranking<Move> {
        root::search(&mut self.team, position.board, limits, stop, progress)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("config", &self.config).finish_non_exhaustive()
    }
}
