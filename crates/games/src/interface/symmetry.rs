//! What a game implements so that its positions can be compared, stored and turned.

use std::sync::Arc;

use crate::interface::bridge::AnyGame;
use crate::{Move, Side, Spot};

/// When two positions are the same, and when they are images of each other.
pub(crate) trait Symmetry {
    /// The board and the rules as text, with no trace of the order of the moves.
    fn identity(&self) -> String;

    /// What a position shares with its images and with nothing else. People's files hold keys, so
    /// they must never change.
    fn key(&self) -> String {
        let images =
            (1..self.orientations()).map(|orientation| self.turned(orientation).identity());
        images.fold(self.identity(), String::min)
    }

    /// How many ways there are to turn or mirror the board. Orientation 0 changes nothing.
    fn orientations(&self) -> usize;

    /// The position in one of its orientations.
    fn turned(&self, orientation: usize) -> Arc<dyn AnyGame>;

    /// A move in one of the orientations, if it has a place on the board. It need not be legal.
    fn turn_move(&self, mv: &Move, orientation: usize) -> Option<Move>;
}

/// A spot of a square board in one of its 8 orientations. The first 4 keep each diagonal in place.
pub(crate) fn turn_spot(Spot { row, col }: Spot, size: usize, orientation: usize) -> Spot {
    let mirror = |index, bit| if orientation & bit == 0 { index } else { size - 1 - index };
    let (row, col) = if orientation & 1 == 0 { (row, col) } else { (col, row) };
    Spot { row: mirror(row, 2), col: mirror(mirror(col, 2), 4) }
}

/// Cells as an [`identity`](Symmetry::identity) spells them.
pub(crate) fn spell(cells: impl Iterator<Item = Option<Side>>) -> String {
    cells.map(|cell| cell.map_or('-', |side| ['X', 'O'][side.index()])).collect()
}
