//! Studies, each in a file of its own.

use anyhow::{Context, Result, ensure};
use parlour_formats::own::read_study;
use parlour_games::{Game, quote};

use super::{Shelf, Slot, Store};

impl Store {
    /// Every study, the last changed first. A file that can't be read keeps its place.
    pub fn studies(&self) -> Result<Vec<Result<(Game, Slot)>>> {
        let names = self.list(Shelf::Studies)?;
        Ok(names.into_iter().map(|name| self.read_study(name)).collect())
    }

    /// The study with this name.
    pub fn study(&self, name: &str) -> Result<(Game, Slot)> {
        ensure!(self.has(Shelf::Studies, name)?, "there is no study {}", quote(name));
        self.read_study(name.into())
    }

    fn read_study(&self, name: String) -> Result<(Game, Slot)> {
        let slot = Slot::named(Shelf::Studies, name);
        let bytes = self.bytes(&slot.file())?;
        let (game, is_tried) = read_study(&bytes).with_context(|| self.left_alone(&slot.file()))?;
        Ok((game, Slot { seen: Some(bytes.into()), is_tried, ..slot }))
    }

    pub fn delete_study(&self, slot: &Slot) -> Result<()> {
        let (disk, mut slot) = (self.disk()?, slot.clone());
        self.own.owed.lock().remove(&slot.name);
        ensure!(self.claim(&mut slot)?.is_none(), "the study has changed meanwhile, and was kept");
        let failure = || format!("can't delete {}", disk.describe(&slot.file()));
        disk.remove(&slot.file()).with_context(failure)
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::GAMES;

    use super::*;
    use crate::testing::random_study;

    #[test]
    fn two_copies_that_change_one_study_without_a_claim_both_keep_their_work() {
        let store = crate::testing::store();
        let save = |seed, mut slot: Slot| {
            store.save(&random_study(GAMES[1], seed), &mut slot).unwrap();
            slot.claim = None;
            slot
        };
        let first = save(1, Slot::named(Shelf::Studies, "first".into()));
        save(2, first.clone());
        assert_eq!(store.studies().unwrap().len(), 1);
        save(4, first.clone());
        assert_eq!(store.studies().unwrap().len(), 2);
        assert!(store.delete_study(&first).is_err());
    }
}
