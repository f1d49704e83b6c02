//! Keeping a game on disk as it is played.

use std::sync::atomic::Ordering;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::contents::Contents;
use super::{Slot, Store, files};
use crate::activity::{Help, Played};

impl Store {
    /// Saves a game, and returns its slot from now on if that has changed.
    ///
    /// Of a run of failures only the first is returned, to be said once.
    pub fn save(&self, played: &Played, slot: &Slot) -> Result<Option<Slot>> {
        match self.try_to_save(played, slot) {
            Err(error) if !self.has_failed.swap(true, Ordering::Relaxed) => {
                Err(error.context("the game can't be saved, but play goes on"))
            }
            Ok(Some(slot)) => {
                self.has_failed.store(false, Ordering::Relaxed);
                Ok(Some(slot))
            }
            _ => Ok(None),
        }
    }

    /// Records that a saved game was reviewed before its end, if that is so.
    pub fn note_review(&self, played: &Played, slot: &Slot) {
        if !played.is_over() && !slot.is_old {
            let mut played = played.clone();
            played.help.insert(Help::Review);
            // A review is worth having even where nothing can be written.
            let _ = self.try_to_save(&played, slot);
            self.wait_for_disk();
        }
    }

    fn try_to_save(&self, played: &Played, slot: &Slot) -> Result<Option<Slot>> {
        let started = slot.started.unwrap_or_else(Timestamp::now);
        let bytes = files::encode(&Contents::of(played, started));
        let has_moves = played.has_begun() || played.imposed > 0 && !played.is_balanced;
        let is_blank = !has_moves && played.forfeit.is_none();
        if slot.file.as_ref().map_or(is_blank, |(_, known)| **known == *bytes) {
            return Ok(None);
        }
        let folder = self.games_folder()?;
        let saved = self.write_file(&folder, played.kind(), bytes, slot);
        Ok(Some(Slot {
            started: Some(started),
            ..saved.with_context(|| folder.display().to_string())?
        }))
    }
}
