//! Why a record can't be read.

use std::{fmt, io};

use parlour_games::{Kind, SetupError, quote};

use crate::{MAX_RECORD_BYTES, Repair};

/// A game or a file that can't be read. As text it gives the game, its line, the move and the
/// cause, and holds no control codes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    pub(crate) game: Option<usize>,
    /// Whether its line is enough to find it, as in a file with a game on each.
    pub(crate) is_a_line: bool,
    pub(crate) fault: Fault,
}

/// What a person must choose before a file can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Its [`Encoding`](crate::Encoding).
    Encoding,
    /// Which game it is of. These are the first two that it could be.
    Game(&'static Kind, &'static Kind),
}

impl ReadError {
    /// The number of the bad game, from 1, unless the fault is in the input as a whole.
    pub fn game(&self) -> Option<usize> {
        self.game
    }

    /// The line of the fault, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.fault.line
    }

    /// What is wrong, without the game and the line.
    pub fn cause(&self) -> &str {
        &self.fault.cause
    }

    /// The changes that would make a faulty scoresheet a legal game. None is ever made unasked.
    pub fn repairs(&self) -> &[Repair] {
        &self.fault.repairs
    }

    /// The choice that would let the file be read, if there is one.
    pub fn choice(&self) -> Option<Choice> {
        self.fault.choice
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.game, self.fault.line) {
            (Some(_), Some(line)) if self.is_a_line => write!(f, "line {line}: ")?,
            (Some(game), Some(line)) => write!(f, "line {line}: game {game}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.fault.cause)
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { game: None, is_a_line: false, fault }
    }
}

/// An error before the reader has given it the number of its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    cause: String,
    line: Option<usize>,
    choice: Option<Choice>,
    repairs: Box<[Repair]>,
}

/// The next record of a file, if there is one, and its line. Only the outer error ends the reading.
pub(crate) type Next<T> = Result<Option<(Result<T, Fault>, usize)>, Fault>;

impl Fault {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { cause: cause.to_string(), line: None, choice: None, repairs: Box::default() }
    }

    pub fn too_long() -> Self {
        Self::new(format!("it is longer than the limit of {} MiB", MAX_RECORD_BYTES >> 20))
    }

    pub fn board_size(size: impl fmt::Display) -> Self {
        Self::new(format!("the board is {size}x{size}, and only 8x8 is supported"))
    }

    pub fn variant(name: &str) -> Self {
        Self::new(format!("{} is not supported, only standard Reversi", quote(name)))
    }

    pub fn several() -> Self {
        Self::new("this holds several games, and only one is wanted")
    }

    pub fn other_game(found: &Kind, wanted: &Kind) -> Self {
        Self::new(format!("it is a game of {}, not of {}", found.name, wanted.name))
    }

    /// The same fault, on this line unless it already has one. Line 0 is none.
    pub fn on_line(self, line: usize) -> Self {
        Self { line: self.line.or((line > 0).then_some(line)), ..self }
    }

    /// The same fault without its line, which was counted within a cell or a string.
    pub fn nowhere(self) -> Self {
        Self { line: None, ..self }
    }

    /// The same fault, with more to say.
    pub fn and(self, remark: &str) -> Self {
        Self { cause: format!("{}; {remark}", self.cause), ..self }
    }

    pub fn mended_by(self, repairs: Vec<Repair>) -> Self {
        Self { repairs: repairs.into(), ..self }
    }

    pub fn for_want_of(self, choice: Choice) -> Self {
        Self { choice: Some(choice), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::new(format!("it can't be read: {error}"))
    }
}

impl From<SetupError> for Fault {
    fn from(error: SetupError) -> Self {
        Self::new(error)
    }
}

/// Why a word that stands where a move should isn't one.
pub(crate) fn not_a_move(word: &str) -> String {
    match word.as_bytes() {
        [col, b'1'..=b'9', ..] if col.is_ascii_alphabetic() => {
            format!("{} is not a square of the 8x8 board, a1 to h8", quote(word))
        }
        _ => format!("{} is not a move", quote(word)),
    }
}
