//! The rules: the first of the traits that a game implements.

use std::fmt::{Debug, Display};

use rand::seq::IteratorRandom;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::interface::random::Random;
use crate::interface::reading::number;
use crate::{MoveError, Setup, SetupError, Side, Status};

/// A position of one game, and what may happen in it.
///
/// The sides alternate strictly. A side that can do nothing else has one move, written `pass`.
pub(crate) trait Rules:
    Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// A move. Its text is what saves hold, and [`read_move`](Self::read_move) reads it back.
    type Move: Copy + Debug + PartialEq + Display;

    /// The start of a new game.
    fn start(setup: &Setup, random: &mut Random) -> Result<Self, SetupError>;

    /// Reads a position.
    fn from_position(text: &str, setup: &Setup) -> Result<Self, SetupError>;

    /// The position as [`from_position`](Self::from_position) reads it.
    fn position(&self) -> String;

    /// Whose turn it is, or would be if the game weren't over.
    fn to_move(&self) -> Side;

    fn status(&self) -> Status;

    /// The legal moves: none exactly when the game is over.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Reads a move in an unfinished game, and checks that it is legal.
    fn read_move(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// Makes a legal move.
    fn play(&mut self, mv: Self::Move);

    /// Cuts a list of moves from here into single ones, and puts in any pass that it leaves out.
    /// By default each is one character.
    fn split_moves(&self, text: &str) -> Result<Vec<String>, SetupError> {
        let split = |word: &str| match word.starts_with('-') && number(word).is_some() {
            // A dash may stand between moves, but this is a score.
            true => vec![word.to_owned()],
            false => word.chars().filter(|&c| c != '-').map(String::from).collect(),
        };
        Ok(text.split(|c: char| c.is_whitespace() || c == ',').flat_map(split).collect())
    }

    /// The move of level 0. By default all are equally likely.
    fn random_move(&self, random: &mut Random) -> Option<Self::Move> {
        self.moves().choose(random)
    }

    /// Each side's points, in a game that counts them.
    fn tally(&self) -> Option<[u32; 2]> {
        None
    }

    /// Refuses a position that can be solved, but is too large to draw or to list the moves of.
    fn check_size(&self) -> Result<(), SetupError> {
        Ok(())
    }

    /// The position after a legal move.
    fn after(&self, mv: Self::Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// Like [`read_move`](Self::read_move), whether the game is over or not.
    fn legal_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        match self.status() {
            Status::Turn(_) => self.read_move(text.trim()),
            _ => Err(MoveError::GameOver),
        }
    }

    /// Plays a list of moves, and returns them.
    fn replay(&mut self, text: &str) -> Result<Vec<Self::Move>, SetupError> {
        let mut played = Vec::new();
        for (text, number) in self.split_moves(text)?.into_iter().zip(1..) {
            let mv = self.legal_move(&text).map_err(|cause| SetupError::Move { number, cause })?;
            self.play(mv);
            played.push(mv);
        }
        Ok(played)
    }

    /// The position after a list of moves.
    fn after_moves(mut self, text: &str) -> Result<Self, SetupError> {
        self.replay(text).map(|_| self)
    }
}
