//! Small JSON files, each with the version of its format.

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The most bytes in a file. The longest possible game of Nim takes less than a tenth of it.
pub const MAX_BYTES: u64 = 16 << 20;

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
pub fn left_alone(file: &str) -> String {
    format!("{file} was left alone")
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
