//! The file of one game or study, which another running copy may be using too.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_games::Kind;

use super::{Store, files};

/// Where a game or a study is saved. By default it has no file yet.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    pub(super) started: Option<Timestamp>,
    /// The file, and what this copy of the program last saw in it.
    pub(super) file: Option<(PathBuf, Arc<[u8]>)>,
    /// Whether that is in an earlier format, which is kept until the game goes on.
    pub(super) is_old: bool,
}

impl Slot {
    pub(super) fn holding(path: PathBuf, bytes: Vec<u8>) -> Self {
        Self { file: Some((path, bytes.into())), ..Self::default() }
    }

    /// Its file, if that is still as this copy last saw it.
    pub(super) fn unchanged_file(&self) -> Option<&Path> {
        let (path, known) = self.file.as_ref()?;
        files::read(path).is_ok_and(|it| *it == **known).then_some(path)
    }

    pub fn is_new(&self) -> bool {
        self.file.is_none()
    }

    /// When its game was started, if that has been saved.
    pub fn date(&self) -> Option<String> {
        self.started.map(local_date)
    }

    /// The name of the file, without its extension.
    pub fn name(&self) -> Option<String> {
        Some(self.file.as_ref()?.0.file_stem()?.to_string_lossy().into())
    }
}

impl Store {
    /// Replaces a slot's file. If it has none, or another copy has changed it, a new one is made,
    /// so that both versions are kept.
    pub(super) fn write_file(
        &self,
        folder: &Path,
        game: &Kind,
        bytes: Vec<u8>,
        old: &Slot,
    ) -> io::Result<Slot> {
        let lock = files::lock(folder)?;
        let path = old.unchanged_file().map_or_else(|| folder.join(new_name(game)), PathBuf::from);
        lock.replace(&path, &bytes)?;
        self.syncing.add(path.clone());
        Ok(Slot::holding(path, bytes))
    }
}

pub(super) fn local_date(time: Timestamp) -> String {
    TimeZone::system().to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}

/// A name that sorts by time, and that no other file has.
fn new_name(game: &Kind) -> String {
    let now = Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
    format!("{now}-{}-{:08x}.json", game.id, rand::random::<u32>())
}
