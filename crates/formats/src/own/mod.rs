//! The files that parlour itself keeps: saved games and studies. Each is JSON with a version, and
//! every earlier version must stay readable.

mod save;
mod study;

use jiff::tz::TimeZone;
use parlour_games::{Game, Kind, Side, Status, quote};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::save::Save;
pub use self::study::{read_study, write_study};
use crate::ReadError;
use crate::error::Fault;
use crate::source::Source;

/// The most bytes in such a file.
pub const MAX_BYTES: usize = 16 << 20;

/// Who won a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// The side that moves first.
    First,
    /// The other.
    Second,
    /// Neither.
    Draw,
}

impl Winner {
    fn of(status: Status) -> Option<Self> {
        match status {
            Status::Turn(_) => None,
            Status::Won(Side::First) => Some(Self::First),
            Status::Won(Side::Second) => Some(Self::Second),
            Status::Drawn => Some(Self::Draw),
        }
    }

    /// The side, unless it was a draw.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.get(self as usize).copied()
    }
}

/// Reads a file of a format whose versions go up to `latest`.
pub fn decode<T: DeserializeOwned>(bytes: &[u8], latest: u32) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    if bytes.len() > MAX_BYTES {
        return Err(Fault::new(format!("it is larger than {} MB", MAX_BYTES >> 20)).into());
    }
    // An editor may have added a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Header { version } = serde_json::from_slice(bytes).map_err(damaged)?;
    if version > latest {
        return Err(
            Fault::new(format!("it is from a newer release (format version {version})")).into()
        );
    }
    serde_json::from_slice(bytes).map_err(damaged)
}

/// The bytes of such a file.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec_pretty(value).expect("its keys are strings");
    bytes.push(b'\n');
    bytes
}

/// Two players as they are stored, for serde's `with`.
pub mod players {
    use parlour_games::Player;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    /// Writes them.
    pub fn serialize<S: Serializer>(players: &[Player; 2], out: S) -> Result<S::Ok, S::Error> {
        players.map(|player| player.to_string()).serialize(out)
    }

    /// Reads them.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<[Player; 2], D::Error> {
        let [first, second] = <[String; 2]>::deserialize(from)?.map(|text| text.parse());
        Ok([first.map_err(de::Error::custom)?, second.map_err(de::Error::custom)?])
    }
}

/// Whether a file that begins with this text is one of ours.
pub(crate) fn begins(start: &str) -> bool {
    has_keys(start, ["version", "game", "options"]) || is_study(start)
}

fn is_study(start: &str) -> bool {
    has_keys(start, ["version", "study", "start"])
}

fn has_keys(start: &str, keys: [&str; 3]) -> bool {
    start.trim_start().starts_with('{')
        && keys.iter().all(|key| start.contains(&format!("\"{key}\"")))
}

/// The game of a file that [`begins`] as ours do.
pub(crate) fn read(source: &mut Source, zone: &TimeZone) -> Result<Game, Fault> {
    let text = source.window(MAX_BYTES)?;
    let game = match is_study(text) {
        true => read_study(text.as_bytes()).map(|it| it.0),
        false => Save::decode(text.as_bytes()).and_then(|save| save.replay(zone)),
    };
    let len = text.len();
    source.consume(len)?;
    game.map_err(|error| error.fault)
}

fn kind_named(id: &str) -> Result<&'static Kind, Fault> {
    Kind::named(id).ok_or_else(|| Fault::new(format!("its game, {}, is unknown", quote(id))))
}

fn damaged(cause: impl std::fmt::Display) -> ReadError {
    Fault::new(format!("it is damaged: {cause}")).into()
}

fn check(holds: bool, cause: &str) -> Result<(), Fault> {
    holds.then_some(()).ok_or_else(|| Fault::new(cause))
}

fn control(clock: Option<&str>) -> Result<Option<parlour_games::clock::TimeControl>, Fault> {
    clock.map(str::parse).transpose().map_err(|cause| Fault::new(format!("its clock: {cause}")))
}
