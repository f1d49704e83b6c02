//! The file of one game or study. Only one window at a time may go on with it.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_games::Kind;

use super::{Claim, Refused, Store};

/// A folder of files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Games,
    Studies,
}

/// Where a game or a study is saved. It is [taken up](Store::take_up) before anything is saved in it.
#[derive(Clone, Debug)]
pub struct Slot {
    pub(super) shelf: Shelf,
    /// Its file's name, without the extension. A new slot has none until it is taken up.
    pub(super) name: String,
    /// What this window last saw in that file, once there is one.
    pub(super) seen: Option<Arc<[u8]>>,
    pub(super) claim: Option<Claim>,
    /// When its game was started.
    pub(super) started: Timestamp,
    /// Whether its study is only of lines that were tried, and that nobody has asked to keep.
    pub is_tried: bool,
}

impl Shelf {
    pub(crate) const fn folder(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Studies => "studies",
        }
    }

    pub(super) fn file(self, name: &str) -> String {
        format!("{}/{name}.json", self.folder())
    }
}

impl Slot {
    /// One that has no file yet.
    pub fn new(shelf: Shelf) -> Self {
        Self::named(shelf, String::new())
    }

    /// One that may have a file already, which is read when it is taken up.
    pub fn named(shelf: Shelf, name: String) -> Self {
        let (seen, claim, started) = Default::default();
        Self { shelf, name, seen, claim, started, is_tried: true }
    }

    /// The name of its file, once it has one.
    pub fn name(&self) -> Option<&str> {
        self.seen.as_ref().map(|_| &*self.name)
    }

    /// When its game was started, as the clocks of a time zone had it.
    pub fn date(&self, zone: &TimeZone) -> String {
        local_date(self.started, zone)
    }

    pub(super) fn file(&self) -> String {
        self.shelf.file(&self.name)
    }
}

impl Store {
    /// A name that sorts by time, and that no other file has.
    pub(super) fn new_name(&self, kind: &Kind) -> String {
        let now = self.clock.now().strftime("%Y%m%d-%H%M%S-%6f");
        format!("{now}-{}-{:08x}", kind.id, self.clock.seed() as u32)
    }

    /// Keeps other windows from a slot, and returns the bytes of its file if one of them has
    /// changed that meanwhile.
    pub(super) fn claim(&self, slot: &mut Slot) -> Result<Option<Vec<u8>>> {
        let file = slot.file();
        let Some(disk) = self.own.disk.as_ref().filter(|disk| disk.has(&file)) else {
            return Ok(None);
        };
        slot.claim = match disk.claim(&file, true) {
            Err(Refused::Taken) => {
                let noun = if slot.shelf == Shelf::Games { "game" } else { "study" };
                bail!("this {noun} is open in another window or tab, so close it there first")
            }
            claim => claim.ok(),
        };
        let bytes = self.bytes(&file)?;
        // What this window couldn't save mustn't give way to what another could.
        let is_news = slot.seen.as_deref() != Some(&bytes) && !self.owes(slot);
        Ok(is_news.then_some(bytes))
    }

    /// Replaces a slot's file. If something else has changed that in spite of the claim, a new
    /// file is made, so that both versions are kept.
    pub(super) fn write_file(&self, slot: &mut Slot, kind: &Kind, bytes: Vec<u8>) -> Result<()> {
        let (disk, folder) = (self.disk()?, slot.shelf.folder());
        loop {
            let claim = slot.claim.take().map_or_else(|| disk.claim(&slot.file(), false), Ok);
            if !matches!(claim, Err(Refused::Taken)) {
                slot.claim = claim.ok();
                let replaced = disk.replace(&slot.file(), slot.seen.as_deref(), &bytes);
                if replaced.with_context(|| disk.describe(folder))? {
                    slot.seen = Some(bytes.into());
                    return Ok(());
                }
            }
            (slot.name, slot.seen, slot.claim) = (self.new_name(kind), None, None);
        }
    }
}

pub(super) fn local_date(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}
