//! What a move on the only empty square flips. The four lines through it are full, so the mover's
//! disks on each look up both sides' counts at once.

use crate::Square;
use crate::board::{LEFT_COLUMN, Rays};

/// A line through a square.
#[derive(Clone, Copy)]
struct Line {
    squares: u64,
    /// Multiplying by this gathers the line's bits at the top of a word.
    gather: u64,
    /// Where its part of [`COUNTS`] starts.
    first: u16,
    /// How far the gathered bits are then shifted down.
    shift: u8,
}

/// Where the counts start for a line of this length, whose empty square is at this place.
const fn first(len: usize, place: usize) -> usize {
    if len == 1 { 0 } else { first(len - 1, 0) + ((len - 1) << (len - 1)) + (place << len) }
}

/// The disks that are flipped from a place in a line, by a side that has these.
const fn count(own: u32, place: usize) -> u16 {
    let (above, below) = (own >> (place + 1), own % (1 << place));
    let up = if above == 0 { 0 } else { above.trailing_zeros() };
    let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
    (up + down) as u16
}

/// By length, place and the mover's disks: the mover's count, and the opponent's in the high byte.
static COUNTS: [u16; 4096] = {
    let (mut counts, mut len) = ([0; _], 1);
    while len <= 8 {
        let mut i = 0;
        while i < len << len {
            let (place, own, all) = (i >> len, i as u32 % (1 << len), (1 << len) - 1);
            counts[first(len, 0) + i] = count(own, place) | count(own ^ all, place) << 8;
            i += 1;
        }
        len += 1;
    }
    counts
};

/// Each square's lines, read from left to right.
static LINES: [[Line; 4]; 64] = {
    let (mut lines, mut i) = ([[Line { squares: 0, gather: 0, first: 0, shift: 0 }; 4]; 64], 0);
    while i < 64 * 4 {
        let (square, axis) = (i / 4, i % 4);
        let Rays { up, down } = Rays::from(Square(square as u8));
        let squares = up[axis] | down[axis] | 1 << square;
        let len = squares.count_ones() as usize;
        let to_the_left = if axis == 1 { up[axis] } else { down[axis] }.count_ones() as usize;
        let (gather, skipped) = match axis {
            2 => (0x0102_0408_1020_4080 >> (square % 8), 0),
            _ => (LEFT_COLUMN, square % 8 - to_the_left),
        };
        let first = first(len, to_the_left) as u16;
        lines[square][axis] = Line { squares, gather, first, shift: 56 + skipped as u8 };
        i += 1;
    }
    lines
};

#[inline(always)]
pub(super) fn flips_by_products(own: u64, square: Square) -> [u8; 2] {
    let mut sum = 0;
    for line in &LINES[square.index()] {
        let disks = (own & line.squares).wrapping_mul(line.gather) >> line.shift;
        sum += COUNTS[(usize::from(line.first) + disks as usize) % COUNTS.len()];
    }
    sum.to_le_bytes()
}

/// The four lines through a square, as 32 squares: which byte of a bitboard holds each, and which
/// bit of that. A short diagonal repeats its ends, which changes neither side's count.
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Pick {
    pub bytes: [u8; 32],
    pub bits: [u8; 32],
}

/// The counts, given a function that has a bit for each picked square that isn't the mover's.
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
#[inline(always)]
pub(super) fn flips_by_picking(square: Square, lacks: impl Fn(&Pick) -> u32) -> [u8; 2] {
    static PICKS: [Pick; 64] = {
        let (mut picks, mut i) = ([Pick { bytes: [0; 32], bits: [0; 32] }; 64], 0);
        while i < 64 * 32 {
            let (square, axis, place) = (i / 32, i as i32 / 8 % 4, i as i32 % 8);
            let (mut row, mut col) = (square as i32 / 8, square as i32 % 8);
            let (rows, cols) = ((place - row).signum(), (place - row).signum() * (axis - 2));
            while axis > 0 && row != place && 0 <= col + cols && col + cols < 8 {
                (row, col) = (row + rows, col + cols);
            }
            picks[square].bytes[i % 32] = row as u8;
            picks[square].bits[i % 32] = 1 << if axis == 0 { place } else { col };
            i += 1;
        }
        picks
    };
    let counts = |place: usize| &COUNTS[const { first(8, 0) } + 256 * place..][..256];
    let (in_row, in_others) = (counts(square.index() % 8), counts(square.index() / 8));
    let [row, a, b, c] = lacks(&PICKS[square.index()]).to_le_bytes().map(usize::from);
    (in_row[row] + in_others[a] + in_others[b] + in_others[c]).to_be_bytes()
}
