//! Games as files and pastes: one reader and one writer for each [`Format`].
//!
//! Reading is a pipe. Bytes become text, each record's format is told, the record is parsed, and
//! its moves are replayed into a [`Game`](parlour_games::Game). Every part of the input is used, is
//! clearly not a move, or is an error that names it. What a file says and we don't understand is
//! kept, and written back.
//!
//! A [`Reader`] streams the games of a file, and [`Positions`] where each ends. [`read_game`] and
//! [`read_position`] take what a person types or pastes. This crate opens no file.
//!
//! ```
//! use parlour_formats::{Format, Options, Reader};
//!
//! let mut games = Reader::new("1. F5 D6 {the usual reply} 2. C3\n\nf5 d6 a1".as_bytes(), &Options::default())?;
//! let game = games.next().expect("there are two")?.game;
//! assert_eq!(Format::Transcript.write(&game)?, "f5d6c3");
//! assert!(Format::Sgf.write(&game)?.ends_with(";W[d6]C[the usual reply];B[c3])"));
//!
//! let error = games.next().expect("there are two").unwrap_err();
//! assert_eq!(error.to_string(), "line 3: game 2: move 3: a1 flips nothing");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod about;
mod asides;
mod date;
mod encoding;
mod error;
mod fen;
mod format;
mod grid;
mod json;
mod moves;
mod others;
mod outcome;
pub mod own;
mod pgn;
mod positions;
mod reader;
mod record;
mod sgf;
mod source;
mod stated;
mod strings;
mod table;
mod text;
mod time;
mod transcript;
mod typed;
mod verdict;
mod which_game;
mod wthor;

pub use about::imposed_by_event;
pub use date::Date;
pub use encoding::Encoding;
pub use error::{Choice, ReadError};
pub use format::{Format, Unfit, Writer};
pub use grid::{Repair, Scoresheet};
pub use outcome::disks_of;
pub use positions::{PAUSE, Positions, Problem};
pub use reader::{Entry, Options, Reader};
pub use typed::{read_game, read_moves, read_position};

/// The most bytes in one line of Reversi, or in one game of GGF, SGF or JSON. A file may be of any
/// size.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// The same in the other games: room for three million rows of Nim.
const MAX_LINE_BYTES: usize = 64 << 20;
