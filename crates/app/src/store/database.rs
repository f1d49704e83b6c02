//! The one SQLite database, for all that must be queried. Each feature keeps its tables and its
//! queries in its own folder, as methods of [`Store`] over [`read`](Store::read) and
//! [`write`](Store::write).
//!
//! Each use is one transaction, so other running copies see every change at once, and a kill loses
//! only what had not yet been reported as done.

use anyhow::{Error, Result, anyhow};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::schema::Unusable;
use super::{Shelf, Store};

pub const DATABASE: &str = "parlour.sqlite";

impl Store {
    /// Runs queries that all see the same moment. If there is no database yet, none is made, and
    /// the result is the default.
    pub fn read<T: Default>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        if self.own.disk.is_none() {
            return Ok(T::default());
        }
        Ok(self.transact(TransactionBehavior::Deferred, work)?.unwrap_or_default())
    }

    /// Makes changes, all of them or none, and returns once they are on the disk. Other copies
    /// wait meanwhile, so long work is best done in parts.
    pub fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        Ok(self.transact(TransactionBehavior::Immediate, work)?.expect("a database was made"))
    }

    /// Whether nothing has been played or learnt yet.
    pub fn is_unused(&self) -> bool {
        self.own.disk.as_ref().is_none_or(|it| !it.has(Shelf::Games.folder()) && !it.has(DATABASE))
    }

    fn transact<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<Option<T>> {
        let writes = matches!(behavior, TransactionBehavior::Immediate);
        let (mut work, mut result) = (Some(work), None);
        let done = self.disk()?.database(&self.schema, writes, &mut |connection| {
            let transaction = connection.transaction_with_behavior(behavior)?;
            result = work.take().map(|work| work(&transaction)).transpose()?;
            Ok(transaction.commit()?)
        });
        done.map(|()| result).map_err(|error| explain(error, self.left_alone(DATABASE)))
    }
}

/// Puts an error of SQLite's into a player's words. Any other is passed on as it is.
fn explain(error: Error, left_alone: String) -> Error {
    if error.is::<Unusable>() {
        return error.context(left_alone);
    }
    let Some(cause) = error.downcast_ref::<rusqlite::Error>() else { return error };
    anyhow!(cause_of(cause)).context(left_alone)
}

pub(super) fn cause_of(error: &rusqlite::Error) -> String {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "another program is keeping it busy".into()
        }
        Some(ErrorCode::DiskFull) => "the drive is full".into(),
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => "it can't be written".into(),
        Some(ErrorCode::CannotOpen) => "it can't be opened".into(),
        Some(ErrorCode::SystemIoFailure) => "the drive failed to read or write it".into(),
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => "it is damaged".into(),
        _ => format!("it is damaged ({error})"),
    }
}
