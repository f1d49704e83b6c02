//! Keeping a game or a study on disk as it changes.

use std::sync::atomic::Ordering;

use anyhow::{Context, Result};
use parlour_formats::own::{self, Save};
use parlour_games::{Game, Help, Kind};

use super::owed::Debt;
use super::{Saved, Shelf, Slot, Store};

impl Store {
    /// Has a slot for this window alone, until it is released. If another has gone on with it
    /// meanwhile, this returns what it has become.
    pub fn take_up(&self, slot: &mut Slot, kind: &Kind) -> Result<Option<Game>> {
        if slot.name.is_empty() {
            (slot.name, slot.started) = (self.new_name(kind), self.clock.now());
        }
        let Some(bytes) = self.claim(slot)? else { return Ok(self.left_in(slot)) };
        let file = slot.file();
        let game = match slot.shelf {
            Shelf::Games => self.decode(&bytes, &file)?.replay()?,
            Shelf::Studies => {
                let (game, is_tried) =
                    own::read_study(&bytes).with_context(|| self.left_alone(&file))?;
                slot.is_tried = is_tried;
                game
            }
        };
        slot.seen = Some(bytes.into());
        Ok(Some(game))
    }

    /// Saves a game or a study. If that fails, it is tried again before the program ends.
    pub fn save(&self, game: &Game, slot: &mut Slot) -> Result<()> {
        let mut owed = self.own.owed.lock();
        owed.remove(&slot.name);
        let saved = self.write_game(game, slot);
        if saved.is_err() {
            let debt = Debt { game: game.clone(), slot: slot.clone(), running: None };
            owed.insert(slot.name.clone(), debt);
        }
        saved
    }

    /// Lets another window go on with a slot, after one more try to save what it owes.
    pub fn put_down(&self, game: &Game, slot: &mut Slot) -> Result<()> {
        let saved = if self.owes(slot) { self.save(game, slot) } else { Ok(()) };
        slot.claim = None;
        self.own.owed.lock().entry(slot.name.clone()).and_modify(|debt| debt.slot.claim = None);
        saved
    }

    /// Whether a failure to save is the first since a save worked, and so is to be told.
    pub fn is_first_failure(&self) -> bool {
        !self.own.has_failed.swap(true, Ordering::Relaxed)
    }

    /// A saved game, for a review. If it isn't over, that is recorded as help.
    pub fn to_review(&self, saved: &Saved) -> Result<Game> {
        let (mut game, mut slot) = (saved.replay()?, saved.slot());
        if !game.is_over() {
            game = self.take_up(&mut slot, saved.game)?.unwrap_or(game);
        }
        // The first format is kept until its game goes on, and has no place for help.
        if !game.is_over() && !saved.is_first_format() && game.help.insert(Help::Review) {
            // A review is worth having even where nothing can be written.
            let _ = self.write_game(&game, &mut slot);
        }
        Ok(game)
    }

    pub(super) fn write_game(&self, game: &Game, slot: &mut Slot) -> Result<()> {
        let has_moves = game.has_begun() || game.imposed > 0 && !game.is_balanced;
        let bytes = match slot.shelf {
            Shelf::Games if slot.seen.is_none() && !has_moves && game.forfeit().is_none() => {
                return Ok(());
            }
            Shelf::Games => own::encode(&Save::of(game, slot.started)),
            Shelf::Studies => own::write_study(game, slot.is_tried)?,
        };
        if slot.seen.as_deref() != Some(&bytes) {
            self.write_file(slot, game.kind(), bytes)?;
            self.own.has_failed.store(false, Ordering::Relaxed);
        }
        Ok(())
    }
}
