//! Nim as rows of cells.

use super::Nim;
use crate::interface::drawing::Drawing;
use crate::{Cell, Layout, Piece, Place, Spot, View};

impl Drawing for Nim {
    fn view(&self) -> View {
        let pin = Cell { piece: Some(Piece::Neutral), winning: false };
        View {
            layout: Layout::Pins,
            rows: self.rows().iter().map(|&pins| vec![pin; pins as usize]).collect(),
            row_labels: (0..self.rows().len()).map(|row| row.to_string()).collect(),
            column_labels: Vec::new(),
        }
    }

    /// A pin stands for taking it and all to its right.
    fn input_at(&self, Spot { row, col }: Spot) -> String {
        let pins = self.rows().get(row).map_or(0, |pins| pins.saturating_sub(col as u64));
        format!("{row} {pins}")
    }

    fn square(&self, spot: Spot) -> String {
        spot.row.to_string()
    }

    fn places(&self) -> Vec<(String, Place)> {
        (0..self.rows().len()).map(|row| (format!("row {row}"), Place::Row(row))).collect()
    }
}
