//! Game records: reading them in the formats that sites and programs use, and writing them.
//!
//! [`Reader`] streams the games of a file, and [`str::parse`] reads one game. Both have one
//! grammar, and tell the format of each record: a transcript as people paste it, a board, a link,
//! PGN, GGF, SGF, JSON, CSV or WTHOR. Every part of the input is used, is clearly not a move, or
//! is an error that names it.
//!
//! ```
//! use parlour_reversi::record::{Format, Record};
//!
//! let record: Record = "1. F5 D6 2. C3".parse()?;
//! assert_eq!(record.display(Format::Transcript).to_string(), "f5d6c3");
//!
//! let error = "f5 d6 a1".parse::<Record>().unwrap_err();
//! assert_eq!(error.to_string(), "move 3: a1 flips nothing");
//! # Ok::<(), parlour_reversi::record::ReadError>(())
//! ```

mod encoding;
mod error;
mod fen;
mod ggf;
mod json;
mod moves;
mod pgn;
mod reader;
mod sgf;
mod source;
mod stated;
mod strings;
mod table;
mod tags;
mod text;
mod transcript;
mod tree;
mod verdict;
mod wthor;

use std::fmt;

pub use encoding::decode_file;
use error::Fault;
pub use error::ReadError;
pub use reader::Reader;
pub use tags::{Score, Tags};

use crate::{Color, IllegalMove, Move, Position, Square};

/// The most bytes in one line of text, or in one game of GGF, SGF or JSON. A file may be of any
/// size.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// How many moves are imposed in a game of XOT.
const XOT_MOVES: usize = 8;

/// A game, finished or not, in which every move is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Who played, where and when.
    pub tags: Tags,
    start: Position,
    moves: Vec<Move>,
    position: Position,
    /// None until the record gives a count, so that a stated 0 can overrule what an event implies.
    imposed: Option<usize>,
    /// A result that is no plain score, kept until the players and the last board are known.
    worded_result: Option<Box<stated::Worded>>,
}

/// A format that records can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `f5d6c3`, with no passes and no tags. A set-up start comes first, as in OBF.
    Transcript,
    /// The Generic Game Format of GGS and NBoard, on one line.
    Ggf,
    /// Tags, then numbered moves. Games in one file need an empty line between them.
    Pgn,
    /// One object on one line.
    Json,
    /// The Smart Game Format on one line, with squares such as `f5`, as Edax and Cassio write it.
    Sgf,
    /// One row of a table, which needs [`Format::header`] above the first.
    Csv,
}

impl Format {
    /// The line that comes before the first game of a file, if the format has one.
    pub fn header(self) -> Option<&'static str> {
        (self == Self::Csv).then_some(table::HEADER)
    }
}

impl Record {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        let moves = Vec::with_capacity(64);
        Self {
            tags: Tags::default(),
            start,
            moves,
            position: start,
            imposed: None,
            worded_result: None,
        }
    }

    /// Adds a move. A forced pass before it may be left out. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let next = play_implying_pass(self.position, mv)?;
        if next.to_move() == self.position.to_move() {
            self.moves.push(Move::Pass);
        }
        self.moves.push(mv);
        self.position = next;
        Ok(())
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves, with passes written out. The last is a pass only if the source said so.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How many of the first [`moves`](Self::moves) the players didn't choose: 8 in a game of XOT.
    pub fn imposed(&self) -> usize {
        self.imposed.unwrap_or(0).min(self.moves.len())
    }

    /// Says how many of the first moves the players didn't choose.
    pub fn set_imposed(&mut self, moves: usize) {
        self.imposed = Some(moves).filter(|&moves| moves > 0);
    }

    /// The stated result, or else that of a finished board, with empty squares to the winner.
    pub fn result(&self) -> Option<Score> {
        self.tags.result.or_else(|| self.board_result())
    }

    /// The game as text, with no line break at its end.
    pub fn display(&self, format: Format) -> impl fmt::Display {
        fmt::from_fn(move |f| match format {
            Format::Transcript => transcript::write(self, f),
            Format::Ggf => ggf::write(self, f),
            Format::Pgn => pgn::write(self, f),
            Format::Json => json::write(self, f),
            Format::Sgf => sgf::write(self, f),
            Format::Csv => table::write(self, f),
        })
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        self.moves.iter().filter_map(|mv| match mv {
            Move::Place(square) => Some(*square),
            Move::Pass => None,
        })
    }

    fn disks(&self) -> Score {
        let count = |color| self.position.discs(color).len() as u8;
        Score { black: count(Color::Black), white: count(Color::White) }
    }

    fn board_result(&self) -> Option<Score> {
        let sign = if self.position.to_move() == Color::Black { 1 } else { -1 };
        Score::from_margin(sign * self.position.final_score()).filter(|_| self.position.is_over())
    }

    /// Changes the start of a game that has no moves yet.
    fn set_up(&mut self, start: Position) {
        (self.start, self.position) = (start, start);
    }

    /// Checks the side that a file gives the next move to. A forced pass may be left out.
    fn check_turn(&self, color: Color, mv: Move) -> Result<(), Fault> {
        let in_turn = color == self.position.to_move();
        if !in_turn && !self.position.moves().is_empty() {
            Err(self.fault(format!("{color} plays {mv}, but it is {}'s turn", !color)))
        } else if in_turn && mv != Move::Pass && self.position.must_pass() {
            Err(self.fault(format!("{color} plays {mv}, but must pass")))
        } else {
            Ok(())
        }
    }

    /// Adds a move of a file. Some programs write passes after the end, which mean nothing.
    fn read_move(&mut self, mv: Move) -> Result<(), Fault> {
        match self.play(mv) {
            Err(IllegalMove::GameOver) if mv == Move::Pass => Ok(()),
            Err(IllegalMove::GameOver) => Err(self.fault(format!("{mv} comes after the end"))),
            played => played.map_err(|illegal| self.fault(illegal)),
        }
    }

    /// A fault at the next move. Passes have no number.
    fn fault(&self, cause: impl fmt::Display) -> Fault {
        Fault::new(format!("move {}: {cause}", self.squares().count() + 1))
    }
}

fn play_implying_pass(position: Position, mv: Move) -> Result<Position, IllegalMove> {
    match position.play(mv) {
        Err(_) if position.must_pass() => position.after_forced_pass().play(mv),
        played => played,
    }
}
