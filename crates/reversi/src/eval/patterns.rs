//! What the network sees of a position: groups of squares, each read as one number.
//!
//! Every pattern is read four times, once for each quarter turn of the board. Such a reading is a
//! lane: lane `4 * p + t` is pattern `p` after `t` turns.

use crate::Square;
use crate::board::Board;

/// Read in base 3, lowest digit first: 0 is empty, 1 the mover's disk, 2 the opponent's.
const DISK_PATTERNS: [&str; 10] = [
    "a1 b1 c1 d1 e1 f1 g1 h1",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "c1 d1 e1 f1 c2 d2 e2 f2",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "e1 d2 c3 b4 a5 c2 b3",
];

/// Read as eight bits: the squares that the mover can play, then those that the opponent can.
const MOVE_PATTERNS: [&str; 4] = ["a1 b1 a2 b2", "c1 d1 c2 d2", "a3 b3 a4 b4", "c3 d3 c4 d4"];

/// The quarter turns of the board.
pub const TURNS: usize = 4;
pub(crate) const MAX_SQUARES: usize = 9;
pub(crate) const DISK_LANES: usize = DISK_PATTERNS.len() * TURNS;
const MOVE_LANES: usize = MOVE_PATTERNS.len() * TURNS;
pub(crate) const DISK_SQUARES: [Lane; DISK_LANES] = lanes(&DISK_PATTERNS);
pub(crate) const MOVE_SQUARES: [Lane; MOVE_LANES] = lanes(&MOVE_PATTERNS);

/// The features of one turn of the board: the patterns, and last the number of empty squares.
pub const FEATURES: usize = DISK_PATTERNS.len() + MOVE_PATTERNS.len() + 1;

/// Where each feature's rows start in the network's table, and where the table ends.
pub const FIRST_ROW: [usize; FEATURES + 1] = {
    let (mut first, mut i) = ([0; FEATURES + 1], 0);
    while i < FEATURES {
        first[i + 1] = first[i]
            + match i {
                _ if i < DISK_PATTERNS.len() => 3usize.pow(length(DISK_PATTERNS[i]) as u32),
                _ if i < FEATURES - 1 => 256,
                _ => 65,
            };
        i += 1;
    }
    first
};

/// The rows of the table. Any `u16` names one, which spares every bounds check.
pub const ROWS: usize = 1 << 16;
const _: () = assert!(FIRST_ROW[FEATURES] <= ROWS);

/// The first row of each lane's feature.
pub(crate) const FIRST_ROWS: [u16; 64] = {
    let (mut rows, mut lane) = ([0; 64], 0);
    while lane < FEATURES * TURNS {
        rows[lane] = FIRST_ROW[lane / TURNS] as u16;
        lane += 1;
    }
    rows
};

/// For each feature, the row of the network's table that it picks in each turn of the board.
pub type Rows = [[u16; TURNS]; FEATURES];

pub(crate) type Lane = [Option<Square>; MAX_SQUARES];

const fn length(pattern: &str) -> usize {
    pattern.len().div_ceil(3)
}

const fn lanes<const N: usize>(patterns: &[&str]) -> [Lane; N] {
    let (mut lanes, mut i) = ([[None; MAX_SQUARES]; N], 0);
    while i < N * MAX_SQUARES {
        let (lane, digit) = (i / MAX_SQUARES, i % MAX_SQUARES);
        let pattern = patterns[lane / TURNS];
        if digit < length(pattern) {
            let col = (pattern.as_bytes()[3 * digit] - b'a') as usize;
            let row = (pattern.as_bytes()[3 * digit + 1] - b'1') as usize;
            let turned = [(row, col), (col, 7 - row), (7 - row, 7 - col), (7 - col, row)];
            lanes[lane][digit] = Square::new(turned[lane % TURNS].0, turned[lane % TURNS].1);
        }
        i += 1;
    }
    lanes
}

/// For each row of the board and each set of its squares, what they add to each lane's number.
type RowValues<const N: usize> = [[[u16; N]; 256]; 8];

const fn row_values<const N: usize>(lanes: &[Lane; N], base: u16) -> RowValues<N> {
    let (mut values, mut i) = ([[[0; N]; 256]; 8], 0);
    while i < N * MAX_SQUARES {
        let (lane, digit) = (i / MAX_SQUARES, i % MAX_SQUARES);
        if let Some(square) = lanes[lane][digit] {
            let (row, bit, value) = (square.row(), 1 << square.col(), base.pow(digit as u32));
            let mut set = bit;
            while set < 256 {
                values[row][set][lane] += value;
                set = (set + 1) | bit;
            }
        }
        i += 1;
    }
    values
}

/// Each lane's row: its number for the squares of `low`, plus `factor` times that for `high`.
#[inline(always)]
fn read<const N: usize>(
    values: &RowValues<N>,
    first_lane: usize,
    low: u64,
    high: u64,
    factor: u16,
) -> [u16; N] {
    let (mut lows, mut highs) = ([0; N], [0; N]);
    for (row, values) in values.iter().enumerate() {
        let (low, high) =
            (usize::from(low.to_le_bytes()[row]), usize::from(high.to_le_bytes()[row]));
        for lane in 0..N {
            lows[lane] += values[low][lane];
            highs[lane] += values[high][lane];
        }
    }
    for lane in 0..N {
        lows[lane] += factor * highs[lane] + FIRST_ROWS[first_lane + lane];
    }
    lows
}

/// The rows of a position, given the numbers of its lanes with their first rows added.
#[inline(always)]
pub(crate) fn join(disks: [u16; DISK_LANES], moves: [u16; MOVE_LANES], empties: u32) -> Rows {
    let mut rows = [[(FIRST_ROW[FEATURES - 1] + empties as usize) as u16; TURNS]; FEATURES];
    rows.as_flattened_mut()[..DISK_LANES].copy_from_slice(&disks);
    rows.as_flattened_mut()[DISK_LANES..][..MOVE_LANES].copy_from_slice(&moves);
    rows
}

#[inline(always)]
pub(crate) fn rows(board: Board, moves: u64, replies: u64) -> Rows {
    static DISKS: RowValues<DISK_LANES> = row_values(&DISK_SQUARES, 3);
    static MOVES: RowValues<MOVE_LANES> = row_values(&MOVE_SQUARES, 2);
    let disks = read(&DISKS, 0, board.own, board.other, 2);
    join(disks, read(&MOVES, DISK_LANES, moves, replies, 16), board.empties())
}
