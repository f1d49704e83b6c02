//! The one SQLite file, for all that must be queried: answers, cards, lessons and the library.
//!
//! Each use opens the file and is one transaction, so any thread may use it, other running copies
//! see every change at once, and a kill loses only what had not yet been reported as done.
//!
//! # Adding tables
//! Keep them in a file of their own beside this one, as [`cards`](super::cards) does, with methods
//! of [`Store`] over [`read`](Store::read) and [`write`](Store::write). List the statements that
//! make them as a new step in [`versions`].

mod versions;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};
use tempfile::NamedTempFile;

use super::{Store, files};

const FILE_NAME: &str = "parlour.sqlite";
/// How long to wait for another running copy to finish writing.
const PATIENCE: Duration = Duration::from_secs(10);
/// No database is smaller, but SQLite would take a file of one byte for a new one.
const SMALLEST_PAGE: u64 = 512;

impl Store {
    /// Runs queries that all see the same moment. If there is no file yet, none is made, and the
    /// result is the default.
    pub(super) fn read<T: Default>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        let Ok(path) = self.database() else { return Ok(T::default()) };
        if !exists(&path)? {
            return Ok(T::default());
        }
        // After a kill, even a reader may have half a transaction to take back.
        let read = || read_from(connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?, &path, work);
        read().map_err(|error| explain(error, &path))
    }

    /// Makes changes, all of them or none, and returns once they are on the disk. Other copies
    /// wait meanwhile, so long work is best done in parts.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let path = self.database()?;
        let write = || {
            if !exists(&path)? {
                create(self.home()?, &path)?;
            }
            let mut connection = connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            versions::upgrade(&mut connection, &path)?;
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        write().map_err(|error| explain(error, &path))
    }

    /// Whether nothing has been played or learnt yet.
    pub fn is_unused(&self) -> bool {
        [self.folder(super::Shelf::Games), self.database()]
            .iter()
            .flatten()
            .all(|path| !path.exists())
    }

    /// The path is absolute, since SQLite takes one that begins with `file:` for an address.
    fn database(&self) -> Result<PathBuf> {
        Ok(std::path::absolute(self.home()?.join(FILE_NAME))?)
    }
}

fn read_from<T>(
    mut connection: Connection,
    path: &Path,
    work: impl FnOnce(&Connection) -> Result<T>,
) -> Result<T> {
    match versions::upgrade(&mut connection, path) {
        // An old file in a folder that can't be written is read through a copy.
        Err(error) if is_unwritable(&error) => {
            let copy = NamedTempFile::new()?.into_temp_path();
            connection.execute("VACUUM INTO ?1", [copy.to_string_lossy()])?;
            let mut connection = connect(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            versions::upgrade(&mut connection, path)?;
            work(&connection)
        }
        upgraded => upgraded.and_then(|()| work(&*connection.transaction()?)),
    }
}

fn is_unwritable(error: &Error) -> bool {
    let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
    matches!(code, Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::DiskFull))
}

/// Makes the file whole under another name, so that an empty one is always a sign of damage.
fn create(home: &Path, path: &Path) -> Result<()> {
    let failure = || format!("can't make {}", path.display());
    let _lock = files::lock(home).with_context(failure)?;
    if exists(path)? {
        return Ok(());
    }
    let draft = NamedTempFile::new_in(home).with_context(failure)?.into_temp_path();
    versions::start(&mut connect(&draft, OpenFlags::SQLITE_OPEN_READ_WRITE)?)?;
    // The journal of a file that was deleted would be played back into this one.
    let _ = fs::remove_file(path.with_extension("sqlite-journal"));
    match draft.persist_noclobber(path) {
        Err(it) if it.error.kind() != ErrorKind::AlreadyExists => Err(it.error).context(failure()),
        _ => Ok(()),
    }
}

fn exists(path: &Path) -> Result<bool> {
    match fs::metadata(path) {
        Ok(it) if !it.is_file() => Err(anyhow!("it is not a file")),
        Ok(it) if it.len() == 0 => {
            Err(anyhow!("it is empty. Put back a copy of it, or delete it to start afresh"))
        }
        Ok(it) if it.len() < SMALLEST_PAGE => Err(anyhow!("it is damaged")),
        Ok(_) => Ok(true),
        Err(it) if matches!(it.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(false),
        Err(error) => Err(error.into()),
    }
    .with_context(|| files::left_alone(path))
}

/// The usual rollback journal is kept: it leaves one file to copy, and works on a network drive.
fn connect(path: &Path, flags: OpenFlags) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    // With less, a power cut can take back a transaction that was reported as done.
    connection.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")?;
    Ok(connection)
}

/// Puts an error of SQLite's into a player's words. Any other is passed on as it is.
fn explain(error: Error, path: &Path) -> Error {
    let Some(cause) = error.downcast_ref::<rusqlite::Error>() else { return error };
    let cause = match cause.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "another program is keeping it busy".into()
        }
        Some(ErrorCode::DiskFull) => "the drive is full".into(),
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => "it can't be written".into(),
        Some(ErrorCode::CannotOpen) => "it can't be opened".into(),
        Some(ErrorCode::SystemIoFailure) => "the drive failed to read or write it".into(),
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => "it is damaged".into(),
        _ => format!("it is damaged ({cause})"),
    };
    anyhow!(cause).context(files::left_alone(path))
}

#[cfg(test)]
mod tests;
