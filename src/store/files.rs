//! Small, versioned JSON files that are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

/// The format that is written. Every earlier one must stay readable.
pub const VERSION: u32 = 1;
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

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than {} MB", MAX_BYTES >> 20);
    // An editor may have added a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Header { version } = serde_json::from_slice(bytes).context("it is damaged")?;
    ensure!(version <= VERSION, "it is from a newer release (format version {version})");
    serde_json::from_slice(bytes).context("it is damaged")
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(value).expect("its keys are strings");
    bytes.push(b'\n');
    bytes
}

/// How an error about a file that can't be used begins.
pub fn left_alone(path: &Path) -> String {
    format!("{} was left alone", path.display())
}

/// A temporary file in `folder` that holds `bytes`, ready to be renamed into place.
///
/// It isn't synced. The rename is enough to survive a kill, and waiting for the disk would hold
/// up the drawing of every move.
pub fn stage(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    // Opened here, so that an error doesn't name a file that nobody has heard of.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}

/// Keeps other running copies from replacing a file in `folder`, until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file =
        File::options().write(true).create(true).truncate(false).open(folder.join(".lock"))?;
    // Some network file systems have no locks, and a small risk is better than no saves.
    let _ = file.lock();
    Ok(file)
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
