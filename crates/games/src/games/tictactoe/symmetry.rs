//! Tic-tac-toe turned and mirrored.

use std::sync::Arc;

use super::TicTacToe;
use super::drawing::{number, spot};
use crate::Move;
use crate::interface::bridge::AnyGame;
use crate::interface::rules::Rules;
use crate::interface::symmetry::{Symmetry, spell, turn_spot};

fn turn(cell: u8, orientation: usize) -> u8 {
    number(turn_spot(spot(cell), 3, orientation)) as u8
}

impl Symmetry for TicTacToe {
    fn identity(&self) -> String {
        spell(self.marks().into_iter())
    }

    fn orientations(&self) -> usize {
        8
    }

    fn turned(&self, orientation: usize) -> Arc<dyn AnyGame> {
        let mut image = Self::default();
        self.played().iter().for_each(|&cell| image.play(turn(cell, orientation)));
        Arc::new(image)
    }

    fn turn_move(&self, mv: &Move, orientation: usize) -> Option<Move> {
        Some(Move::new(turn(Self::default().read_move(mv.as_str()).ok()?, orientation)))
    }
}
