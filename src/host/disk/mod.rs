//! The folder of a person's files: `GAMES_HOME`, or the platform's usual one.

mod claim;
mod database;
mod files;
mod order;
#[cfg(unix)]
mod privacy;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use etcetera::BaseStrategy;
use parlour_app::store::{self, DATABASE, Disk, MAX_BYTES, PROFILES, ROLL, Refused, Schema};
use rusqlite::Connection;

use self::claim::Claim;

/// What is kept in it.
const OURS: [&str; 9] = [
    "games",
    "studies",
    "deleted",
    "settings.json",
    DATABASE,
    "parlour.sqlite-journal",
    ".lock",
    PROFILES,
    ROLL,
];

pub struct Home {
    folder: PathBuf,
    /// The file that this program last put first in its folder's order.
    last_written: Mutex<String>,
}

/// The files and folders of the store, whether or not they are there yet.
pub fn own_paths() -> Vec<PathBuf> {
    folder().iter().flat_map(|home| OURS.map(|name| home.join(name))).collect()
}

fn folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("GAMES_HOME").filter(|home| !home.is_empty());
    let usual = || etcetera::base_strategy::choose_native_strategy().ok();
    chosen.map(PathBuf::from).or_else(|| Some(usual()?.data_dir().join("parlour")))
}

impl Home {
    pub fn find() -> Option<Self> {
        let folder = folder()?;
        #[cfg(unix)]
        privacy::close(&folder);
        Some(Self::at(folder))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder, last_written: Mutex::default() }
    }
}

impl Disk for Home {
    fn list(&self, folder: &str) -> Result<Vec<String>> {
        order::newest_first(&self.folder.join(folder))
    }

    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        let (path, mut bytes) = (self.folder.join(file), Vec::new());
        match File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
            Err(it) if matches!(it.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(None)
            }
            read => read.map(|_| Some(bytes)),
        }
    }

    fn replace(&self, file: &str, old: Option<&[u8]>, new: &[u8]) -> io::Result<bool> {
        let (folder, name) = file.split_once('/').unwrap_or(("", file));
        let lock = files::lock(&self.folder.join(folder))?;
        if self.read(file)?.is_some_and(|bytes| Some(&*bytes) != old) {
            return Ok(false);
        }
        if let Some(name) = name.strip_suffix(".json").filter(|_| !folder.is_empty()) {
            let mut last = self.last_written.lock().unwrap_or_else(PoisonError::into_inner);
            if std::mem::replace(&mut *last, file.into()) != file
                || !order::is_first(lock.folder(), name)
            {
                order::put_first(&lock, name);
            }
        }
        lock.replace(name, new).map(|()| true)
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        fs::remove_file(self.folder.join(file))
    }

    fn rename(&self, file: &str, new: &str) -> io::Result<()> {
        let new = self.folder.join(new);
        files::make_folder(new.parent().expect("it is in the home"))?;
        fs::rename(self.folder.join(file), new)
    }

    fn claim(&self, file: &str, waits: bool) -> Result<store::Claim, Refused> {
        let take = if waits { Claim::wait_for } else { Claim::take };
        Ok(Arc::new(take(&self.folder.join(file))?))
    }

    fn database(
        &self,
        schema: &Schema,
        writes: bool,
        work: &mut dyn FnMut(&mut Connection) -> Result<()>,
    ) -> Result<()> {
        // The path is absolute, since SQLite takes one that begins with `file:` for an address.
        database::run(&std::path::absolute(self.folder.join(DATABASE))?, schema, writes, work)
    }

    fn within(&self, folder: &str) -> Option<Arc<dyn Disk>> {
        Some(Arc::new(Self::at(self.folder.join(folder))))
    }

    fn has(&self, name: &str) -> bool {
        self.folder.join(name).exists()
    }

    fn describe(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }
}
