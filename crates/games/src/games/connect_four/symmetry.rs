//! Connect Four in a mirror.

use std::sync::Arc;

use super::rules::{COLUMNS, Column, ConnectFour, ROWS};
use crate::interface::bridge::AnyGame;
use crate::interface::rules::Rules;
use crate::interface::symmetry::{Symmetry, spell};
use crate::{Move, Spot};

fn turn(Column(col): Column, orientation: usize) -> Column {
    Column(if orientation == 0 { col } else { COLUMNS - 1 - col })
}

impl Symmetry for ConnectFour {
    fn identity(&self) -> String {
        spell((0..ROWS).flat_map(|row| (0..COLUMNS).map(move |col| self.at(Spot { row, col }))))
    }

    fn orientations(&self) -> usize {
        2
    }

    fn turned(&self, orientation: usize) -> Arc<dyn AnyGame> {
        let mut image = Self::default();
        self.played().iter().for_each(|&column| image.play(turn(column, orientation)));
        Arc::new(image)
    }

    fn turn_move(&self, mv: &Move, orientation: usize) -> Option<Move> {
        Some(Move::new(turn(Self::default().read_move(mv.as_str()).ok()?, orientation)))
    }
}
