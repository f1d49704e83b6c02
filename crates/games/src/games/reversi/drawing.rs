//! Reversi as cells.

use super::Reversi;
use super::rules::square;
use crate::interface::drawing::Drawing;
use crate::{Cell, Layout, Piece, Place, Spot, View};

impl Drawing for Reversi {
    fn view(&self) -> View {
        let cell = |Spot { row, col }| Cell {
            piece: self.disk(row, col).map(|color| Piece::Of(color.into())),
            winning: false,
        };
        View {
            row_labels: ('1'..='8').map(String::from).collect(),
            column_labels: ('a'..='h').map(String::from).collect(),
            ..View::grid(Layout::Discs, 8, 8, cell)
        }
    }

    fn input_at(&self, Spot { row, col }: Spot) -> String {
        format!("{row} {col}")
    }

    fn square(&self, Spot { row, col }: Spot) -> String {
        square((row, col)).to_string()
    }

    fn places(&self) -> Vec<(String, Place)> {
        self.view().cells().map(|(spot, _)| (self.square(spot), Place::Cell(spot))).collect()
    }
}
