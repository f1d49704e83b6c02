//! Nim as rows of cells.

use super::Nim;
use crate::interface::drawing::Drawing;
use crate::{Cell, Group, Layout, Piece, Place, Spot, View};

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

    /// A limit on a move, or the ending of a game in which the last pin loses, has another rule.
    fn groups(&self) -> Option<Vec<Vec<Group>>> {
        let theory = self.theory();
        let group =
            |size: u64| Group { size: size as usize, is_paired: theory.nim_sum & size == 0 };
        let sizes = (0..u64::BITS).rev().map(|bit| 1 << bit);
        let row = |pins: &u64| sizes.clone().filter(|size| pins & size != 0).map(group).collect();
        let is_usual = self.cycle_in_use().is_none() && !theory.is_reversed();
        is_usual.then(|| self.rows().iter().map(row).collect())
    }
}
