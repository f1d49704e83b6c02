//! The board of characters, and what a disk does to it.

use std::cmp::Reverse;
use std::fmt;
use std::io::{self, Write};

use parlour_reversi::{Color, Position};
use serde::{Deserialize, Serialize};

const EMPTY: char = ' ';
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Why a disk can't be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidMove {
    /// The row or the column is past 7.
    #[error("is off the board")]
    OffBoard,
    /// The square holds a disk.
    #[error("is occupied")]
    Occupied,
    /// A disk there would enclose none.
    #[error("flips nothing")]
    FlipsNothing,
}

/// A game of Reversi. Rows and columns count from 0 at the top left.
///
/// ```
/// use parlour_games::reversi::{Color, InvalidMove, Reversi};
///
/// let mut game = Reversi::new();
/// assert_eq!(game.best_move(Color::Black), Some((2, 3, 1)));
/// assert_eq!(game.set_disk(0, 0, Color::Black), Err(InvalidMove::FlipsNothing));
/// assert_eq!(game.set_disk(2, 3, Color::Black), Ok(1));
/// assert_eq!((game.count(Color::Black), game.count(Color::White)), (4, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reversi {
    board: [[char; 8]; 8],
    turn: Color,
}

impl Reversi {
    /// A game at its start.
    pub fn new() -> Self {
        let mut board = [[EMPTY; 8]; 8];
        (board[3][3], board[3][4]) = ('w', 'b');
        (board[4][3], board[4][4]) = ('b', 'w');
        Self { board, turn: Color::Black }
    }

    /// Goes back to the start.
    pub fn reset_board(&mut self) {
        *self = Self::new();
    }

    /// Whose turn it is, even if they must pass.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The colour of the disk on a square, if that is on the board and holds one.
    pub fn disk(&self, row: usize, col: usize) -> Option<Color> {
        Color::try_from(*self.board.get(row)?.get(col)?).ok()
    }

    /// The disks of one colour.
    pub fn count(&self, color: Color) -> usize {
        self.board.as_flattened().iter().filter(|&&mark| mark == char::from(color)).count()
    }

    /// Places a disk, flips what it encloses, and gives the turn to the other colour. Returns how
    /// many disks were flipped. An illegal move changes nothing.
    pub fn set_disk(&mut self, row: usize, col: usize, color: Color) -> Result<usize, InvalidMove> {
        let flips = self.check(row, col, color)?;
        for direction in DIRECTIONS {
            let enclosed = self.enclosed(row, col, direction, color);
            for (row, col) in ray(row, col, direction).take(enclosed) {
                self.board[row][col] = color.into();
            }
        }
        self.board[row][col] = color.into();
        self.turn = !color;
        Ok(flips)
    }

    /// How many disks a move would flip: 0 if it is illegal.
    pub fn result_of_move(&self, row: usize, col: usize, color: Color) -> usize {
        self.check(row, col, color).unwrap_or(0)
    }

    /// The row and column of each valid move, in reading order.
    pub fn valid_moves(&self, color: Color) -> impl Iterator<Item = (usize, usize)> {
        squares().filter(move |&(row, col)| self.result_of_move(row, col, color) > 0)
    }

    /// The row, the column and the disks flipped of the greedy move, if there is a move: the one
    /// that flips the most. Ties go to the lowest row, and then the lowest column.
    pub fn best_move(&self, color: Color) -> Option<(usize, usize, usize)> {
        self.valid_moves(color)
            .map(|(row, col)| (row, col, self.result_of_move(row, col, color)))
            .min_by_key(|&(row, col, flips)| (Reverse(flips), row, col))
    }

    /// Writes the board, with an `x` on each valid move of the side whose turn it is.
    pub fn print_board(&self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        writeln!(out, "{self}")
    }

    /// Gives the turn away.
    pub(super) fn pass(&mut self) {
        self.turn = !self.turn;
    }

    pub(super) fn can_move(&self, color: Color) -> bool {
        self.valid_moves(color).next().is_some()
    }

    /// How many disks a move would flip, or why it is illegal.
    pub(super) fn check(&self, row: usize, col: usize, color: Color) -> Result<usize, InvalidMove> {
        if row >= 8 || col >= 8 {
            return Err(InvalidMove::OffBoard);
        }
        if self.board[row][col] != EMPTY {
            return Err(InvalidMove::Occupied);
        }
        match DIRECTIONS.iter().map(|&direction| self.enclosed(row, col, direction, color)).sum() {
            0 => Err(InvalidMove::FlipsNothing),
            flips => Ok(flips),
        }
    }

    /// How many of the other colour's disks lie in an unbroken line from a square to one of ours.
    fn enclosed(&self, row: usize, col: usize, direction: (isize, isize), color: Color) -> usize {
        for (between, (row, col)) in ray(row, col, direction).enumerate() {
            match self.board[row][col] {
                EMPTY => break,
                mark if mark == char::from(color) => return between,
                _ => {}
            }
        }
        0
    }
}

/// Every square's row and column, in reading order.
pub(super) fn squares() -> impl Iterator<Item = (usize, usize)> {
    (0..64).map(|index| (index / 8, index % 8))
}

/// The squares from one to the edge in a direction, without that one.
fn ray(
    mut row: usize,
    mut col: usize,
    (down, right): (isize, isize),
) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
        (row < 8 && col < 8).then_some((row, col))
    })
}

impl Default for Reversi {
    fn default() -> Self {
        Self::new()
    }
}

/// The board as [`print_board`](Reversi::print_board) writes it, without the last line break.
impl fmt::Display for Reversi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RULE: &str = "  +---+---+---+---+---+---+---+---+";
        write!(f, "    0   1   2   3   4   5   6   7\n{RULE}")?;
        for (row, marks) in self.board.iter().enumerate() {
            write!(f, "\n{row} |")?;
            for (col, &mark) in marks.iter().enumerate() {
                let is_valid = self.result_of_move(row, col, self.turn) > 0;
                write!(f, " {} |", if is_valid { 'x' } else { mark })?;
            }
            write!(f, "\n{RULE}")?;
        }
        Ok(())
    }
}

impl From<Position> for Reversi {
    fn from(position: Position) -> Self {
        let mut game = Self { board: [[EMPTY; 8]; 8], turn: position.to_move() };
        for color in [Color::Black, Color::White] {
            for square in position.discs(color) {
                game.board[square.row()][square.col()] = color.into();
            }
        }
        game
    }
}

impl From<&Reversi> for Position {
    fn from(game: &Reversi) -> Self {
        let [black, white] = [Color::Black, Color::White].map(|color| {
            let own = squares().filter(|&(row, col)| game.disk(row, col) == Some(color));
            parlour_reversi::Squares(own.map(|(row, col)| 1 << (row * 8 + col)).sum())
        });

        Self::new(black, white, game.turn).expect("a square holds one disk")
    }
}
