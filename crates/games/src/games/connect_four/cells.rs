//! The board's cells, and how a person counts them.

use super::rules::{COLUMNS, Column, ROWS};
use crate::Spot;

/// Every cell, a column at a time from the bottom.
pub(super) fn cells() -> impl Iterator<Item = Spot> {
    (0..COLUMNS).flat_map(|col| (0..ROWS).rev().map(move |row| Spot { row, col }))
}

/// A cell's row, counted from 1 at the bottom.
pub(super) fn height(spot: Spot) -> usize {
    ROWS - spot.row
}

/// Such as `column 4, row 1`.
pub(super) fn place(spot: Spot) -> String {
    format!("column {}, row {}", Column(spot.col), height(spot))
}
