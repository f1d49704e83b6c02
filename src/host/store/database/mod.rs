//! The one SQLite file, for all that must be queried: answers, cards, lessons and the library.
//!
//! Each use opens the file and is one transaction, so any thread may use it, other running copies
//! see every change at once, and a kill loses only what had not yet been reported as done.
//!
//! # Adding tables
//! Keep them in a file of their own beside this one, as [`cards`] does. Give it a
//! `pub const TABLES: &str` of `CREATE` statements, list that in [`TABLES`], and write methods of
//! [`Store`] over [`read`](Store::read) and [`write`](Store::write). The statements run only when
//! the file is made. Once a version is released, a change needs a new [`VERSION`], and a step from
//! the old one.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::{Store, answers, cards, files, reviews};

const FILE_NAME: &str = "parlour.sqlite";
const VERSION: i32 = 1;
/// What tells this file from another program's: `Prlr` in ASCII.
const APPLICATION_ID: i32 = 0x5072_6c72;
/// How long to wait for another running copy to finish writing.
const PATIENCE: Duration = Duration::from_secs(10);
/// No database is smaller, but SQLite would take a file of one byte for a new one.
const SMALLEST_PAGE: u64 = 512;

/// All that a new file is given.
const TABLES: &[&str] = &[
    // Practice, puzzles and progress.
    cards::TABLES,
    answers::TABLES,
    reviews::TABLES,
    // Courses.
    super::lessons::TABLES,
    // The library.
    super::library::TABLES,
];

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
        let read = || {
            // After a kill, even a reader may have half a transaction to take back.
            let mut connection = connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            let transaction = connection.transaction()?;
            if is_blank(&transaction, &path)? { Ok(T::default()) } else { work(&transaction) }
        };
        read().map_err(|error| explain(error, &path))
    }

    /// Makes changes, all of them or none, and returns once they are on the disk. Other copies
    /// wait meanwhile, so long work is best done in parts.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let (home, path) = (self.home()?, self.database()?);
        if !exists(&path)? {
            fs::create_dir_all(home).with_context(|| format!("can't make {}", home.display()))?;
        }
        let write = || {
            let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
            let mut connection = connect(&path, flags)?;
            // The lock comes first, so of two copies that find no tables, only one makes them.
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if is_blank(&transaction, &path)? {
                transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
                transaction.pragma_update(None, "user_version", VERSION)?;
                TABLES.iter().try_for_each(|tables| transaction.execute_batch(tables))?;
            }
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        write().map_err(|error| explain(error, &path))
    }

    /// Whether nothing has been played or learnt yet.
    pub fn is_unused(&self) -> bool {
        [self.games_folder(), self.database()].iter().flatten().all(|path| !path.exists())
    }

    /// The path is absolute, since SQLite takes one that begins with `file:` for an address.
    fn database(&self) -> Result<PathBuf> {
        Ok(std::path::absolute(self.home()?.join(FILE_NAME))?)
    }
}

fn exists(path: &Path) -> Result<bool> {
    match fs::metadata(path) {
        Ok(it) if !it.is_file() => Err(anyhow!("it is not a file")),
        Ok(it) if (1..SMALLEST_PAGE).contains(&it.len()) => Err(anyhow!("it is damaged")),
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
    Ok(connection)
}

/// Whether the file has yet to be given its tables. One that isn't ours to use is an error.
fn is_blank(connection: &Connection, path: &Path) -> Result<bool> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (id, version) = (number("application_id")?, number("user_version")?);
    if (id, version, number("schema_version")?) == (0, 0, 0) {
        return Ok(true);
    }
    let check = || {
        ensure!(id == APPLICATION_ID && version > 0, "it is damaged, or is another program's");
        ensure!(version <= VERSION, "it is from a newer release (format version {version})");
        Ok(false)
    };
    check().with_context(|| files::left_alone(path))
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
