//! What would be lost if the program ended now: saves that failed, and the time on running clocks.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use parlour_games::Game;

use super::{Slot, Store};

/// By the name of the slot.
#[derive(Default)]
pub struct Owed(Mutex<BTreeMap<String, Debt>>);

pub struct Debt {
    pub game: Game,
    pub slot: Slot,
    /// When the clock of the side to move was started, if it is running.
    pub since: Option<Duration>,
}

impl Owed {
    /// Saves wait for this, so that none comes between the last payment and the end.
    pub fn lock(&self) -> MutexGuard<'_, BTreeMap<String, Debt>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Notes that a game's clock has been running since this time. Its next save forgets that.
    pub fn run_clock(&self, game: &Game, slot: &Slot, since: Duration) {
        let debt = Debt { game: game.clone(), slot: slot.clone(), since: Some(since) };
        self.owed.lock().insert(slot.name.clone(), debt);
    }

    /// Whether a slot has something that isn't in its file.
    pub fn owes(&self, slot: &Slot) -> bool {
        self.owed.lock().contains_key(&slot.name)
    }

    /// Tries once more to save what was left unsaved by windows that have been left.
    pub fn retry(&self) {
        self.owed.lock().retain(|_, Debt { game, slot, since }| {
            let is_open = slot.claim.is_some() || since.is_some();
            is_open || self.write_game(game, &mut slot.clone()).is_err()
        });
    }

    /// Saves all that is owed, for a program that is about to end. No save comes after it.
    pub fn close(&self) {
        let mut owed = self.owed.lock();
        for Debt { game, slot, since } in owed.values_mut() {
            game.used += since.map_or(Duration::ZERO, |since| self.clock.elapsed() - since);
            let _ = self.write_game(game, slot);
        }
        std::mem::forget(owed);
    }
}
