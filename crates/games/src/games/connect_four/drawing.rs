//! Connect Four as cells.

use super::cells::{cells, height, place};
use super::rules::{COLUMNS, Column, ConnectFour, ROWS};
use crate::interface::drawing::Drawing;
use crate::{Cell, Layout, Piece, Place, Spot, View};

impl Drawing for ConnectFour {
    fn view(&self) -> View {
        let cell = |spot| Cell {
            piece: self.at(spot).map(Piece::Of),
            winning: self.winning_line().contains(&spot),
        };
        let column_labels = (0..COLUMNS).map(|col| Column(col).to_string()).collect();
        View { column_labels, ..View::grid(Layout::Drop, ROWS, COLUMNS, cell) }
    }

    fn input_at(&self, spot: Spot) -> String {
        Column(spot.col).to_string()
    }

    fn square(&self, spot: Spot) -> String {
        format!("{}{}", char::from(b'a' + spot.col as u8), height(spot))
    }

    fn places(&self) -> Vec<(String, Place)> {
        let column = |col| (format!("column {}", Column(col)), Place::Column(col));
        cells().map(|it| (place(it), Place::Cell(it))).chain((0..COLUMNS).map(column)).collect()
    }
}
