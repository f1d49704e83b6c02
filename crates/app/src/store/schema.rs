//! The versions of the database, and the steps from each to the next.

use std::fmt;

use anyhow::{Result, ensure};
use itertools::Itertools;
use rusqlite::{Connection, Transaction, TransactionBehavior};

/// What tells this database from another program's: `Prlr` in ASCII.
const APPLICATION_ID: i32 = 0x5072_6c72;

/// One feature's part of the database.
#[derive(Clone, Copy)]
pub struct Tables {
    /// The statements that make them, each with the version that brought it. One that has been
    /// released never changes.
    pub steps: &'static [(usize, &'static str)],
    /// Adds to them whatever a backup has and they lack. Its table `x` is at hand as `their_x`.
    pub merge: fn(&Connection) -> Result<()>,
}

/// All the tables. A new database takes every step too, so it is just like an old one.
pub struct Schema(Vec<Tables>);

/// Why a database isn't ours to use.
#[derive(Debug)]
pub struct Unusable(pub String);

impl Tables {
    pub const NONE: Self = Self { steps: &[], merge: |_| Ok(()) };
}

impl Schema {
    pub fn new(tables: impl IntoIterator<Item = Tables>) -> Self {
        Self(tables.into_iter().collect())
    }

    /// Has each feature [merge](Tables::merge) its tables.
    pub fn merge(&self, db: &Connection) -> Result<()> {
        self.0.iter().try_for_each(|tables| (tables.merge)(db))
    }

    /// Gives a blank database its tables.
    pub fn start(&self, connection: &mut Connection) -> Result<()> {
        let transaction = connection.transaction()?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        self.take_steps(transaction, 0)
    }

    /// Brings a database up to date, wholly or not at all.
    pub fn upgrade(&self, connection: &mut Connection) -> Result<()> {
        if self.version_of(connection)? == self.latest() {
            return Ok(());
        }
        // Another running copy may get the lock first, and take the steps.
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let version = self.version_of(&transaction)?;
        self.take_steps(transaction, version)
    }

    fn steps(&self) -> impl Iterator<Item = &(usize, &'static str)> {
        self.0.iter().flat_map(|tables| tables.steps)
    }

    fn latest(&self) -> usize {
        self.steps().map(|step| step.0).max().unwrap_or(0)
    }

    fn take_steps(&self, transaction: Transaction, version: usize) -> Result<()> {
        let mut steps = self.steps().filter(|step| step.0 > version).sorted_by_key(|step| step.0);
        steps.try_for_each(|step| transaction.execute_batch(step.1))?;
        transaction.pragma_update(None, "user_version", self.latest() as i32)?;
        Ok(transaction.commit()?)
    }

    fn version_of(&self, connection: &Connection) -> Result<usize> {
        let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        let (id, version) = (number("application_id")?, number("user_version")?);
        let foreign = || Unusable("it is damaged, or is another program's".into());
        ensure!(id == APPLICATION_ID && version > 0, foreign());
        let newer = || Unusable(format!("it is from a newer release (format version {version})"));
        ensure!(version as usize <= self.latest(), newer());
        Ok(version as usize)
    }
}

impl fmt::Display for Unusable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unusable {}
