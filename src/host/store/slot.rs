//! The file of one game or study. Only one window at a time may go on with it.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_games::Kind;

use super::claim::{Claim, Refused};
use super::{Store, files, order};

/// A folder of the home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Games,
    Studies,
}

/// Where a game or a study is saved.
#[derive(Clone, Debug)]
pub struct Slot {
    pub(super) shelf: Shelf,
    /// Its file's name, without the extension.
    pub(super) name: String,
    /// What this window last saw in that file, once there is one.
    pub(super) seen: Option<Arc<[u8]>>,
    pub(super) claim: Option<Arc<Claim>>,
    pub(super) was_written: bool,
    /// When its game was started.
    pub(super) started: Timestamp,
    /// Whether its study is only of lines that were tried, and that nobody has asked to keep.
    pub is_tried: bool,
}

impl Shelf {
    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Studies => "studies",
        }
    }

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Games => "game",
            Self::Studies => "study",
        }
    }
}

impl Slot {
    /// One that has no file yet. Its name sorts by time, and no other file has it.
    pub fn new(shelf: Shelf, kind: &Kind) -> Self {
        let now = Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
        Self::named(shelf, format!("{now}-{}-{:08x}", kind.id, rand::random::<u32>()))
    }

    /// One that may have a file already, which is read when it is [taken up](Store::take_up).
    pub fn named(shelf: Shelf, name: String) -> Self {
        let (seen, claim, started) = (None, None, Timestamp::now());
        Self { shelf, name, seen, claim, was_written: false, started, is_tried: true }
    }

    /// The name of its file, once it has one.
    pub fn name(&self) -> Option<&str> {
        self.seen.as_ref().map(|_| &*self.name)
    }

    /// When its game was started, in local time.
    pub fn date(&self) -> String {
        local_date(self.started)
    }

    /// Lets another window go on with it.
    pub fn release(&mut self) {
        self.claim = None;
    }
}

impl Store {
    /// Keeps other windows from a slot until it is released, and returns the bytes of its file if
    /// one of them has changed that meanwhile.
    pub(super) fn claim(&self, slot: &mut Slot) -> Result<Option<Vec<u8>>> {
        let Ok(path) = self.path(slot) else { return Ok(None) };
        if !path.is_file() {
            return Ok(None);
        }
        match Claim::wait_for(&path) {
            Ok(claim) => slot.claim = Some(Arc::new(claim)),
            Err(Refused::Taken) => {
                bail!(
                    "this {} is open in another window, so leave it there first",
                    slot.shelf.noun()
                )
            }
            // Nothing can be written here, or the drive has no locks.
            Err(Refused::Impossible) => {}
        }
        let bytes = files::read(&path).with_context(|| files::left_alone(&path))?;
        // What this window couldn't save mustn't give way to what another could.
        let is_news = slot.seen.as_deref() != Some(&bytes) && !self.owed.has(slot);
        Ok(is_news.then_some(bytes))
    }

    /// Replaces a slot's file. If something else has changed that in spite of the claim, a new
    /// file is made, so that both versions are kept.
    pub(super) fn write_file(&self, slot: &mut Slot, kind: &Kind, bytes: Vec<u8>) -> Result<()> {
        let folder = self.folder(slot.shelf)?;
        let mut write = || -> io::Result<()> {
            let lock = files::lock(&folder)?;
            while !self.is_own(slot) {
                (slot.name, slot.seen) = (Slot::new(slot.shelf, kind).name, None);
                slot.release();
            }
            if !std::mem::replace(&mut slot.was_written, true)
                || !order::is_first(&folder, &slot.name)
            {
                order::put_first(&lock, &slot.name);
            }
            lock.replace(&file_name(&slot.name), &bytes)
        };
        write().with_context(|| folder.display().to_string())?;
        slot.seen = Some(bytes.into());
        Ok(())
    }

    /// Whether a slot's file can be replaced with no loss to anyone.
    fn is_own(&self, slot: &mut Slot) -> bool {
        let path = self.path(slot).expect("its folder was found");
        if slot.claim.is_none() {
            match Claim::take(&path) {
                Err(Refused::Taken) => return false,
                claim => slot.claim = claim.ok().map(Arc::new),
            }
        }
        !path.exists() || files::read(&path).ok().as_deref() == slot.seen.as_deref()
    }

    pub(super) fn path(&self, slot: &Slot) -> Result<PathBuf> {
        Ok(self.folder(slot.shelf)?.join(file_name(&slot.name)))
    }
}

fn file_name(name: &str) -> String {
    format!("{name}.json")
}

pub(super) fn local_date(time: Timestamp) -> String {
    TimeZone::system().to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}
