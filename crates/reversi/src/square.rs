//! Squares, sets of squares and moves.

use std::fmt;
use std::str::FromStr;

/// One of the 64 squares. Columns a-h run left to right, and rows 1-8 top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The square at a row and a column, both counted from 0, if it is on the board.
    pub const fn new(row: usize, col: usize) -> Option<Self> {
        if row < 8 && col < 8 { Some(Self((row * 8 + col) as u8)) } else { None }
    }

    /// The row, 0 to 7 from the top.
    pub const fn row(self) -> usize {
        self.0 as usize / 8
    }

    /// The column, 0 to 7 from the left.
    pub const fn col(self) -> usize {
        self.0 as usize % 8
    }

    /// The square's bit in a [`Squares`]: a1 is the lowest, then b1, and h8 the highest.
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The place in a table of 64. The remainder spares the bounds check.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 64
    }

    /// The lowest square of a set that isn't empty.
    pub(crate) const fn first(squares: u64) -> Self {
        Self(squares.trailing_zeros() as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.row() + 1)
    }
}

impl FromStr for Square {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.as_bytes() {
            [col @ (b'a'..=b'h' | b'A'..=b'H'), row @ b'1'..=b'8'] => {
                Ok(Self((row - b'1') * 8 + col.to_ascii_lowercase() - b'a'))
            }
            _ => Err(ParseMoveError(text.to_owned())),
        }
    }
}

/// A set of squares as a bitboard. It iterates from a1 to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub u64);

impl Squares {
    /// Whether the set holds this square.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::first(self.0);
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}

/// A turn: a disk placed, or a pass. As text, `f5` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Place a disk on this square.
    Place(Square),
    /// Give the turn away, which is legal only with no square to play.
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    /// Reads a square or a pass (`pass`, `pa`, `ps`, `--`), in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if ["pass", "pa", "ps", "--"].iter().any(|pass| text.eq_ignore_ascii_case(pass)) {
            return Ok(Self::Pass);
        }
        text.parse().map(Self::Place)
    }
}

/// Text that names no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square from a1 to h8")]
pub struct ParseMoveError(String);
