//! Sets of cells as 64-bit words: a byte for each column, with its bottom row in the lowest bit.
//!
//! The two spare bits of each byte stop lines from running on into the next column. Nothing here
//! branches or checks for overflow, so that a loop over a position's moves becomes vector code.

pub(crate) const COLUMNS: usize = 7;
pub(crate) const CELLS: i32 = 42;

pub(crate) const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub(crate) const BOARD: u64 = BOTTOM * 0b11_1111;
/// Rows 1, 3 and 5, counted from 1 as players do.
pub(crate) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// Rows 2, 4 and 6.
pub(crate) const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// The distance in bits between neighbours on a line: vertical, horizontal and the two diagonals.
pub(crate) const STEPS: [u32; 4] = [1, 8, 7, 9];

/// The cells of a column, counted from 0.
#[inline(always)]
pub(crate) const fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

/// The lowest `count` rows.
pub(crate) const fn low_rows(count: u32) -> u64 {
    BOTTOM * ((1 << count) - 1)
}

/// The cells where a stone would land.
#[inline(always)]
pub(crate) fn playable(filled: u64) -> u64 {
    filled.wrapping_add(BOTTOM) & BOARD
}

/// The first of `cells`, or none.
#[inline(always)]
pub(crate) fn first(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

/// The cells that have one of `cells` somewhere below them.
#[inline(always)]
pub(crate) fn above(cells: u64) -> u64 {
    ((BOTTOM << 6).wrapping_sub(cells) ^ cells) & BOARD
}

/// The columns that hold one of `cells`, whole.
#[inline(always)]
pub(crate) fn columns_of(cells: u64) -> u64 {
    let carried = cells.wrapping_add(BOARD) & BOTTOM << 6;
    carried.wrapping_sub(carried >> 6)
}

/// Left and right swapped.
#[inline(always)]
pub(crate) fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// The first cell of each line of four that lies within `cells`, in one direction.
#[inline(always)]
pub(crate) fn lines(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// All the cells of the lines that begin at `starts`.
#[inline(always)]
pub(crate) fn spread(starts: u64, step: u32) -> u64 {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

/// The cells of `cells` that are part of a line of four within it.
#[inline(always)]
pub(crate) fn in_lines(cells: u64) -> u64 {
    let mut found = 0;
    for step in STEPS {
        found |= spread(lines(cells, step), step);
    }
    found
}

/// The empty cells that would give `stones` four in a row.
#[inline(always)]
pub(crate) fn threats(stones: u64, filled: u64) -> u64 {
    let mut found = stones << 1 & stones << 2 & stones << 3;
    for step in [8, 7, 9] {
        let two_before = stones << step & stones << (2 * step);
        let two_after = stones >> step & stones >> (2 * step);
        found |= two_before & (stones << (3 * step) | stones >> step);
        found |= two_after & (stones >> (3 * step) | stones << step);
    }
    found & BOARD & !filled
}

/// The moves after which the opponent, who has `threats`, can't win at once.
#[inline(always)]
pub(crate) fn safe_moves(filled: u64, threats: u64) -> u64 {
    let playable = playable(filled);
    let urgent = playable & threats;
    let only_one = if urgent == first(urgent) { urgent } else { 0 };
    let moves = if urgent == 0 { playable } else { only_one };
    moves & !(threats >> 1)
}

/// The score of the player who wins by dropping a stone when `stones` are already on the board.
#[inline(always)]
pub(crate) const fn win_score(stones: i32) -> i32 {
    (CELLS + 1).wrapping_sub(stones) / 2
}
