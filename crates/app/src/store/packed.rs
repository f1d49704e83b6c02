//! A whole store in one SQLite database, with its files in a table. A browser's store is one, and
//! so is a backup.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow};
use rusqlite::{Connection, OptionalExtension, ffi, params};

use super::database::cause_of;
use super::{Claim, DATABASE, Disk, Refused, Schema};

/// The last written is the last row.
const FILES: &str = "CREATE TABLE IF NOT EXISTS files (
    number INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, bytes BLOB NOT NULL
) STRICT";

pub struct Packed {
    /// While it has none, every use fails.
    connection: Mutex<Option<Connection>>,
    claim: fn(&str) -> Result<Claim, Refused>,
    /// What a message calls it.
    place: &'static str,
}

impl Packed {
    /// One that only this window has.
    pub fn new(place: &'static str) -> Self {
        Self { connection: Mutex::default(), claim: |_| Ok(Arc::new(())), place }
    }

    /// Other windows have it too, and this is what [keeps them](Disk::claim) from a file.
    pub fn shared(self, claim: fn(&str) -> Result<Claim, Refused>) -> Self {
        Self { claim, ..self }
    }

    /// Uses this database from now on. A blank one is given its tables.
    pub fn open(&self, mut connection: Connection, schema: &Schema) -> Result<()> {
        if !connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
            schema.start(&mut connection)?;
        }
        connection.execute_batch(FILES)?;
        *self.lock() = Some(connection);
        Ok(())
    }

    pub fn close(&self) {
        *self.lock() = None;
    }

    fn lock(&self) -> MutexGuard<'_, Option<Connection>> {
        self.connection.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn with<T, E: From<rusqlite::Error>>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        let closed = || rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CANTOPEN), None);
        work(self.lock().as_mut().ok_or_else(closed)?)
    }

    fn files<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> io::Result<T> {
        self.with(work).map_err(|error| io::Error::other(cause_of(&error)))
    }
}

impl Disk for Packed {
    fn list(&self, folder: &str) -> Result<Vec<String>> {
        // The index has all that this needs, so no file is read.
        let names = "SELECT substr(name, length(?1) + 2, length(name) - length(?1) - 6) FROM files
                     WHERE name > ?1 || '/' AND name < ?1 || '0' ORDER BY number DESC";
        let list = |db: &mut Connection| {
            db.prepare_cached(names)?.query_map([folder], |row| row.get(0))?.collect()
        };
        self.files(list).map_err(|cause| anyhow!("can't read {}: {cause}", self.describe(folder)))
    }

    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = "SELECT bytes FROM files WHERE name = ?";
        self.files(|db| db.prepare_cached(bytes)?.query_row([file], |row| row.get(0)).optional())
    }

    fn replace(&self, file: &str, old: Option<&[u8]>, new: &[u8]) -> io::Result<bool> {
        let put = "INSERT OR REPLACE INTO files (name, bytes) SELECT ?1, ?3
                   WHERE NOT EXISTS (SELECT 1 FROM files WHERE name = ?1 AND bytes IS NOT ?2)";
        self.files(|db| Ok(db.prepare_cached(put)?.execute(params![file, old, new])? > 0))
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        self.files(|db| db.execute("DELETE FROM files WHERE name = ?", [file]).map(drop))
    }

    fn rename(&self, file: &str, new: &str) -> io::Result<()> {
        let rename = "UPDATE OR REPLACE files SET name = ?2 WHERE name = ?1";
        match self.files(|db| db.execute(rename, [file, new]))? {
            0 => Err(io::ErrorKind::NotFound.into()),
            _ => Ok(()),
        }
    }

    fn claim(&self, file: &str, _: bool) -> Result<Claim, Refused> {
        (self.claim)(file)
    }

    fn database(
        &self,
        schema: &Schema,
        _: bool,
        work: &mut dyn FnMut(&mut Connection) -> Result<()>,
    ) -> Result<()> {
        self.with(|db| schema.upgrade(db).and_then(|()| work(db)))
    }

    fn has(&self, name: &str) -> bool {
        let any = "SELECT 1 FROM files WHERE name = ?1 OR name > ?1 || '/' AND name < ?1 || '0'";
        name == DATABASE || self.files(|db| db.prepare_cached(any)?.exists([name])).unwrap_or(false)
    }

    fn describe(&self, name: &str) -> String {
        let is_file = name.contains('.');
        if is_file { format!("{name} in {}", self.place) } else { self.place.into() }
    }
}
