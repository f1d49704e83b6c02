//! The rules of Tic-tac-toe.

use serde::{Deserialize, Serialize};

use crate::interface::random::Random;
use crate::interface::rules::Rules;
use crate::interface::text::join;
use crate::{MoveError, Setup, SetupError, Side, Status};

/// The lines that win. A cell, and so a move, is a number from 1 to 9 in reading order.
pub(super) const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct TicTacToe {
    marks: [Option<Side>; 9],
    played: Vec<u8>,
}

impl TicTacToe {
    /// Whose mark is in a cell.
    pub(super) fn at(&self, cell: u8) -> Option<Side> {
        self.marks[usize::from(cell - 1)]
    }

    pub(super) fn marks(&self) -> [Option<Side>; 9] {
        self.marks
    }

    /// The moves so far.
    pub(super) fn played(&self) -> &[u8] {
        &self.played
    }

    /// The line that won, if one has.
    pub(super) fn winning_line(&self) -> Option<[u8; 3]> {
        let last_mover = Some(!self.to_move());
        LINES.into_iter().find(|line| line.iter().all(|&cell| self.at(cell) == last_mover))
    }

    /// Whether a cell is in the line that won.
    pub(super) fn is_winning(&self, cell: u8) -> bool {
        self.winning_line().is_some_and(|line| line.contains(&cell))
    }
}

impl Rules for TicTacToe {
    type Move = u8;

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
        match self.winning_line() {
            Some(_) => Status::Won(!self.to_move()),
            None if self.played.len() == 9 => Status::Drawn,
            None => Status::Turn(self.to_move()),
        }
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        let goes_on = self.winning_line().is_none();
        (1..=9).filter(move |&cell| goes_on && self.at(cell).is_none())
    }

    fn read_move(&self, text: &str) -> Result<u8, MoveError> {
        match text.parse() {
            Ok(cell @ 1..=9) if self.at(cell).is_none() => Ok(cell),
            Ok(cell @ 1..=9) => Err(MoveError::Illegal(format!("cell {cell} is taken"))),
            _ => Err(MoveError::unreadable(text, "a cell from 1 to 9")),
        }
    }

    fn play(&mut self, cell: u8) {
        self.marks[usize::from(cell - 1)] = Some(self.to_move());
        self.played.push(cell);
    }
}
