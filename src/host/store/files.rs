//! Small, versioned JSON files that are replaced whole or not at all.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Where a file is written before it is renamed into place. Only the holder of the folder's lock
/// uses it, so one that a kill left behind goes with the next save.
pub const STAGE: &str = ".saving.tmp";
/// The most bytes in a file. The longest possible game of Nim takes less than a tenth of it.
const MAX_BYTES: u64 = 16 << 20;

/// A file's bytes, as far as [`decode`] needs them.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?)
}

pub fn read_from(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file of a format whose versions go up to `latest`.
pub fn decode<T: DeserializeOwned>(bytes: &[u8], latest: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than {} MB", MAX_BYTES >> 20);
    // An editor may have added a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Header { version } = serde_json::from_slice(bytes).context("it is damaged")?;
    ensure!(version <= latest, "it is from a newer release (format version {version})");
    serde_json::from_slice(bytes).context("it is damaged")
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(value).expect("its keys are strings");
    bytes.push(b'\n');
    bytes
}

/// Whether a file that begins with this text has a version and these keys.
pub fn has_keys(head: &str, keys: &[&str]) -> bool {
    head.contains('{')
        && ["version"].iter().chain(keys).all(|key| head.contains(&format!("\"{key}\"")))
}

/// How an error about a file that can't be used begins.
pub fn left_alone(path: &Path) -> String {
    format!("{} was left alone", path.display())
}

/// The right to replace files in a folder, which other running copies wait for.
pub struct Lock {
    _file: File,
    stage: PathBuf,
}

pub fn lock(folder: &Path) -> io::Result<Lock> {
    make_folder(folder)?;
    let file = open_private(&folder.join(".lock"))?;
    // Some network file systems have no locks, and a small risk is better than no saves.
    let stage = match file.lock() {
        Ok(()) => STAGE.into(),
        Err(_) => format!(".tmp{:08x}", rand::random::<u32>()),
    };
    tidy(folder);
    Ok(Lock { _file: file, stage: folder.join(stage) })
}

impl Lock {
    pub fn folder(&self) -> &Path {
        self.stage.parent().expect("it is in the folder")
    }

    /// Replaces a file whole or not at all, and returns once that is on the disk.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let replace = || {
            // One that a kill left may be open to others.
            let _ = fs::remove_file(&self.stage);
            let mut file = open_private(&self.stage)?;
            file.write_all(bytes)?;
            // Otherwise a power cut could leave the new name on a file with nothing in it.
            file.sync_all()?;
            fs::rename(&self.stage, self.folder().join(name))
        };
        replace().inspect_err(|_| drop(fs::remove_file(&self.stage)))?;
        sync_folder(self.folder());
        Ok(())
    }
}

/// Makes a folder that only its owner can look into, and any that lead to it.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let new = folder.ancestors().take_while(|it| !it.exists()).count();
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)?;
    folder.ancestors().skip(1).take(new).for_each(sync_folder);
    Ok(())
}

/// Opens a file for writing. A new one is for its owner alone.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create(true).truncate(false).open(path)
}

/// Some file systems can't, nor can Windows. The names in it are then as safe as they can be.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes, once a run, the locks and the half-written files that a kill left.
fn tidy(folder: &Path) {
    /// No save takes this long, so an older file is not one that is being written.
    const AGE: Duration = Duration::from_secs(60);
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        super::claim::Claim::tidy(folder);
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for entry in entries.filter(|it| it.file_name().as_encoded_bytes().starts_with(b".tmp")) {
            let modified = entry.metadata().and_then(|it| it.modified());
            if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > AGE)) {
                let _ = fs::remove_file(entry.path());
            }
        }
    });
}

/// Keeps a pair of players in a file as text: `human`, or a level.
pub mod players {
    use parlour_games::Player;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    pub fn serialize<S: Serializer>(players: &[Player; 2], out: S) -> Result<S::Ok, S::Error> {
        players.map(|player| player.to_string()).serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<[Player; 2], D::Error> {
        let [first, second] = <[String; 2]>::deserialize(from)?.map(|text| text.parse());
        Ok([first.map_err(de::Error::custom)?, second.map_err(de::Error::custom)?])
    }
}
