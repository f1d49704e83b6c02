//! What the network sees of a position: groups of squares, each read as one number.
//!
//! Every pattern is read eight times, once for each turn and reflection of the board. Such a reading
//! is a lane: lane `8 * p + v` is pattern `p` in view `v`.

use crate::Square;
use crate::board::{Board, QUARTERS};

/// Read in base 3, lowest digit first: 0 is empty, 1 the mover's disk, 2 the opponent's.
const DISK_PATTERNS: [&str; 12] = [
    "a1 b1 c1 d1 e1 f1 g1 h1",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b1 c1 d1 a2 b2 c2 d2",
    "a1 b1 c1 a2 b2 c2 a3 b3",
    "c1 d1 e1 f1 c2 d2 e2 f2",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "e1 d2 c3 b4 a5 c2 b3",
    "b2 c2 d2 b3 c3 d3 b4",
];

/// Read in base 5: 0 is a disk, and an empty square is 1, plus 1 if the mover can play it, plus 2 if
/// the opponent can.
const MOVE_PATTERNS: [&str; 4] = ["a1 b1 a2 b2", "c1 d1 c2 d2", "a3 b3 a4 b4", "c3 d3 c4 d4"];

/// The turns and reflections of the board.
pub const VIEWS: usize = 8;
pub(crate) const MAX_SQUARES: usize = 8;
pub(crate) const DISK_LANES: usize = DISK_PATTERNS.len() * VIEWS;
pub(crate) const MOVE_LANES: usize = MOVE_PATTERNS.len() * VIEWS;
pub(crate) const DISK_SQUARES: [Lane; DISK_LANES] = lanes(&DISK_PATTERNS);
pub(crate) const MOVE_SQUARES: [Lane; MOVE_LANES] = lanes(&MOVE_PATTERNS);

/// The features of one view: the patterns, and last the numbers of empty squares on the board and in
/// the quarter of a1.
pub const FEATURES: usize = DISK_PATTERNS.len() + MOVE_PATTERNS.len() + 1;

/// Where each feature's rows start in the network's table, and where the table ends.
pub const FIRST_ROW: [usize; FEATURES + 1] = {
    let (mut first, mut i) = ([0; FEATURES + 1], 0);
    while i < FEATURES {
        first[i + 1] = first[i]
            + match i {
                _ if i < DISK_PATTERNS.len() => 3usize.pow(length(DISK_PATTERNS[i]) as u32),
                _ if i < FEATURES - 1 => 5usize.pow(4),
                _ => 65 * 17,
            };
        i += 1;
    }
    first
};

/// The rows of the table. Any `u16` names one, which spares every bounds check.
pub const ROWS: usize = 1 << 16;
const _: () = assert!(FIRST_ROW[FEATURES] <= ROWS);

/// For each feature, the row of the network's table that it picks in each view.
pub type Rows = [[u16; VIEWS]; FEATURES];

pub(crate) type Lane = [Option<Square>; MAX_SQUARES];

const fn length(pattern: &str) -> usize {
    pattern.len().div_ceil(3)
}

/// Views `2 * q` and `2 * q + 1` have their a1 in quarter `q`, in the order of the bits.
const fn lanes<const N: usize>(patterns: &[&str]) -> [Lane; N] {
    let (mut lanes, mut i) = ([[None; MAX_SQUARES]; N], 0);
    while i < N * MAX_SQUARES {
        let (lane, digit) = (i / MAX_SQUARES, i % MAX_SQUARES);
        let (pattern, view) = (patterns[lane / VIEWS], lane % VIEWS);
        if digit < length(pattern) {
            let col = (pattern.as_bytes()[3 * digit] - b'a') as usize;
            let row = (pattern.as_bytes()[3 * digit + 1] - b'1') as usize;
            let (row, col) = if view % 2 == 0 { (row, col) } else { (col, row) };
            lanes[lane][digit] = Square::new(row ^ (view / 4 * 7), col ^ (view / 2 % 2 * 7));
        }
        i += 1;
    }
    lanes
}

/// The rows of a position, given the numbers of its lanes.
#[inline(always)]
pub(crate) fn join(disks: [u16; DISK_LANES], moves: [u16; MOVE_LANES], empty: u64) -> Rows {
    let mut rows = [[0; VIEWS]; FEATURES];
    rows.as_flattened_mut()[..DISK_LANES].copy_from_slice(&disks);
    rows.as_flattened_mut()[DISK_LANES..][..MOVE_LANES].copy_from_slice(&moves);
    for (views, quarter) in rows[FEATURES - 1].as_chunks_mut::<2>().0.iter_mut().zip(QUARTERS) {
        *views = [(17 * empty.count_ones() + (empty & quarter).count_ones()) as u16; 2];
    }
    for (rows, first) in rows.iter_mut().zip(FIRST_ROW) {
        *rows = rows.map(|number| number + first as u16);
    }
    rows
}

/// For each half of a row of the board and each set of its squares, what they add to each lane.
type Values<const N: usize> = [[[u16; N]; 16]; 16];

const fn values<const N: usize>(lanes: &[Lane; N], base: u16) -> Values<N> {
    let (mut values, mut i) = ([[[0; N]; 16]; 16], 0);
    while i < N * MAX_SQUARES {
        let (lane, digit) = (i / MAX_SQUARES, i % MAX_SQUARES);
        if let Some(square) = lanes[lane][digit] {
            let (half, bit) = (square.index() / 4, 1 << (square.index() % 4));
            let mut set = bit;
            while set < 16 {
                values[half][set][lane] += base.pow(digit as u32);
                set = (set + 1) | bit;
            }
        }
        i += 1;
    }
    values
}

/// Each lane's number, when a square's digit is how many of these bitboards have it.
#[inline(always)]
fn read<const N: usize>(values: &Values<N>, boards: &[u64]) -> [u16; N] {
    let mut numbers = [0; N];
    for board in boards {
        for (half, values) in values.iter().enumerate() {
            let values = &values[(board >> (4 * half)) as usize % 16];
            for lane in 0..N {
                numbers[lane] += values[lane];
            }
        }
    }
    numbers
}

#[inline(always)]
pub(crate) fn rows(board: Board, moves: u64, replies: u64) -> Rows {
    static DISKS: Values<DISK_LANES> = values(&DISK_SQUARES, 3);
    static MOVES: Values<MOVE_LANES> = values(&MOVE_SQUARES, 5);
    let disks = read(&DISKS, &[board.own | board.other, board.other]);
    join(
        disks,
        read(&MOVES, &[board.empty(), moves | replies, replies, moves & replies]),
        board.empty(),
    )
}
