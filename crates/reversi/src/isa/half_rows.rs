//! The patterns, read in WebAssembly's vectors.
//!
//! A vector holds one half of a row for all eight views of two bitboards. So one lookup among 16
//! bytes gives what that half adds to a pattern in every view.

use std::arch::wasm32::*;
use std::array;

use bytemuck::cast;

use crate::board::{Board, TRANSPOSE};
use crate::eval::patterns::{
    self, DISK_LANES, DISK_SQUARES, Lane, MOVE_LANES, MOVE_SQUARES, Rows, VIEWS,
};

/// A byte holds this many digits.
const DIGITS: usize = 4;

/// In the order of the squares. Byte `2 * v + b` of each is bitboard `b` in view `v`.
type Halves = [v128; 16];

/// Halves of rows, and what each set of one's squares adds to a number.
type Terms = [Option<(usize, [u8; 16])>; DIGITS];

/// For each pattern, the terms of so many of its digits, from the `first`.
const fn terms<const N: usize>(lanes: &[Lane], first: usize, base: u8) -> [Terms; N] {
    let (mut terms, mut i) = ([[None; DIGITS]; N], 0);
    while i < N * DIGITS {
        let (pattern, digit) = (i / DIGITS, i % DIGITS);
        if let Some(square) = lanes[pattern * VIEWS][first + digit] {
            let (half, bit, mut set) = (square.index() / 4, square.index() % 4, 0);
            let mut values = [0; 16];
            // Neighbours in one half share a term.
            if digit > 0
                && let Some((last, earlier)) = terms[pattern][digit - 1]
                && last == half
            {
                (values, terms[pattern][digit - 1]) = (earlier, None);
            }
            while set < 16 {
                values[set] += (set >> bit) as u8 % 2 * base.pow(digit as u32);
                set += 1;
            }
            terms[pattern][digit] = Some((half, values));
        }
        i += 1;
    }
    terms
}

/// An array of an expression's values. The compiler wouldn't unroll a loop, and so would take
/// the vectors through memory.
macro_rules! unrolled {
    (for $name:ident in [$($number:literal),*] $body:block) => {
        [$({ let $name = $number; $body }),*]
    };
}

#[inline(always)]
fn split(rows: v128) -> [v128; 2] {
    [rows, u16x8_shr(rows, 4)].map(|it| v128_and(it, u8x16_splat(15)))
}

#[inline(always)]
fn halves(boards: [u64; 2]) -> Halves {
    const REVERSED: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
    let by_rows =
        |it| i8x16_shuffle::<0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15>(it, it);
    let flip = |it| i16x8_shuffle::<7, 6, 5, 4, 3, 2, 1, 0>(it, it);
    let mirror = |it| {
        let [left, right] = split(it).map(|half| u8x16_swizzle(cast(REVERSED), half));
        v128_or(u16x8_shl(left, 4), right)
    };

    let mut turned: v128 = cast(boards);
    for (shift, mask) in TRANSPOSE {
        let change = v128_and(v128_xor(turned, u64x2_shr(turned, shift)), u64x2_splat(mask));
        turned = v128_xor(turned, v128_or(change, u64x2_shl(change, shift)));
    }
    let [a, b] = [cast(boards), turned].map(by_rows);
    let [c, d] = [a, b].map(mirror);
    let mut vectors = [a, b, c, flip(b), flip(a), d, flip(c), flip(d)];

    // Three perfect shuffles turn a vector for each view into one for each row.
    for _ in 0..3 {
        vectors = array::from_fn(|i| match (i % 2, vectors[i / 2], vectors[i / 2 + 4]) {
            (0, a, b) => i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b),
            (_, a, b) => i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b),
        });
    }
    cast(unrolled!(for row in [0, 1, 2, 3, 4, 5, 6, 7] {
        split(vectors[row])
    }))
}

/// Each view's number, when a square's digit is how many of the two bitboards have it.
#[inline(always)]
fn read(terms: &Terms, halves: &Halves) -> v128 {
    let mut sum = u8x16_splat(0);
    for term in terms {
        if let Some((half, values)) = *term {
            sum = u8x16_add(sum, u8x16_swizzle(cast(values), halves[half]));
        }
    }
    u16x8_extadd_pairwise_u8x16(sum)
}

#[inline(always)]
pub(super) fn rows(board: Board, moves: u64, replies: u64) -> Rows {
    const LOW: [Terms; DISK_LANES / VIEWS] = terms(&DISK_SQUARES, 0, 3);
    const HIGH: [Terms; DISK_LANES / VIEWS] = terms(&DISK_SQUARES, DIGITS, 3);
    const MOVES: [Terms; MOVE_LANES / VIEWS] = terms(&MOVE_SQUARES, 0, 5);

    let all = halves([board.own | board.other, board.other]);
    let disks = unrolled!(for i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] {
        let place = u16x8_splat(3u16.pow(DIGITS as u32));
        u16x8_add(read(&LOW[i], &all), u16x8_mul(read(&HIGH[i], &all), place))
    });
    let (one, two) = (halves([board.empty(), moves]), halves([replies; 2]));
    let marks = unrolled!(for i in [0, 1, 2, 3] {
        u16x8_add(read(&MOVES[i], &one), read(&MOVES[i], &two))
    });
    patterns::join(cast(disks), cast(marks), board.empty())
}
