//! Reversi's board behind the interface that all games share.

use std::cmp::Ordering;

use parlour_reversi::{Move, Position, Square};

use super::{Color, InvalidMove, Reversi};
use crate::random::Random;
use crate::rules::Rules;
use crate::text::numbers;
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

impl Rules for Reversi {
    type Move = Move;

    fn start(_: &Setup, _: &mut Random) -> Result<Self, SetupError> {
        Ok(Self::new())
    }

    fn from_position(text: &str, _: &Setup) -> Result<Self, SetupError> {
        let text = text.split_once(';').map_or(text, |(position, _answers)| position);
        // A transcript has a digit in every move, and a board has none but for a slip.
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        if text.len() < 32 || digits > 4 {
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

    fn forced_pass(&self) -> Option<Move> {
        (!self.can_move(self.turn()) && self.can_move(!self.turn())).then_some(Move::Pass)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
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
            Err(reason) => Err(format!("{} {reason}", both_names(square((row, col))))),
        }
        .map_err(MoveError::Illegal)
    }

    fn play(&mut self, mv: Move) {
        match mv {
            Move::Place(at) => {
                self.set_disk(at.row(), at.col(), self.turn()).expect("the move is legal");
            }
            Move::Pass => self.pass(),
        }
    }

    fn split_moves(text: &str) -> Vec<String> {
        let text = text.to_ascii_lowercase().replace("pass", "pa");
        let is_gap = |c: char| c.is_whitespace() || ",-.".contains(c);
        // Moves may be numbered, and `--` for a pass can go as any pass can be left out.
        let runs = text.split(is_gap).filter(|run| !run.bytes().all(|byte| byte.is_ascii_digit()));
        let pairs = |run: &str| {
            let marks: Vec<_> = run.chars().collect();
            marks.chunks(2).map(String::from_iter).collect::<Vec<_>>()
        };
        runs.flat_map(pairs).collect()
    }

    fn tally(&self) -> Option<[u32; 2]> {
        Some([Color::Black, Color::White].map(|color| self.count(color) as u32))
    }
}
