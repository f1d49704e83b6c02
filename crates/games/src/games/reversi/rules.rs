//! Reversi's board behind the interface that all games share.

use std::cmp::Ordering;

use parlour_reversi::{Move, Position, Square};

use super::{Color, InvalidMove, Reversi};
use crate::interface::random::Random;
use crate::interface::reading::{numbers, words};
use crate::interface::rules::Rules;
use crate::{MoveError, Setup, SetupError, Side, Status, quote};

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::First,
            Color::White => Self::Second,
        }
    }
}

/// The square at a row and a column that are known to be on the board.
pub(super) fn square((row, col): (usize, usize)) -> Square {
    Square::new(row, col).expect("rows and columns run from 0 to 7")
}

/// A square as the console's board numbers it, and as everyone else names it: `2, 3 (d3)`.
pub(super) fn both_names(square: Square) -> String {
    format!("{}, {} ({square})", square.row(), square.col())
}

/// The row and column of `d3` or `2 3`, whether they are on the board or not.
fn read_coordinates(text: &str) -> Option<(i128, i128)> {
    if let Some(&[row, col]) = numbers(text).as_deref() {
        return Some((row, col));
    }
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
    let row: u8 = text[1..].parse().ok()?;
    Some((i128::from(row) - 1, i128::from(letter - b'a')))
}

impl Reversi {
    /// Reads a legal move. A refusal calls its square what `name` does.
    pub(super) fn read_naming(
        &self,
        text: &str,
        name: fn(Square) -> String,
    ) -> Result<Move, MoveError> {
        if text.parse() == Ok(Move::Pass) {
            let needless = || format!("{} has a valid move, and so can't pass", self.turn());
            return self.forced_pass().ok_or_else(|| MoveError::Illegal(needless()));
        }
        let (row, col) = read_coordinates(text)
            .ok_or_else(|| MoveError::unreadable(text, "two numbers, or a square such as d3"))?;
        let [row, col] = [row, col].map(|index| usize::try_from(index).unwrap_or(usize::MAX));
        match self.check(row, col, self.turn()) {
            Ok(_) => Ok(Move::Place(square((row, col)))),
            Err(off @ InvalidMove::OffBoard) => Err(format!("{} {off}", quote(text))),
            Err(reason) => Err(format!("{} {reason}", name(square((row, col))))),
        }
        .map_err(MoveError::Illegal)
    }

    fn forced_pass(&self) -> Option<Move> {
        (!self.can_move(self.turn()) && self.can_move(!self.turn())).then_some(Move::Pass)
    }
}

impl Rules for Reversi {
    type Move = Move;

    fn start(_: &Setup, _: &mut Random) -> Result<Self, SetupError> {
        Ok(Self::new())
    }

    fn from_position(text: &str, _: &Setup) -> Result<Self, SetupError> {
        if text.is_empty() || text.contains(|c: char| c.is_ascii_digit()) {
            return Self::new().after_moves(text);
        }
        text.parse::<Position>().map(Self::from).map_err(|it| SetupError::Position(it.to_string()))
    }

    fn position(&self) -> String {
        Position::from(self).to_string()
    }

    fn to_move(&self) -> Side {
        self.turn().into()
    }

    fn status(&self) -> Status {
        if self.can_move(self.turn()) || self.can_move(!self.turn()) {
            return Status::Turn(self.to_move());
        }
        match self.count(Color::Black).cmp(&self.count(Color::White)) {
            Ordering::Greater => Status::Won(Side::First),
            Ordering::Less => Status::Won(Side::Second),
            Ordering::Equal => Status::Drawn,
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.valid_moves(self.turn()).map(square).map(Move::Place).chain(self.forced_pass())
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_naming(text, |at| at.to_string())
    }

    fn play(&mut self, mv: Move) {
        match mv {
            Move::Place(at) => {
                self.set_disk(at.row(), at.col(), self.turn()).expect("the move is legal");
            }
            Move::Pass => self.pass(),
        }
    }

    fn split_moves(&self, text: &str) -> Result<Vec<String>, SetupError> {
        let (mut position, mut moves) = (Position::from(self), Vec::new());
        for word in words(text).flat_map(|word| word.split_inclusive(|c: char| c.is_ascii_digit()))
        {
            let mv = word.parse().ok();
            if position.must_pass() && mv != Some(Move::Pass) {
                moves.push(Move::Pass.to_string());
                position = position.after_forced_pass();
            }
            moves.push(word.into());
            // A bad move is for the replay to name.
            position = mv.and_then(|mv| position.play(mv).ok()).unwrap_or(position);
        }
        Ok(moves)
    }

    fn tally(&self) -> Option<[u32; 2]> {
        Some([Color::Black, Color::White].map(|color| self.count(color) as u32))
    }
}
