//! The opening book, which `examples/book.rs` computes.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::Position;

/// A position a line: its moves, its score and a best column. Mirror images are left out.
const TEXT: &str = include_str!("../data/book.txt");

static ENTRIES: LazyLock<HashMap<Position, Entry>> = LazyLock::new(|| {
    TEXT.lines().map(|line| read(line).expect("the book is well formed")).collect()
});

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) score: i32,
    pub(crate) column: u8,
}

fn read(line: &str) -> Option<(Position, Entry)> {
    let (moves, rest) = line.split_once(' ')?;
    let (score, column) = rest.split_once(' ')?;
    Some((moves.parse().ok()?, Entry { score: score.parse().ok()?, column: column.parse().ok()? }))
}

pub(crate) fn get(position: Position) -> Option<Entry> {
    let mirrored = || {
        ENTRIES.get(&position.mirror()).map(|&entry| Entry { column: 8 - entry.column, ..entry })
    };
    ENTRIES.get(&position).copied().or_else(mirrored)
}
