//! What would be lost if the program ended now: saves and answers that failed, and the time on
//! running clocks.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use parlour_games::{Game, Kind};
use rusqlite::Connection;

use super::{Slot, Stopwatch, Store, Work};

#[derive(Default)]
pub struct Owed {
    /// By the name of the slot.
    files: Mutex<BTreeMap<String, Debt>>,
    /// The oldest first.
    answers: Mutex<VecDeque<Change>>,
}

type Change = Box<dyn Fn(&Connection) -> Result<()> + Send>;

pub struct Debt {
    pub game: Game,
    pub slot: Slot,
    /// The clock of the side to move, if it is running.
    pub running: Option<Stopwatch>,
}

impl Owed {
    /// Saves wait for this, so that none comes between the last payment and the end.
    pub fn lock(&self) -> MutexGuard<'_, BTreeMap<String, Debt>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answers(&self) -> MutexGuard<'_, VecDeque<Change>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Notes that a game's clock is running. Its next save forgets that.
    pub fn run_clock(&self, game: &Game, slot: &Slot, running: Stopwatch) {
        let debt = Debt { game: game.clone(), slot: slot.clone(), running: Some(running) };
        self.own.owed.lock().insert(slot.name.clone(), debt);
    }

    /// Whether a slot has something that isn't in its file.
    pub fn owes(&self, slot: &Slot) -> bool {
        self.own.owed.lock().contains_key(&slot.name)
    }

    /// Whether a save or an answer has failed, and hasn't been made up for since.
    pub fn has_unsaved(&self) -> bool {
        let has_failed =
            self.own.has_failed.load(Ordering::Relaxed) && !self.own.owed.lock().is_empty();
        has_failed || !self.own.owed.answers().is_empty()
    }

    /// What a window that has been left couldn't save in a slot.
    pub(super) fn left_in(&self, slot: &Slot) -> Option<Game> {
        self.own.owed.lock().get(&slot.name).filter(|it| it.is_left()).map(|it| it.game.clone())
    }

    /// [Writes](Self::write) what a person has done, and counts it for today. If that fails, it is
    /// tried again later.
    pub fn record_answer<T>(
        &self,
        (game, done): (&'static Kind, Work),
        change: impl Fn(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let today = self.today();
        let work = move |db: &Connection| done.count(db, today, game).and_then(|()| change(db));
        let written = self.pay_answers().and_then(|()| self.write(&work));
        if written.is_err() && self.own.disk.is_some() {
            self.own.owed.answers().push_back(Box::new(move |db| work(db).map(drop)));
        }
        written
    }

    fn pay_answers(&self) -> Result<()> {
        let mut answers = self.own.owed.answers();
        while let Some(change) = answers.front() {
            self.write(change)?;
            answers.pop_front();
        }
        Ok(())
    }

    /// Tries once more to save the files of windows that have been left. A disk that refuses a few
    /// would refuse the rest, so those wait.
    pub fn retry(&self) {
        let mut refusals = 0;
        self.own.owed.lock().retain(|_, debt| {
            if !debt.is_left() || refusals == 3 {
                return true;
            }
            let is_refused = self.write_game(&debt.game, &mut debt.slot.clone()).is_err();
            refusals += usize::from(is_refused);
            is_refused
        });
    }

    /// Saves all that any profile is owed, for a program that is about to end. No save comes after it.
    pub fn close(&self) -> Result<()> {
        self.used().iter().map(Self::pay_all).collect::<Vec<_>>().into_iter().collect()
    }

    fn pay_all(&self) -> Result<()> {
        let (mut owed, mut result) = (self.own.owed.lock(), self.pay_answers());
        for Debt { game, slot, running } in owed.values_mut() {
            game.used += running.as_ref().map_or(Duration::ZERO, Stopwatch::elapsed);
            result = self.write_game(game, slot).and(result);
        }
        std::mem::forget(owed);
        result
    }
}

impl Debt {
    fn is_left(&self) -> bool {
        self.slot.claim.is_none() && self.running.is_none()
    }
}
