//! Why a record can't be read.

use std::{fmt, io};

use super::MAX_RECORD_BYTES;

/// A game or a file that can't be read. As text it gives the game, its line, the move and the
/// cause, and holds no control codes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    pub(super) game: Option<u64>,
    pub(super) fault: Fault,
}

impl ReadError {
    /// The number of the bad game, from 1, unless the fault is in the input as a whole.
    pub fn game(&self) -> Option<u64> {
        self.game
    }

    /// The line of the fault, if it has one.
    pub fn line(&self) -> Option<u64> {
        self.fault.line
    }

    /// What is wrong, without the game and the line.
    pub fn cause(&self) -> &str {
        &self.fault.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.fault.line) {
            (Some(game), Some(line)) => write!(f, "line {line}: game {game}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.fault.cause)
    }
}

/// An error before the reader has given it the number of its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    cause: String,
    line: Option<u64>,
}

impl Fault {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { cause: cause.to_string(), line: None }
    }

    pub fn too_long() -> Self {
        Self::new(format!("it is longer than the limit of {} MiB", MAX_RECORD_BYTES >> 20))
    }

    pub fn board_size(size: impl fmt::Display) -> Self {
        Self::new(format!("the board is {size}x{size}, and only 8x8 is supported"))
    }

    pub fn variant(name: &str) -> Self {
        Self::new(format!("{} is not supported, only standard Reversi", quoted(name)))
    }

    pub fn on_line(self, line: u64) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same fault, on this line unless it already has one.
    pub fn or_on_line(self, line: u64) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    /// The same fault, with more to say.
    pub fn and(self, remark: &str) -> Self {
        Self { cause: format!("{}; {remark}", self.cause), ..self }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self { game: None, fault: Fault::new(error) }
    }
}

/// An error about the file as a whole, after which nothing more can be read.
pub(super) fn bad_file(cause: impl fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

/// The start of some text from a file, fit to be shown in a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Why a word that stands where a move should isn't one.
pub(super) fn not_a_move(word: &str) -> String {
    match word.as_bytes() {
        [col, b'1'..=b'9', ..] if col.is_ascii_alphabetic() => {
            format!("{} is not a square of the 8x8 board, a1 to h8", quoted(word))
        }
        _ => format!("{} is not a move", quoted(word)),
    }
}
