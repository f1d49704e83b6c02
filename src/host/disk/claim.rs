//! The right to go on with a file. The system takes it back from a program that is killed.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use parlour_app::store::Refused;
use same_file::Handle;

use super::files;

/// Where the locks are, beside the files. A file can't hold its own, since each save replaces it.
const FOLDER: &str = ".open";

#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    _lock: Handle,
}

impl Claim {
    pub fn take(file: &Path) -> Result<Self, Refused> {
        let folder = file.with_file_name(FOLDER);
        files::make_folder(&folder).map_err(|_| Refused::Impossible)?;
        Self::lock(folder.join(file.file_stem().unwrap_or_default()))
    }

    /// The same, but it waits for as long as the server does before it takes a tab for closed.
    pub fn wait_for(file: &Path) -> Result<Self, Refused> {
        const PATIENCE: Duration = Duration::from_millis(1200);
        let start = Instant::now();
        loop {
            match Self::take(file) {
                Err(Refused::Taken) if start.elapsed() < PATIENCE => thread::sleep(PATIENCE / 40),
                claim => return claim,
            }
        }
    }

    /// Removes the locks that killed programs left beside the files of a folder.
    pub fn tidy(folder: &Path) {
        let locks = fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
        locks.for_each(|lock| drop(Self::lock(lock.path())));
    }

    fn lock(path: PathBuf) -> Result<Self, Refused> {
        let file: File = files::open_private(&path).map_err(|_| Refused::Impossible)?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Refused::Taken,
            TryLockError::Error(_) => Refused::Impossible,
        })?;
        let lock = Handle::from_file(file).map_err(|_| Refused::Impossible)?;
        // Its last holder may have removed it just after it was opened.
        let is_there = Handle::from_path(&path).is_ok_and(|it| it == lock);
        if is_there { Ok(Self { path, _lock: lock }) } else { Err(Refused::Taken) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
