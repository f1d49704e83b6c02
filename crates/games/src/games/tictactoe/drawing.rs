//! Tic-tac-toe as cells.

use super::TicTacToe;
use crate::interface::drawing::Drawing;
use crate::{Cell, Layout, Piece, Place, Spot, View};

/// The number of the cell at a spot.
pub(super) fn number(spot: Spot) -> usize {
    spot.row * 3 + spot.col + 1
}

pub(super) fn spot(cell: u8) -> Spot {
    Spot { row: usize::from(cell - 1) / 3, col: usize::from(cell - 1) % 3 }
}

impl Drawing for TicTacToe {
    fn view(&self) -> View {
        View::grid(Layout::Marks, 3, 3, |spot| {
            let cell = number(spot) as u8;
            Cell { piece: self.at(cell).map(Piece::Of), winning: self.is_winning(cell) }
        })
    }

    fn input_at(&self, spot: Spot) -> String {
        number(spot).to_string()
    }

    fn square(&self, spot: Spot) -> String {
        self.input_at(spot)
    }

    fn places(&self) -> Vec<(String, Place)> {
        (1..=9).map(|cell| (format!("cell {cell}"), Place::Cell(spot(cell)))).collect()
    }
}
