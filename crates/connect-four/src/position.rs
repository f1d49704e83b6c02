//! Positions, and the rules that lead from one to the next.

use std::str::FromStr;

use crate::bits::{self, BOARD, COLUMNS};

/// A position that a game can reach. The default is the empty board.
///
/// Columns are numbered 1 to 7. As text, a position is the columns played so far: `4453`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The stones of the player to move.
    pub(crate) own: u64,
    pub(crate) filled: u64,
}

/// Why a stone can't be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The column isn't one of 1 to 7.
    #[error("there is no column {0}; the columns are 1 to 7")]
    NoSuchColumn(u8),
    /// The column holds six stones.
    #[error("column {0} is full")]
    ColumnFull(u8),
    /// A player has four in a row, or the board is full.
    #[error("the game is over")]
    GameOver,
}

/// Why a text isn't a position. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// A character isn't a digit.
    #[error("move {0}: {1:?} is not a column")]
    NotAColumn(usize, char),
    /// A move breaks the rules.
    #[error("move {0}: {1}")]
    Illegal(usize, IllegalMove),
}

impl Position {
    /// The position after the mover drops a stone in `column`.
    pub fn play(self, column: u8) -> Result<Self, IllegalMove> {
        if !(1..=COLUMNS as u8).contains(&column) {
            return Err(IllegalMove::NoSuchColumn(column));
        } else if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        match bits::playable(self.filled) & bits::column(usize::from(column - 1)) {
            0 => Err(IllegalMove::ColumnFull(column)),
            cell => Ok(self.with(cell)),
        }
    }

    /// The legal moves, from the centre outwards, each with the position that it leads to.
    pub fn moves(self) -> impl Iterator<Item = (u8, Self)> {
        [4, 3, 5, 2, 6, 1, 7]
            .into_iter()
            .filter_map(move |column| Some((column, self.play(column).ok()?)))
    }

    /// How many stones have been played.
    pub fn stones(self) -> u32 {
        self.filled.count_ones()
    }

    /// Whether the last move made four in a row or filled the board.
    pub fn is_over(self) -> bool {
        self.is_lost() || self.filled == BOARD
    }

    pub(crate) fn is_lost(self) -> bool {
        bits::in_lines(self.other()) != 0
    }

    /// The stones of the player who has just moved.
    pub(crate) fn other(self) -> u64 {
        self.own ^ self.filled
    }

    pub(crate) fn with(self, cell: u64) -> Self {
        Self { own: self.other(), filled: self.filled | cell }
    }

    pub(crate) fn mirror(self) -> Self {
        Self { own: bits::mirror(self.own), filled: bits::mirror(self.filled) }
    }

    /// The cells that win the game for the mover now.
    pub(crate) fn winning_moves(self) -> u64 {
        bits::threats(self.own, self.filled) & bits::playable(self.filled)
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (1..).zip(text.chars()).try_fold(Self::default(), |position, (number, symbol)| {
            let column =
                symbol.to_digit(10).ok_or(ParsePositionError::NotAColumn(number, symbol))?;
            position.play(column as u8).map_err(|cause| ParsePositionError::Illegal(number, cause))
        })
    }
}
