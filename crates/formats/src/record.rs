//! A game of Reversi while it is being read.

use std::fmt;

use parlour_games::reversi::{Transcript, side_of};
use parlour_games::{Manner, Outcome};
use parlour_reversi::{Color, IllegalMove, Move, Position, Square};

use crate::Entry;
use crate::about::About;
use crate::asides::of_pass;
use crate::error::{Fault, not_a_move};
use crate::moves::one_move;
use crate::outcome::manner_in;
use crate::pgn::movetext::leading_glyph;

#[derive(Clone, Debug)]
pub(crate) struct Record {
    line: Transcript,
    /// How many moves it has, passes aside.
    length: usize,
    /// Whether a side has given up in place of a move.
    is_given_up: bool,
    pub about: Box<About>,
}

impl Record {
    pub fn new(start: Position) -> Self {
        Self { line: Transcript::new(start), length: 0, is_given_up: false, about: Box::default() }
    }

    pub fn start(&self) -> Position {
        self.line.start()
    }

    /// The moves, with passes written out. The last is a pass only if the source said so.
    pub fn moves(&self) -> &[Move] {
        self.line.moves()
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        self.line.position()
    }

    /// Whether no move can follow.
    pub fn is_over(&self) -> bool {
        self.is_given_up || self.position().is_over()
    }

    pub fn ends_with_pass(&self) -> bool {
        self.moves().last() == Some(&Move::Pass)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.moves().iter().filter_map(|mv| match mv {
            Move::Place(square) => Some(*square),
            Move::Pass => None,
        })
    }

    /// Changes the start of a game that has no moves yet.
    pub fn set_up(&mut self, start: Position) {
        self.line = Transcript::new(start);
    }

    /// Checks the side that a file gives the next move to. A forced pass may be left out.
    pub fn check_turn(&self, color: Color, mv: Move) -> Result<(), Fault> {
        let position = self.position();
        if color != position.to_move() && !position.moves().is_empty() {
            Err(self.fault(format!("{color} plays {mv}, but it is {}'s turn", !color)))
        } else if let Move::Place(square) = mv
            && color == position.to_move()
            && position.flips(square).is_empty()
            && position.must_pass()
        {
            Err(self.fault(format!("{color} plays {mv}, but must pass")))
        } else {
            Ok(())
        }
    }

    /// Adds a move. Some programs write passes after the end, which mean nothing.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), Fault> {
        let played = if self.is_given_up { Err(IllegalMove::GameOver) } else { self.line.play(mv) };
        match played {
            Ok(()) => self.length += usize::from(mv != Move::Pass),
            Err(IllegalMove::GameOver) if mv == Move::Pass => {}
            Err(IllegalMove::GameOver) => {
                return Err(self.fault(format!("{mv} comes after the end")));
            }
            Err(illegal) => return Err(self.fault(illegal)),
        }
        Ok(())
    }

    /// Reads a field that holds one move, and perhaps its mark.
    pub fn play_word(&mut self, word: &str) -> Result<(), Fault> {
        let Some(mv) = one_move(word) else { return self.give_up(None, word) };
        self.play(mv)?;
        if let Some((note, _)) = word.find(['!', '?']).and_then(|at| leading_glyph(&word[at..])) {
            self.about.note(self.length, if mv == Move::Pass { of_pass(note) } else { note });
        }
        Ok(())
    }

    /// Reads a word such as `resign` that stands where a side's move should. With no side given, it
    /// is most likely that of the side to move.
    pub fn give_up(&mut self, color: Option<Color>, word: &str) -> Result<(), Fault> {
        let manner = manner_in(word).filter(|&it| it != Manner::Agreement && !word.contains(' '));
        let manner = manner.ok_or_else(|| self.fault(not_a_move(word)))?;
        let loser = color.unwrap_or(self.position().after_forced_pass().to_move());
        let stated = &mut self.about.stated;
        let place = if color.is_some() { &mut stated.known } else { &mut stated.likely };
        (*place, self.is_given_up) = (Some(Outcome::lost_by(side_of(loser), manner)), true);
        Ok(())
    }

    /// A fault at the next move. Passes have no number.
    pub fn fault(&self, cause: impl fmt::Display) -> Fault {
        Fault::new(format!("move {}: {cause}", self.length + 1))
    }

    pub fn finish(self) -> Result<Entry, Fault> {
        let entry = self.about.finish(self.line.to_game(), self.line.moves().len())?;
        Ok(Entry { line_of_play: Some(self.line), ..entry })
    }
}
