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

/// Each square's lines, read in the order of their bits if `by_rows`, and else from left to right.
const fn lines(by_rows: bool) -> [[Line; 4]; 64] {
    let (mut lines, mut i) = ([[Line { squares: 0, gather: 0, first: 0, shift: 0 }; 4]; 64], 0);
    while i < 64 * 4 {
        let (square, axis) = (i / 4, i % 4);
        let Rays { up, down } = Rays::from(Square(square as u8));
        let squares = up[axis] | down[axis] | 1 << square;
        let len = squares.count_ones() as usize;
        // The line that runs down and to the left is the only one for which the orders differ.
        let to_the_left = if axis == 1 { up[axis] } else { down[axis] }.count_ones() as usize;
        let before = if by_rows { down[axis].count_ones() as usize } else { to_the_left };
        let (gather, skipped) = match axis {
            2 => (0x0102_0408_1020_4080 >> (square % 8), 0),
            _ => (LEFT_COLUMN, square % 8 - to_the_left),
        };
        let first = first(len, before) as u16;
        lines[square][axis] = Line { squares, gather, first, shift: 56 + skipped as u8 };
        i += 1;
    }
    lines
}

#[inline(always)]
fn total(lines: &[Line; 4], read: impl Fn(&Line) -> u64) -> [u8; 2] {
    let mut sum = 0;
    for line in lines {
        sum += COUNTS[(usize::from(line.first) + read(line) as usize) % COUNTS.len()];
    }
    sum.to_le_bytes()
}

/// The counts, given an instruction that packs the bits under a mask.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn flips(own: u64, square: Square, pack: impl Fn(u64, u64) -> u64) -> [u8; 2] {
    static LINES: [[Line; 4]; 64] = lines(true);
    total(&LINES[square.index()], |line| pack(own, line.squares))
}

#[inline(always)]
pub(super) fn flips_by_products(own: u64, square: Square) -> [u8; 2] {
    static LINES: [[Line; 4]; 64] = lines(false);
    total(&LINES[square.index()], |line| {
        (own & line.squares).wrapping_mul(line.gather) >> line.shift
    })
}
