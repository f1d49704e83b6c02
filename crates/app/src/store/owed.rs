//! What would be lost if the program ended now: saves that failed, and the time on running clocks.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_games::Game;

use super::{Slot, Stopwatch, Store};

/// By the name of the slot.
#[derive(Default)]
pub struct Owed(Mutex<BTreeMap<String, Debt>>);

pub struct Debt {
    pub game: Game,
    pub slot: Slot,
    /// The clock of the side to move, if it is running.
    pub running: Option<Stopwatch>,
}

impl Owed {
    /// Saves wait for this, so that none comes between the last payment and the end.
    pub fn lock(&self) -> MutexGuard<'_, BTreeMap<String, Debt>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Notes that a game's clock is running. Its next save forgets that.
    pub fn run_clock(&self, game: &Game, slot: &Slot, running: Stopwatch) {
        let debt = Debt { game: game.clone(), slot: slot.clone(), running: Some(running) };
        self.owed.lock().insert(slot.name.clone(), debt);
    }

    /// Whether a slot has something that isn't in its file.
    pub fn owes(&self, slot: &Slot) -> bool {
        self.owed.lock().contains_key(&slot.name)
    }

    /// Tries once more to save what was left unsaved by windows that have been left.
    pub fn retry(&self) {
        self.owed.lock().retain(|_, Debt { game, slot, running }| {
            let is_open = slot.claim.is_some() || running.is_some();
            is_open || self.write_game(game, &mut slot.clone()).is_err()
        });
    }

    /// Saves all that is owed, for a program that is about to end. No save comes after it.
    pub fn close(&self) {
        let mut owed = self.owed.lock();
        for Debt { game, slot, running } in owed.values_mut() {
            game.used += running.as_ref().map_or(Duration::ZERO, Stopwatch::elapsed);
            let _ = self.write_game(game, slot);
        }
        std::mem::forget(owed);
    }
}
