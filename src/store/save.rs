//! Keeping a game on disk as it is played.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use jiff::Timestamp;
use parlour_games::Playthrough;

use super::saved::Contents;
use super::{Saved, Store, files};

/// The place where one game is saved.
#[derive(Debug)]
pub struct Save {
    store: Store,
    started: Timestamp,
    /// The game's file once it has one, and what this copy of the program last saw in it.
    file: Option<(PathBuf, Vec<u8>)>,
}

impl Save {
    pub(super) fn new(store: Store) -> Self {
        Self { store, started: Timestamp::now(), file: None }
    }

    pub(super) fn continuing(store: Store, saved: &Saved) -> Self {
        let file = Some((saved.path.clone(), saved.bytes.clone()));
        Self { started: saved.started, file, ..Self::new(store) }
    }

    /// Leaves the file as it is, and saves a new game from now on.
    pub fn start_another(&mut self) {
        (self.started, self.file) = (Timestamp::now(), None);
    }

    /// Saves the game. Call it after each change, and before showing that change.
    ///
    /// Only the program's first failure is returned, to be said once. Later calls try again in silence.
    pub fn write(&mut self, game: &Playthrough) -> Result<()> {
        static HAS_FAILED: AtomicBool = AtomicBool::new(false);
        match self.try_write(game) {
            Err(error) if !HAS_FAILED.swap(true, Ordering::Relaxed) => {
                Err(error.context("the game can't be saved, but play goes on"))
            }
            _ => Ok(()),
        }
    }

    fn try_write(&mut self, game: &Playthrough) -> Result<()> {
        let bytes = files::encode(&Contents::of(game, self.started));
        if self.file.as_ref().map_or(game.steps().is_empty(), |(_, known)| *known == bytes) {
            return Ok(());
        }
        let folder = self.store.games_folder()?;
        let write = || -> std::io::Result<PathBuf> {
            let staged = files::stage(&folder, &bytes)?;
            let _lock = files::lock(&folder)?;
            // If another copy has played on in this file, the two games part ways here.
            let is_ours =
                |(path, known): &&(PathBuf, _)| files::read(path).is_ok_and(|it| it == *known);
            let path = match self.file.as_ref().filter(is_ours) {
                Some((path, _)) => path.clone(),
                None => folder.join(new_name(game)),
            };
            staged.persist(&path)?;
            Ok(path)
        };
        let path = write().with_context(|| folder.display().to_string())?;
        self.file = Some((path, bytes));
        Ok(())
    }
}

/// A name that sorts by time, and that no other game has.
fn new_name(game: &Playthrough) -> String {
    let now = Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
    format!("{now}-{}-{:08x}.json", game.setup().game().id, rand::random::<u32>())
}
