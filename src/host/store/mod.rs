//! Saved games and settings, in `GAMES_HOME` or the platform's usual folder.
//!
//! Each game has a file of its own, so a move costs the same however many games there are. All
//! that must be queried is in one [database].

mod answers;
mod cards;
mod claim;
mod contents;
mod database;
mod files;
mod hidden;
mod lessons;
mod library;
mod order;
mod owed;
#[cfg(unix)]
mod privacy;
mod reports;
mod results;
mod reviews;
mod save;
mod saved;
mod settings;
mod slot;
mod studies;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use parlour_games::Kind;

pub use self::hidden::Hidden;
use self::hidden::HiddenNames;
pub use self::library::{Matches, Restored};
use self::owed::Owed;
pub use self::results::{Results, results};
pub use self::saved::Saved;
use self::saved::Winner;
pub use self::settings::Settings;
pub use self::slot::{Shelf, Slot};
pub use self::studies::{decode_study, is_study};

/// What it keeps in its folder.
const OURS: [&str; 6] =
    ["games", "studies", "settings.json", "parlour.sqlite", "parlour.sqlite-journal", ".lock"];

/// The folder of saves and settings. Nothing is read or made until it is needed.
#[derive(Clone, Default)]
pub struct Store {
    home: Option<PathBuf>,
    owed: Arc<Owed>,
    /// Whether the last save failed, which has then been said.
    has_failed: Arc<AtomicBool>,
    hidden: Arc<HiddenNames>,
}

impl Store {
    pub fn open() -> Self {
        let chosen = env::var_os("GAMES_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        let home = chosen.or_else(|| Some(usual()?.data_dir().join("parlour")));
        #[cfg(unix)]
        if let Some(home) = &home {
            privacy::close(home);
        }
        Self::at(home)
    }

    pub fn at(home: Option<PathBuf>) -> Self {
        Self { home, ..Self::default() }
    }

    /// Every saved game, the last played first. A file is read only when its turn comes, and a
    /// damaged one gives an error that names it.
    pub fn games(&self) -> Result<impl Iterator<Item = Result<Saved>> + use<>> {
        let folder = self.folder(Shelf::Games)?;
        let mut names = order::newest_first(&folder)?;
        names.retain(|name| !self.hidden.has(name));
        Ok(names.into_iter().map(move |name| Saved::read(folder.join(name + ".json"))))
    }

    /// The saved games of Reversi, the last played last. Damaged files are for the history to name.
    pub fn own_records(&self) -> Result<Vec<parlour_reversi::record::Record>> {
        let saved = self.games()?.flatten().filter(|saved| saved.game.has_records());
        let mut records: Vec<_> = saved.filter_map(|it| it.replay().ok()?.to_record()).collect();
        records.reverse();
        Ok(records)
    }

    /// The last played of the games of a kind that are `wanted`. Files that can't be loaded on the
    /// way are passed to `damaged`.
    pub fn latest(
        &self,
        kind: Option<&'static Kind>,
        wanted: impl Fn(&Saved) -> bool,
        damaged: &mut dyn FnMut(anyhow::Error),
    ) -> Result<Option<Saved>> {
        let is_wanted = |saved: &Saved| kind.is_none_or(|it| it == saved.game) && wanted(saved);
        let candidates = self.games()?.filter(|saved| saved.as_ref().map_or(true, is_wanted));
        let mut loaded = candidates.map(|saved| saved.and_then(|it| it.replay().map(|_| it)));
        Ok(loaded.find_map(|game| game.map_err(&mut *damaged).ok()))
    }

    /// The files and folders that it keeps, whether or not they are there yet.
    pub fn own_paths(&self) -> Vec<PathBuf> {
        self.home.iter().flat_map(|home| OURS.map(|name| home.join(name))).collect()
    }

    fn home(&self) -> Result<&Path> {
        self.home.as_deref().context("there is no home folder, and GAMES_HOME is not set")
    }

    fn folder(&self, shelf: Shelf) -> Result<PathBuf> {
        Ok(self.home()?.join(shelf.folder()))
    }
}
