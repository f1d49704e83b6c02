//! The rules in WebAssembly's vectors of two lanes.
//!
//! No instruction finds a lane's highest bit, or shifts two lanes in different ways. So the second
//! lane holds the board upside down, and what runs up in it runs down on the real one.

use std::arch::wasm32::*;
use std::ops::{BitOr, BitXor};

use bytemuck::cast;

use super::{Disks, last_square};
use crate::Square;
use crate::board::{AXES, Board, Rays};

#[derive(Clone, Copy)]
pub(crate) struct Mirrored(v128);

impl Mirrored {
    #[inline(always)]
    pub fn new(bits: u64) -> Self {
        let both = u64x2_splat(bits);
        Self(i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(both, both))
    }

    /// The union of a bitboard and one that is upside down.
    #[inline(always)]
    fn union(two: v128) -> Self {
        let other = i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(two, two);
        Self(v128_or(two, other))
    }
}

impl BitOr for Mirrored {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }
}

impl BitXor for Mirrored {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }
}

/// Each square's rays that leave its row: one that runs up, and one that runs down, upside down.
static RAYS: [[[u64; 2]; 3]; 64] = {
    let (mut pairs, mut i) = ([[[0; 2]; 3]; 64], 0);
    while i < 64 * 3 {
        let (rays, axis) = (Rays::from(Square((i / 3) as u8)), 1 + i % 3);
        pairs[i / 3][i % 3] = [rays.up[axis], rays.down[axis].swap_bytes()];
        i += 1;
    }
    pairs
};

#[inline(always)]
fn flips_in_row(board: Board, square: Square) -> u64 {
    /// By the column and a row's disks. The first table has the squares at which that row's runs of
    /// them end, and the second those that lie between the column and such ends.
    static TABLES: [[[u8; 256]; 2]; 8] = {
        let (mut tables, mut i) = ([[[0; 256]; 2]; 8], 0);
        while i < 8 * 256 {
            let (bit, row) = (1u32 << (i / 256), i as u32 % 256);
            let (mut right, mut left) = (bit << 1, bit >> 1);
            while row & right != 0 {
                right <<= 1;
            }
            while row & left != 0 {
                left >>= 1;
            }
            let (above, below) = (row & !(2 * bit - 1), row & (bit - 1));
            let to_right = if above == 0 { 0 } else { (1 << above.trailing_zeros()) - 2 * bit };
            let to_left = if below == 0 { 0 } else { bit - (2 << below.ilog2()) };
            tables[i / 256][0][i % 256] = (right | left) as u8;
            tables[i / 256][1][i % 256] = (to_right | to_left) as u8;
            i += 1;
        }
        tables
    };
    let ([ends, between], shift) = (&TABLES[square.index() % 8], square.index() & 56);
    let ends = ends[usize::from((board.other >> shift) as u8)] & (board.own >> shift) as u8;
    u64::from(between[usize::from(ends)]) << shift
}

impl Disks for Mirrored {
    #[inline(always)]
    fn bits(self) -> u64 {
        u64x2_extract_lane::<0>(self.0)
    }

    #[inline(always)]
    fn with(self, square: Square) -> Self {
        self | Self::new(square.bit())
    }

    #[inline(always)]
    fn flips(board: Board<Self>, square: Square) -> Self {
        let mut flips = u64x2(flips_in_row(board.bits(), square), 0);
        for &rays in &RAYS[square.index()] {
            let ends = v128_andnot(cast(rays), board.other.0);
            let end = v128_and(v128_and(ends, board.own.0), i64x2_neg(ends));
            // All the bits from the end up, or all the bits if there is no end.
            let beyond = i64x2_sub(i64x2_eq(end, u64x2_splat(0)), end);
            flips = v128_or(flips, v128_andnot(cast(rays), beyond));
        }
        Self::union(flips)
    }

    #[inline(always)]
    fn reach(board: Board<Self>) -> u64 {
        let [(across, inner), rest @ ..] = AXES;
        let mut reach = u64x2_splat(0);
        for (step, mask) in rest {
            let disks = v128_and(board.other.0, u64x2_splat(mask));
            let pairs = v128_and(disks, u64x2_shl(disks, step));
            let mut run = v128_and(disks, u64x2_shl(board.own.0, step));
            for (through, jump) in [(disks, step), (pairs, 2 * step), (pairs, 2 * step)] {
                run = v128_or(run, v128_and(through, u64x2_shl(run, jump)));
            }
            reach = v128_or(reach, u64x2_shl(run, step));
        }
        Self::union(reach).bits() | board.bits().reach_along(across, inner)
    }

    #[inline(always)]
    fn last_flips(self, square: Square) -> [u8; 2] {
        last_square::flips_by_picking(square, |pick| {
            let [bytes, bits] = [pick.bytes, pick.bits].map(cast::<_, [v128; 2]>);
            let half = |i: usize| {
                let picked = v128_and(u8x16_swizzle(self.0, bytes[i]), bits[i]);
                u32::from(u8x16_bitmask(u8x16_eq(picked, u8x16_splat(0))))
            };
            half(0) | half(1) << 16
        })
    }
}
