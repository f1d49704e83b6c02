//! A board as cells, for a front end to draw without knowing the rules.

use serde::{Deserialize, Serialize};

use crate::Side;

/// What kind of thing the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Disks that lie on squares.
    Discs,
    /// Counters that drop down columns. All cells of a column stand for the same move.
    Drop,
    /// Marks written in a grid. Each side's mark is its name.
    Marks,
    /// Rows of pins, of different lengths.
    Pins,
}

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    /// The row.
    pub row: usize,
    /// The column.
    pub col: usize,
}

/// A part of the board that a sentence can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// One cell.
    Cell(Spot),
    /// A whole row.
    Row(usize),
    /// A whole column.
    Column(usize),
}

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// One side's disk, counter or mark.
    Of(Side),
    /// A piece that belongs to nobody.
    Neutral,
}

/// One cell of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// What stands in it.
    pub piece: Option<Piece>,
    /// Whether it is part of the line that won the game.
    pub winning: bool,
}

/// The board of a [`State`](crate::State).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// What kind of board it is.
    pub layout: Layout,
    /// The cells, row by row from the top.
    pub rows: Vec<Vec<Cell>>,
    /// The name of each row, if moves use them.
    pub row_labels: Vec<String>,
    /// The name of each column, if moves use them.
    pub column_labels: Vec<String>,
}

impl View {
    /// A rectangle of cells, with no labels.
    pub(crate) fn grid(
        layout: Layout,
        rows: usize,
        columns: usize,
        cell: impl Fn(Spot) -> Cell,
    ) -> Self {
        let row = |row| (0..columns).map(|col| cell(Spot { row, col })).collect();
        let rows = (0..rows).map(row).collect();
        Self { layout, rows, row_labels: Vec::new(), column_labels: Vec::new() }
    }

    /// The cell at a spot, if there is one.
    pub fn cell(&self, spot: Spot) -> Option<Cell> {
        self.rows.get(spot.row)?.get(spot.col).copied()
    }

    /// Every cell with its spot, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Spot, Cell)> {
        self.rows.iter().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(col, &cell)| (Spot { row, col }, cell))
        })
    }
}

/// Some pins of a row that stand together: 1, 2, 4, 8 or another power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// How many they are.
    pub size: usize,
    /// Whether the rows have an even number of groups of this size.
    pub is_paired: bool,
}

/// What a move does to the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    /// Where a piece arrives.
    pub placed: Vec<Spot>,
    /// Where a piece changes sides.
    pub flipped: Vec<Spot>,
    /// Where a piece leaves.
    pub removed: Vec<Spot>,
}

impl Effect {
    /// The cell that stands for the move: where its piece arrives, or the first that it takes.
    pub fn spot(&self) -> Option<Spot> {
        self.placed.first().or(self.removed.first()).copied()
    }

    /// What a move did, by the boards on either side of it.
    pub fn between(before: &View, after: &View) -> Self {
        let mut effect = Self::default();
        for (spot, cell) in before.cells() {
            match (cell.piece, after.cell(spot).and_then(|cell| cell.piece)) {
                (None, Some(_)) => effect.placed.push(spot),
                (Some(_), None) => effect.removed.push(spot),
                (was, is) if was != is => effect.flipped.push(spot),
                _ => {}
            }
        }
        effect
    }
}
