//! Saved games and settings, in `GAMES_HOME` or the platform's usual folder.
//!
//! Each game has a file of its own, so a move costs the same however many games there are. All
//! that must be queried is in one [database].

mod answers;
mod cards;
mod contents;
mod database;
mod files;
mod hidden;
mod lessons;
mod library;
mod reports;
mod results;
mod reviews;
mod save;
mod saved;
mod settings;
mod slot;
mod studies;
mod syncing;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use parlour_games::Kind;
use parlour_reversi::record::Record;

pub use self::hidden::Hidden;
use self::hidden::HiddenNames;
pub use self::library::{Matches, Restored};
pub use self::results::{Results, results};
use self::saved::Outcome;
pub use self::saved::Saved;
pub use self::settings::Settings;
pub use self::slot::Slot;
pub use self::studies::{decode_study, is_study};
use self::syncing::Syncing;
use crate::activity::Played;
use crate::study::Tags;

/// The folder of saves and settings. Nothing is read or made until it is needed.
#[derive(Clone, Default)]
pub struct Store {
    home: Option<PathBuf>,
    syncing: Arc<Syncing>,
    /// Whether the last save failed, which has then been said.
    has_failed: Arc<AtomicBool>,
    hidden: Arc<HiddenNames>,
}

impl Store {
    pub fn open() -> Self {
        let chosen = env::var_os("GAMES_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        Self::at(chosen.or_else(|| Some(usual()?.data_dir().join("parlour"))))
    }

    pub fn at(home: Option<PathBuf>) -> Self {
        Self { home, ..Self::default() }
    }

    /// Every saved game, the last played first. A file is read only when its turn comes, and a
    /// damaged one gives an error that names it.
    pub fn games(&self) -> Result<impl Iterator<Item = Result<Saved>> + use<>> {
        let mut paths = files::newest_first(&self.games_folder()?)?;
        paths.retain(|path| !self.hidden.has(path));
        Ok(paths.into_iter().map(Saved::read))
    }

    /// The saved games of Reversi, the last played last. Damaged files are for the history to name.
    pub fn own_records(&self) -> Result<Vec<Record>> {
        let saved = self.games()?.flatten().filter(|saved| saved.game.has_records());
        let played = saved.filter_map(|saved| saved.replay().ok());
        let mut records: Vec<_> = played.filter_map(|it| Tags::of(&it).record(&it.game)).collect();
        records.reverse();
        Ok(records)
    }

    /// The last played of the games of a kind that are `wanted`, and where it is saved. Files
    /// that can't be loaded on the way are passed to `damaged`.
    pub fn latest(
        &self,
        kind: Option<&'static Kind>,
        wanted: impl Fn(&Saved) -> bool,
        damaged: &mut dyn FnMut(anyhow::Error),
    ) -> Result<Option<(Played, Slot)>> {
        let is_wanted = |saved: &Saved| kind.is_none_or(|it| it == saved.game) && wanted(saved);
        let candidates = self.games()?.filter(|saved| saved.as_ref().map_or(true, is_wanted));
        let mut loaded = candidates.map(|saved| saved.and_then(|it| Ok((it.replay()?, it.slot()))));
        Ok(loaded.find_map(|game| game.map_err(&mut *damaged).ok()))
    }

    /// Returns once all that was saved has reached the disk.
    pub fn wait_for_disk(&self) {
        self.syncing.wait();
    }

    fn home(&self) -> Result<&Path> {
        self.home.as_deref().context("there is no home folder, and GAMES_HOME is not set")
    }

    fn games_folder(&self) -> Result<PathBuf> {
        Ok(self.home()?.join("games"))
    }
}
