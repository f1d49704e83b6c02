//! What a person has stored, on whatever [`Disk`] the host has.
//!
//! Each game and each study has a file of its own, so a move costs the same however many there
//! are. All that must be queried is in one database.

mod database;
mod days;
mod deleted;
mod hidden;
mod host;
mod json;
mod nested;
mod owed;
mod packed;
mod profiles;
mod save;
mod saved;
mod schema;
mod settings;
mod slot;
mod studies;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Error, Result, ensure};
use parlour_games::{Kind, quote};

pub use self::database::DATABASE;
pub use self::days::{DAYS, Work};
pub use self::deleted::DELETED;
pub use self::hidden::Hidden;
use self::hidden::HiddenNames;
pub use self::host::{Claim, Clock, Disk, Refused, Stopwatch};
use self::owed::Owed;
pub use self::packed::Packed;
use self::profiles::{FIRST, Household};
pub use self::profiles::{PROFILES, Profile, ROLL};
pub use self::saved::Saved;
pub use self::schema::{Schema, Tables, Unusable};
pub use self::settings::{SETTINGS, Settings};
pub use self::slot::{Shelf, Slot};

/// The most bytes in a file. The longest possible game of Nim takes less than a tenth of it.
pub const MAX_BYTES: u64 = parlour_formats::own::MAX_BYTES as u64;

/// How an error about a file that can't be used begins.
fn left_alone(file: &str) -> String {
    format!("{file} was left alone")
}

/// A handle that is cheap to clone. Nothing is read or made until it is needed.
#[derive(Clone)]
pub struct Store {
    pub clock: Arc<dyn Clock>,
    pub(crate) schema: Arc<Schema>,
    own: Arc<Own>,
    household: Arc<Household>,
}

/// What is one profile's alone.
#[derive(Default)]
struct Own {
    number: u32,
    disk: Option<Arc<dyn Disk>>,
    owed: Owed,
    /// Whether the last save failed, which has then been said.
    has_failed: AtomicBool,
    hidden: Arc<HiddenNames>,
}

impl Store {
    /// That of the first profile. With no disk, it holds nothing and can keep nothing.
    pub fn new(disk: Option<Arc<dyn Disk>>, clock: Arc<dyn Clock>, schema: Schema) -> Self {
        let own = Arc::new(Own { number: FIRST, disk, ..Own::default() });
        Self { clock, schema: Arc::new(schema), household: Arc::new(Household::of(&own)), own }
    }

    /// Every saved game, the last played first. A file is read only when its turn comes, and a
    /// damaged one gives an error that names it.
    pub fn games(&self) -> Result<impl Iterator<Item = Result<Saved>> + use<>> {
        let (store, mut names) = (self.clone(), self.list(Shelf::Games)?);
        names.retain(|name| !self.own.hidden.has(name));
        Ok(names.into_iter().map(move |name| store.saved(name)))
    }

    /// The saved game with this name.
    pub fn game(&self, name: &str) -> Result<Saved> {
        let is_there = self.has(Shelf::Games, name)? && !self.own.hidden.has(name);
        ensure!(
            is_there,
            "there is no game {} on this device. To pass a game on, share or export it",
            quote(name)
        );
        self.saved(name.into())
    }

    /// The last played of the games of a kind that are `wanted`. Files that can't be loaded on the
    /// way are passed to `damaged`.
    pub fn latest(
        &self,
        kind: Option<&'static Kind>,
        wanted: impl Fn(&Saved) -> bool,
        damaged: &mut dyn FnMut(Error),
    ) -> Result<Option<Saved>> {
        let is_wanted = |saved: &Saved| kind.is_none_or(|it| it == saved.game) && wanted(saved);
        let candidates = self.games()?.filter(|saved| saved.as_ref().map_or(true, is_wanted));
        let mut loaded = candidates.map(|saved| saved.and_then(|it| it.replay().map(|_| it)));
        Ok(loaded.find_map(|game| game.map_err(&mut *damaged).ok()))
    }

    /// What couldn't be saved before is tried first, so that no list is out of date.
    fn list(&self, shelf: Shelf) -> Result<Vec<String>> {
        self.retry();
        self.disk()?.list(shelf.folder())
    }

    /// Only a name that is listed counts, so that none can lead out of the folder.
    fn has(&self, shelf: Shelf, name: &str) -> Result<bool> {
        Ok(self.list(shelf)?.iter().any(|it| it == name))
    }

    fn saved(&self, name: String) -> Result<Saved> {
        let file = Shelf::Games.file(&name);
        let mut saved = self.decode(&self.bytes(&file)?, &file)?;
        saved.name = name;
        Ok(saved)
    }

    fn decode(&self, bytes: &[u8], file: &str) -> Result<Saved> {
        Saved::decode(bytes, self.disk()?.describe(file), &self.clock.zone())
    }

    /// The bytes of a file that was listed.
    fn bytes(&self, file: &str) -> Result<Vec<u8>> {
        let read = || self.disk()?.read(file)?.context("it has just been removed");
        read().with_context(|| self.left_alone(file))
    }

    pub(crate) fn disk(&self) -> Result<&dyn Disk> {
        self.own.disk.as_deref().context("there is no home folder, and GAMES_HOME is not set")
    }

    /// How an error about a file that can't be used begins.
    fn left_alone(&self, file: &str) -> String {
        left_alone(&self.own.disk.as_ref().map_or(file.into(), |disk| disk.describe(file)))
    }
}
