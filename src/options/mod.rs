//! Options that several commands share.

mod filter;
mod play;
mod variant;

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::thread::available_parallelism;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command, value_parser};
use parlour_games::{GAMES, Kind, Resources, quote};

pub use self::filter::FilterArgs;
pub use self::play::{PlayCommand, starting_at};
pub use self::variant::{RuleArgs, VariantArgs};

const MAX_THREADS: i64 = 256;
const MAX_HASH_MB: i64 = 65_536;

/// Wrong usage that only shows after parsing. It ends the program with status 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Usage {}

impl Usage {
    /// What to say of an argument that should have been a game, or with `may_be_file`, a file.
    pub fn no_game(argument: &Path, may_be_file: bool) -> Self {
        let ids: Vec<_> = GAMES.iter().map(|game| game.id).collect();
        let other = if may_be_file { "neither a file nor" } else { "not" };
        let argument = quote(&argument.to_string_lossy());
        Self(format!("{argument} is {other} a game ({})", ids.join(", ")))
    }
}

/// Reads GAME: its id, which is what the help lists, or any other of its names.
#[derive(Clone)]
pub struct GameParser;

impl TypedValueParser for GameParser {
    type Value = &'static Kind;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let id = text.to_str().and_then(Kind::named).map_or(text, |game| game.id.as_ref());
        let ids = PossibleValuesParser::new(GAMES.iter().map(|game| game.id));
        ids.parse_ref(command, arg, id)
            .map(|id| Kind::named(&id).expect("the id is from the registry"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GAMES.iter().map(|game| PossibleValue::new(game.id))))
    }
}

#[derive(Args, Clone, Copy, Default)]
pub struct SearchArgs {
    /// Search with this many threads, up to 256 [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_THREADS))]
    threads: Option<u32>,

    /// Remember positions in this many megabytes, up to 65536 [default: what suits the job]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..=MAX_HASH_MB))]
    hash: Option<u32>,
}

/// How many threads can run at once.
pub fn cores() -> usize {
    available_parallelism().map_or(1, usize::from)
}

impl SearchArgs {
    pub fn threads(self) -> usize {
        self.threads.map_or_else(cores, |threads| threads as usize)
    }

    /// Takes from the other whatever wasn't given.
    pub fn or(self, other: Self) -> Self {
        Self { threads: self.threads.or(other.threads), hash: self.hash.or(other.hash) }
    }

    pub fn resources(self) -> Resources {
        let resources = Resources::default().threads(self.threads());
        self.hash.map_or(resources, |mb| resources.hash_mb(mb as usize))
    }
}
