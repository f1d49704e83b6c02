//! Deleting a saved game, and bringing it back.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::{Saved, Shelf, Store};

/// A file there has the time of its deletion and a `~` before its name, so the latest sorts last.
pub const DELETED: &str = "deleted";
/// How many deleted games are kept.
const KEPT: usize = 20;

impl Store {
    pub fn delete_game(&self, saved: &Saved) -> Result<()> {
        let (disk, mut slot) = (self.disk()?, saved.slot());
        ensure!(self.claim(&mut slot)?.is_none(), "the game has gone on meanwhile, and was kept");
        let now = self.clock.now().strftime("%Y%m%d-%H%M%S-%6f");
        let moved = disk.rename(&slot.file(), &format!("{DELETED}/{now}~{}.json", saved.name));
        moved.with_context(|| format!("can't delete {}", saved.path))?;
        self.own.owed.lock().remove(&saved.name);
        for old in disk.list(DELETED)?.iter().sorted().rev().skip(KEPT) {
            // One that stays does no harm.
            let _ = disk.remove(&format!("{DELETED}/{old}.json"));
        }
        Ok(())
    }

    pub fn has_deleted_game(&self) -> bool {
        self.last_deleted().is_ok()
    }

    /// Brings back the game that was deleted last, and returns its name.
    pub fn restore_game(&self) -> Result<String> {
        let (disk, deleted) = (self.disk()?, self.last_deleted()?);
        let own = deleted.split_once('~').map_or(&*deleted, |it| it.1);
        // A copy of its file may have been put back by hand, and gone on since.
        let name = if disk.has(&Shelf::Games.file(own)) { &deleted } else { own };
        let file = format!("{DELETED}/{deleted}.json");
        let moved = disk.rename(&file, &Shelf::Games.file(name));
        moved.with_context(|| format!("can't bring back {}", disk.describe(&file)))?;
        Ok(name.into())
    }

    fn last_deleted(&self) -> Result<String> {
        self.disk()?.list(DELETED)?.into_iter().max().context("no game has been deleted")
    }
}
