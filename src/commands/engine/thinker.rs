//! The player behind both protocols.

use std::sync::atomic::AtomicBool;

use parlour_games::{Limits, Move, Ranking, State};

use crate::commands::computer::Computer;

pub struct Thinker {
    pub computer: Computer,
    pub seed: u64,
}

impl Thinker {
    /// Its move in an unfinished game, within what the client asked for.
    pub fn choose(
        &mut self,
        state: &State,
        asked: Limits,
        stop: &AtomicBool,
    ) -> (Move, Option<Ranking>) {
        // Otherwise the same moves would meet the same replies in every game of a session.
        self.seed = self.seed.wrapping_add(1);
        self.computer.choose(state, asked, self.seed, stop)
    }
}
