//! A store in a folder of a disk that has room for only one database, as a browser's has.

use std::io;
use std::sync::Arc;

use anyhow::{Result, ensure};
use rusqlite::{Connection, MAIN_DB};

use super::{Claim, DATABASE, Disk, Refused, Schema};

/// Its database is one of the outer disk's files, and is read whole for each use.
pub struct Nested {
    pub outer: Arc<dyn Disk>,
    pub folder: String,
}

impl Nested {
    fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.folder)
    }
}

impl Disk for Nested {
    fn list(&self, folder: &str) -> Result<Vec<String>> {
        self.outer.list(&self.path(folder))
    }

    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        self.outer.read(&self.path(file))
    }

    fn replace(&self, file: &str, old: Option<&[u8]>, new: &[u8]) -> io::Result<bool> {
        self.outer.replace(&self.path(file), old, new)
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        self.outer.remove(&self.path(file))
    }

    fn rename(&self, file: &str, new: &str) -> io::Result<()> {
        self.outer.rename(&self.path(file), &self.path(new))
    }

    fn claim(&self, file: &str, waits: bool) -> Result<Claim, Refused> {
        self.outer.claim(&self.path(file), waits)
    }

    fn database(
        &self,
        schema: &Schema,
        writes: bool,
        work: &mut dyn FnMut(&mut Connection) -> Result<()>,
    ) -> Result<()> {
        let (old, mut db) = (self.read(DATABASE)?, Connection::open_in_memory()?);
        match &old {
            Some(image) => db.deserialize_read_exact(MAIN_DB, &**image, image.len(), false)?,
            None if writes => schema.start(&mut db)?,
            None => return Ok(()),
        }
        schema.upgrade(&mut db).and_then(|()| work(&mut db))?;
        let is_kept = !writes || self.replace(DATABASE, old.as_deref(), &db.serialize(MAIN_DB)?)?;
        ensure!(is_kept, "another window changed {} meanwhile", self.describe(DATABASE));
        Ok(())
    }

    fn has(&self, name: &str) -> bool {
        self.outer.has(&self.path(name))
    }

    fn describe(&self, name: &str) -> String {
        self.outer.describe(&self.path(name))
    }
}
