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
mod studies;
mod syncing;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{env, fs};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use parlour_games::Game;

pub use self::hidden::Hidden;
use self::hidden::HiddenNames;
pub use self::results::{Results, results};
pub use self::save::Slot;
use self::saved::Outcome;
pub use self::saved::Saved;
pub use self::settings::Settings;
pub use self::studies::decode_study;
use self::syncing::Syncing;
use crate::activity::Played;

/// The folder of saves and settings. Nothing is read or made until it is needed.
#[derive(Clone, Default)]
pub struct Store {
    home: Option<PathBuf>,
    syncing: Arc<Syncing>,
    /// Whether a save has failed, which is said only once.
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
        let folder = self.games_folder()?;
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            entries => entries.and_then(Iterator::collect),
        };
        let mut files: Vec<_> = entries
            .with_context(|| format!("can't read {}", folder.display()))?
            .into_iter()
            .map(|entry| (entry.metadata().and_then(|it| it.modified()).ok(), entry.path()))
            .filter(|(_, path)| path.extension().is_some_and(|extension| extension == "json"))
            .filter(|(_, path)| !self.hidden.has(path))
            .collect();
        files.sort_unstable();
        Ok(files.into_iter().rev().map(|(_, path)| Saved::read(path)))
    }

    /// The last played of the games of a kind that are `wanted`, and where it is saved. Files
    /// that can't be loaded on the way are passed to `damaged`.
    pub fn latest(
        &self,
        kind: Option<&'static Game>,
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
