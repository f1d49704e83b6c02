//! Keeping a game on disk as it is played.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::contents::Contents;
use super::{Store, files};
use crate::activity::{Help, Played};

/// Where one game is saved. By default it has no file yet, and gets one with its first move.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    pub(super) started: Option<Timestamp>,
    /// The game's file, and what this copy of the program last saw in it.
    pub(super) file: Option<(PathBuf, Arc<[u8]>)>,
    /// Whether that is in an earlier format, which is kept until the game goes on.
    pub(super) is_old: bool,
}

impl Slot {
    pub fn is_new(&self) -> bool {
        self.file.is_none()
    }

    /// The name of the game's file, without its extension.
    pub fn name(&self) -> Option<String> {
        Some(self.file.as_ref()?.0.file_stem()?.to_string_lossy().into())
    }
}

impl Store {
    /// Saves a game, and returns its slot from now on if that has changed.
    ///
    /// Only the first failure is returned, to be said once. Later calls try again in silence.
    pub fn save(&self, played: &Played, slot: &Slot) -> Result<Option<Slot>> {
        match self.try_to_save(played, slot) {
            Err(error) if !self.has_failed.swap(true, Ordering::Relaxed) => {
                Err(error.context("the game can't be saved, but play goes on"))
            }
            saved => Ok(saved.unwrap_or_default()),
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
        let write = || -> std::io::Result<PathBuf> {
            let lock = files::lock(&folder)?;
            // If another copy has played on in this file, the two games part ways here.
            let is_ours = |(path, known): &&(PathBuf, Arc<[u8]>)| {
                files::read(path).is_ok_and(|it| *it == **known)
            };
            let path = match slot.file.as_ref().filter(is_ours) {
                Some((path, _)) => path.clone(),
                None => folder.join(new_name(played)),
            };
            lock.replace(&path, &bytes).map(|()| path)
        };
        let path = write().with_context(|| folder.display().to_string())?;
        self.syncing.add(path.clone());
        Ok(Some(Slot { started: Some(started), file: Some((path, bytes.into())), is_old: false }))
    }
}

/// A name that sorts by time, and that no other game has.
fn new_name(played: &Played) -> String {
    let now = Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
    format!("{now}-{}-{:08x}.json", played.kind().id, rand::random::<u32>())
}
