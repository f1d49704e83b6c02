//! The rules of Connect Four.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::interface::random::Random;
use crate::interface::rules::Rules;
use crate::interface::text::join;
use crate::{MoveError, Setup, SetupError, Side, Spot, Status};

pub(super) const ROWS: usize = 6;
pub(super) const COLUMNS: usize = 7;

/// A move: a column, counted from 0, and written from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Column(pub(super) usize);

impl Column {
    /// The column that is written as this number.
    pub(super) fn numbered(number: u8) -> Self {
        Self(usize::from(number - 1))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct ConnectFour {
    /// Row 0 is the top.
    grid: [[Option<Side>; COLUMNS]; ROWS],
    played: Vec<Column>,
    winning_line: Vec<Spot>,
}

impl ConnectFour {
    /// Whose counter is at a spot, if that is on the board and holds one.
    pub(super) fn at(&self, spot: Spot) -> Option<Side> {
        *self.grid.get(spot.row)?.get(spot.col)?
    }

    /// The moves so far.
    pub(super) fn played(&self) -> &[Column] {
        &self.played
    }

    /// The four or more counters that won, from one end to the other. Empty if nobody has won.
    pub(super) fn winning_line(&self) -> &[Spot] {
        &self.winning_line
    }

    /// Where a counter dropped in this column lands, unless it is full.
    pub(super) fn landing(&self, Column(col): Column) -> Option<Spot> {
        (0..ROWS).rev().map(|row| Spot { row, col }).find(|&spot| self.at(spot).is_none())
    }

    /// Whether a cell is empty, and would make four for `side`.
    pub(super) fn is_threat(&self, spot: Spot, side: Side) -> bool {
        self.at(spot).is_none() && self.line_through(spot, side).is_some()
    }

    /// The line of four or more that a counter of `side` at `spot` would be in, if any.
    pub(super) fn line_through(&self, spot: Spot, side: Side) -> Option<Vec<Spot>> {
        [(0, 1), (1, 0), (1, 1), (-1, 1)].into_iter().find_map(|(down, right)| {
            let along = |steps: isize| Spot {
                row: spot.row.wrapping_add_signed(down * steps),
                col: spot.col.wrapping_add_signed(right * steps),
            };
            let run = |way: isize| {
                (1..).take_while(|steps| self.at(along(way * steps)) == Some(side)).count() as isize
            };
            let (back, forth) = (run(-1), run(1));
            (back + 1 + forth >= 4).then(|| (-back..=forth).map(along).collect())
        })
    }
}

impl Rules for ConnectFour {
    type Move = Column;

    fn start(_: &Setup, _: &mut Random) -> Result<Self, SetupError> {
        Ok(Self::default())
    }

    fn from_position(text: &str, _: &Setup) -> Result<Self, SetupError> {
        Self::default().after_moves(text)
    }

    fn position(&self) -> String {
        join(&self.played, "")
    }

    fn to_move(&self) -> Side {
        Side::BOTH[self.played.len() % 2]
    }

    fn status(&self) -> Status {
        if !self.winning_line.is_empty() {
            Status::Won(!self.to_move())
        } else if self.played.len() == ROWS * COLUMNS {
            Status::Drawn
        } else {
            Status::Turn(self.to_move())
        }
    }

    fn moves(&self) -> impl Iterator<Item = Column> {
        let is_open = |&column: &Column| self.landing(column).is_some();
        (0..COLUMNS).map(Column).filter(is_open).filter(|_| self.winning_line.is_empty())
    }

    fn read_move(&self, text: &str) -> Result<Column, MoveError> {
        let Ok(number @ 1..=COLUMNS) = text.parse() else {
            return Err(MoveError::unreadable(text, "a column from 1 to 7"));
        };
        let column = Column(number - 1);
        match self.landing(column) {
            Some(_) => Ok(column),
            None => Err(MoveError::Illegal(format!("column {column} is full"))),
        }
    }

    fn play(&mut self, column: Column) {
        let (side, spot) = (self.to_move(), self.landing(column).expect("the move is legal"));
        self.grid[spot.row][spot.col] = Some(side);
        self.winning_line = self.line_through(spot, side).unwrap_or_default();
        self.played.push(column);
    }
}
