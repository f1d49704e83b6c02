//! A position: the disks, and whose turn it is.

use std::fmt::{self, Write};
use std::ops::Not;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::{Move, Square, Squares};

/// A side: `'b'` or `'w'` on a board of characters. `!color` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Color {
    /// The side that moves first.
    Black,
    /// The side that moves second.
    White,
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl From<Color> for char {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => 'b',
            Color::White => 'w',
        }
    }
}

/// The error is the character that is neither `'b'` nor `'w'`.
impl TryFrom<char> for Color {
    type Error = char;

    fn try_from(mark: char) -> Result<Self, char> {
        match mark {
            'b' => Ok(Self::Black),
            'w' => Ok(Self::White),
            other => Err(other),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

/// The disks and the side to move. A pass is a move like any other, and is never implied.
///
/// As text it is the start of an OBF line: 64 squares from a1 to h8 (`X` black, `O` white, `-`
/// empty), a space, and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    to_move: Color,
}

impl Position {
    /// The usual start.
    pub const START: Self = Self {
        board: Board { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000 },
        to_move: Color::Black,
    };

    /// Any arrangement of disks, unless a square is in both sets.
    pub fn new(black: Squares, white: Squares, to_move: Color) -> Option<Self> {
        let board = Board { own: black.0, other: white.0 };
        let board = if to_move == Color::Black { board } else { board.pass() };
        (black.0 & white.0 == 0).then_some(Self { board, to_move })
    }

    /// Whose turn it is, even if they must pass.
    pub fn to_move(self) -> Color {
        self.to_move
    }

    /// One side's disks.
    #[inline]
    pub fn discs(self, color: Color) -> Squares {
        Squares(if color == self.to_move { self.board.own } else { self.board.other })
    }

    /// The empty squares.
    #[inline]
    pub fn empties(self) -> Squares {
        Squares(self.board.empty())
    }

    /// The squares where the side to move may play.
    pub fn moves(self) -> Squares {
        Squares(self.board.moves())
    }

    /// The disks that the side to move would flip from `square`: none if the move is illegal.
    #[inline]
    pub fn flips(self, square: Square) -> Squares {
        Squares(if self.empties().contains(square) { self.board.flips(square) } else { 0 })
    }

    /// Whether the side to move has no square to play, while the other side has one.
    pub fn must_pass(self) -> bool {
        self.board.moves() == 0 && self.board.pass().moves() != 0
    }

    /// Whether neither side can move.
    pub fn is_over(self) -> bool {
        self.board.moves() == 0 && self.board.pass().moves() == 0
    }

    /// The margin for the side to move if the game ended here, with empty squares to the winner.
    pub fn final_score(self) -> i32 {
        self.board.final_score()
    }

    /// The position after a move, or why the move is illegal.
    pub fn play(self, mv: Move) -> Result<Self, IllegalMove> {
        let board = match mv {
            Move::Pass if self.must_pass() => self.board.pass(),
            Move::Pass => return Err(self.refuse(IllegalMove::NeedlessPass(self.to_move))),
            Move::Place(square) if !self.empties().contains(square) => {
                return Err(self.refuse(IllegalMove::Occupied(square)));
            }
            Move::Place(square) => match self.board.flips(square) {
                0 => return Err(self.refuse(IllegalMove::FlipsNothing(square))),
                flips => self.board.play(square, flips),
            },
        };
        Ok(Self { board, to_move: !self.to_move })
    }

    /// The position after a disk is placed, if that is legal. It is much faster than
    /// [`play`](Self::play) where many games are replayed.
    #[inline(always)]
    pub fn place(self, square: Square) -> Option<Self> {
        let flips = self.board.flips(square);
        let is_legal = flips != 0 && self.empties().contains(square);
        is_legal.then(|| Self { board: self.board.play(square, flips), to_move: !self.to_move })
    }

    /// The position after the forced pass, if there is one; otherwise this position.
    #[must_use]
    pub fn after_forced_pass(self) -> Self {
        self.play(Move::Pass).unwrap_or(self)
    }

    fn refuse(self, reason: IllegalMove) -> IllegalMove {
        if self.is_over() { IllegalMove::GameOver } else { reason }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Squares(u64::MAX) {
            let has = |color| self.discs(color).contains(square);
            f.write_char(match (has(Color::Black), has(Color::White)) {
                (true, _) => 'X',
                (_, true) => 'O',
                _ => '-',
            })?;
        }
        f.write_str(if self.to_move == Color::Black { " X" } else { " O" })
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    /// Reads either case, `*` or `b` for black, `w` for white and `.` for empty. White space and
    /// everything from a `;` on are skipped.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.split_once(';').map_or(text, |(board, _)| board);
        let (mut black, mut white, mut len, mut last) = (0, 0, 0, None);
        for mark in text.chars().filter(|mark| !mark.is_whitespace()) {
            let bit = if len < 64 { 1 << len } else { 0 };
            len += 1;
            last = match mark.to_ascii_lowercase() {
                'x' | '*' | 'b' => Some(Color::Black),
                'o' | 'w' => Some(Color::White),
                '-' | '.' => None,
                _ => return Err(ParsePositionError::Mark { mark, place: len }),
            };
            black |= if last == Some(Color::Black) { bit } else { 0 };
            white |= if last == Some(Color::White) { bit } else { 0 };
        }
        if len != 65 {
            return Err(ParsePositionError::Length(len));
        }
        last.and_then(|to_move| Self::new(Squares(black), Squares(white), to_move))
            .ok_or(ParsePositionError::NoSide)
    }
}

/// Why a move can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The square holds a disk.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// A disk there would enclose none.
    #[error("{0} flips nothing")]
    FlipsNothing(Square),
    /// This side passed, but has a square to play.
    #[error("{0} has a move, and so can't pass")]
    NeedlessPass(Color),
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
}

/// Why text isn't a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// A character stands for no disk and no empty square.
    #[error("mark {place} is {mark:?}, not X, O or -")]
    Mark {
        /// The character.
        mark: char,
        /// Its place among the marks, from 1.
        place: usize,
    },
    /// The text has this many marks instead of 65.
    #[error("a position is 64 squares and the side to move, but this has {0} marks")]
    Length(usize),
    /// The last mark is that of an empty square.
    #[error("the side to move must be X or O")]
    NoSide,
}
