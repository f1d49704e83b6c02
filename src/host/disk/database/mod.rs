//! The database's file. Each use opens it, so any thread may.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use parlour_app::store::{Schema, Unusable};
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tempfile::NamedTempFile;

use super::files;

/// How long to wait for another running copy to finish writing.
const PATIENCE: Duration = Duration::from_secs(10);
/// No database is smaller, but SQLite would take a file of one byte for a new one.
const SMALLEST_PAGE: u64 = 512;

type Work<'a> = &'a mut dyn FnMut(&mut Connection) -> Result<()>;

pub fn run(path: &Path, schema: &Schema, writes: bool, work: Work) -> Result<()> {
    match exists(path)? {
        false if writes => create(path, schema)?,
        false => return Ok(()),
        true => {}
    }
    // After a kill, even a reader may have half a transaction to take back.
    run_on(connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?, schema, writes, work)
}

fn run_on(mut connection: Connection, schema: &Schema, writes: bool, work: Work) -> Result<()> {
    match schema.upgrade(&mut connection) {
        // An old file in a folder that can't be written is read through a copy.
        Err(error) if !writes && is_unwritable(&error) => {
            let copy = NamedTempFile::new()?.into_temp_path();
            connection.execute("VACUUM INTO ?1", [copy.to_string_lossy()])?;
            let mut connection = connect(&copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            schema.upgrade(&mut connection).and_then(|()| work(&mut connection))
        }
        upgraded => upgraded.and_then(|()| work(&mut connection)),
    }
}

fn is_unwritable(error: &Error) -> bool {
    let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
    matches!(code, Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::DiskFull))
}

/// Makes the file whole under another name, so that an empty one is always a sign of damage.
fn create(path: &Path, schema: &Schema) -> Result<()> {
    let failure = || format!("can't make {}", path.display());
    let home = path.parent().expect("it is in a folder");
    let _lock = files::lock(home).with_context(failure)?;
    if exists(path)? {
        return Ok(());
    }
    let draft = NamedTempFile::new_in(home).with_context(failure)?.into_temp_path();
    schema.start(&mut connect(&draft, OpenFlags::SQLITE_OPEN_READ_WRITE)?)?;
    // The journal of a file that was deleted would be played back into this one.
    let _ = fs::remove_file(path.with_extension("sqlite-journal"));
    match draft.persist_noclobber(path) {
        Err(it) if it.error.kind() != ErrorKind::AlreadyExists => Err(it.error).context(failure()),
        _ => Ok(()),
    }
}

fn exists(path: &Path) -> Result<bool, Unusable> {
    Err(Unusable(match fs::metadata(path) {
        Ok(it) if !it.is_file() => "it is not a file".into(),
        Ok(it) if it.len() == 0 => {
            "it is empty. Put back a copy of it, or delete it to start afresh".into()
        }
        Ok(it) if it.len() < SMALLEST_PAGE => "it is damaged".into(),
        Ok(_) => return Ok(true),
        Err(it) if matches!(it.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(false);
        }
        Err(error) => error.to_string(),
    }))
}

/// The usual rollback journal is kept: it leaves one file to copy, and works on a network drive.
fn connect(path: &Path, flags: OpenFlags) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    // With less, a power cut can take back a transaction that was reported as done.
    connection.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")?;
    Ok(connection)
}

#[cfg(test)]
mod tests;
