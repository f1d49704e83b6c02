//! The versions of the database, and the steps from each to the next.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::host::store::{answers, cards, files, lessons, library, reviews};

/// What tells this file from another program's: `Prlr` in ASCII.
const APPLICATION_ID: i32 = 0x5072_6c72;

/// The statements that make each version from the one before. A new file takes every step too, so
/// it is just like an old one. A step that has been released never changes.
const STEPS: &[&[&str]] = &[
    &[cards::TABLES, answers::TABLES, reviews::TABLES, lessons::TABLES, library::VERSION_1],
    &[library::VERSION_2],
];

/// Gives a blank file its tables.
pub fn start(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction()?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    take_steps(transaction, 0)
}

/// Brings a file up to date, wholly or not at all. One that isn't ours to use is an error.
pub fn upgrade(connection: &mut Connection, path: &Path) -> Result<()> {
    if version(connection, path)? == STEPS.len() {
        return Ok(());
    }
    // Another running copy may get the lock first, and take the steps.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = version(&transaction, path)?;
    take_steps(transaction, version)
}

fn take_steps(transaction: Transaction, version: usize) -> Result<()> {
    STEPS[version..].concat().into_iter().try_for_each(|sql| transaction.execute_batch(sql))?;
    transaction.pragma_update(None, "user_version", STEPS.len() as i32)?;
    Ok(transaction.commit()?)
}

fn version(connection: &Connection, path: &Path) -> Result<usize> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (id, version) = (number("application_id")?, number("user_version")?);
    let check = || {
        ensure!(id == APPLICATION_ID && version > 0, "it is damaged, or is another program's");
        let version = version as usize;
        ensure!(version <= STEPS.len(), "it is from a newer release (format version {version})");
        Ok(version)
    };
    check().with_context(|| files::left_alone(path))
}
