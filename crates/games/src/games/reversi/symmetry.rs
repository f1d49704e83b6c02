//! Reversi turned and mirrored.

use std::sync::Arc;

use parlour_reversi::{Color, Position, Square, Squares};

use super::Reversi;
use super::rules::square;
use crate::interface::bridge::AnyGame;
use crate::interface::symmetry::{Symmetry, turn_spot};
use crate::{Move, Spot};

pub(super) fn turn(at: Square, orientation: usize) -> Square {
    let Spot { row, col } = turn_spot(Spot { row: at.row(), col: at.col() }, 8, orientation);
    square((row, col))
}

/// Black's disks and White's, in an orientation.
fn disks(position: Position, orientation: usize) -> [u64; 2] {
    [Color::Black, Color::White]
        .map(|color| position.discs(color).map(|at| turn(at, orientation).bit()).sum())
}

impl Symmetry for Reversi {
    fn identity(&self) -> String {
        Position::from(self).to_string()
    }

    /// This is shorter and faster than the default, as whole archives of games need.
    fn key(&self) -> String {
        let position = Position::from(self);
        let images = (1..8).map(|orientation| disks(position, orientation));
        let [black, white] = images.fold(disks(position, 0), Ord::min);
        format!("{black:016x}{white:016x}{}", char::from(self.turn()))
    }

    fn orientations(&self) -> usize {
        8
    }

    fn turned(&self, orientation: usize) -> Arc<dyn AnyGame> {
        let position = Position::from(self);
        let [black, white] = disks(position, orientation).map(Squares);
        let image = Position::new(black, white, position.to_move());
        Arc::new(Self::from(image.expect("a square holds one disk")))
    }

    fn turn_move(&self, mv: &Move, orientation: usize) -> Option<Move> {
        Some(Move::new(turn(mv.as_str().parse().ok()?, orientation)))
    }
}
