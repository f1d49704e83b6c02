//! What the store needs from a platform.

use std::any::Any;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;

use super::Schema;

/// The time, and chance.
pub trait Clock: Send + Sync {
    /// The time since a moment of the host's choosing. It never runs backwards.
    fn elapsed(&self) -> Duration;
    fn now(&self) -> Timestamp;
    fn zone(&self) -> TimeZone;
    /// Another number each time.
    fn seed(&self) -> u64;
}

/// The time since it was started.
#[derive(Clone)]
pub struct Stopwatch {
    clock: Arc<dyn Clock>,
    start: Duration,
}

impl Stopwatch {
    pub fn start(clock: &Arc<dyn Clock>) -> Self {
        Self { clock: Arc::clone(clock), start: clock.elapsed() }
    }

    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed() - self.start
    }
}

/// Where a person's files and database are kept, for all their windows at once. A file's name is
/// such as `settings.json` or `games/a.json`. What has been written survives a power cut.
pub trait Disk: Send + Sync {
    /// The JSON files of a folder, without their folder or extension, the last written first.
    fn list(&self, folder: &str) -> Result<Vec<String>>;

    /// A file's bytes, if it is there. It may stop once they are past [`MAX_BYTES`](super::MAX_BYTES).
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file whole or not at all. If it holds anything but `old`, this returns false.
    fn replace(&self, file: &str, old: Option<&[u8]>, new: &[u8]) -> io::Result<bool>;

    fn remove(&self, file: &str) -> io::Result<()>;

    /// Moves a file to another folder, in place of any that has its new name.
    fn rename(&self, file: &str, new: &str) -> io::Result<()>;

    /// Keeps other windows from a file. If it `waits`, one that has just been closed is no hindrance.
    fn claim(&self, file: &str, waits: bool) -> Result<Claim, Refused>;

    /// Has `work` done on the database, once `schema` has brought it up to date. If there is none,
    /// one is made for work that `writes`, and other work isn't done.
    fn database(
        &self,
        schema: &Schema,
        writes: bool,
        work: &mut dyn FnMut(&mut Connection) -> Result<()>,
    ) -> Result<()>;

    /// A folder as a disk of its own, if it can hold another database.
    fn within(&self, _folder: &str) -> Option<Arc<dyn Disk>> {
        None
    }

    /// Whether a file or a folder is there.
    fn has(&self, name: &str) -> bool;

    /// What a message calls a file or a folder.
    fn describe(&self, name: &str) -> String;
}

/// It lasts until its last clone is dropped.
pub type Claim = Arc<dyn Any + Send + Sync>;

pub enum Refused {
    /// Another window has it.
    Taken,
    /// Nothing can be written here, or there are no locks.
    Impossible,
}
