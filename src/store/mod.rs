//! Saved games and settings, in `GAMES_HOME` or the platform's usual folder.
//!
//! Each game has a file of its own, so a move costs the same however many games there are.

mod files;
mod results;
mod save;
mod saved;
mod settings;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use parlour_games::Playthrough;

pub use self::results::{Results, results};
pub use self::save::Save;
pub use self::saved::{Outcome, Saved};
pub use self::settings::Settings;

/// The folder of saves and settings. Nothing is read or made until it is needed.
#[derive(Clone, Debug)]
pub struct Store {
    home: Option<PathBuf>,
}

impl Store {
    pub fn open() -> Self {
        let chosen = env::var_os("GAMES_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        let home = chosen.or_else(|| Some(usual()?.data_dir().join("parlour")));
        Self { home }
    }

    /// The place for a new game. Its file is made with its first move.
    pub fn new_save(&self) -> Save {
        Save::new(self.clone())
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
            .collect();
        files.sort_unstable();
        Ok(files.into_iter().rev().map(|(_, path)| Saved::read(path)))
    }

    /// The last played of the games that are `wanted`, ready to go on with. Files that can't be
    /// loaded on the way are passed to `damaged`.
    pub fn latest(
        &self,
        wanted: impl Fn(&Saved) -> bool,
        mut damaged: impl FnMut(anyhow::Error),
    ) -> Result<Option<(Playthrough, Save)>> {
        let candidates = self.games()?.filter(|saved| saved.as_ref().map_or(true, &wanted));
        let mut loaded = candidates.map(|saved| self.load(&saved?));
        Ok(loaded.find_map(|game| game.map_err(&mut damaged).ok()))
    }

    /// Replays a saved game, and returns it with the place where it goes on being saved.
    pub fn load(&self, saved: &Saved) -> Result<(Playthrough, Save)> {
        Ok((saved.replay()?, Save::continuing(self.clone(), saved)))
    }

    fn home(&self) -> Result<&Path> {
        self.home.as_deref().context("there is no home folder, and GAMES_HOME is not set")
    }

    fn games_folder(&self) -> Result<PathBuf> {
        Ok(self.home()?.join("games"))
    }
}
