//! The kernel for WebAssembly's vectors of 128 bits.

#![allow(unsafe_code)]

use std::arch::wasm32::*;

use bytemuck::cast;

use super::macros::enable_features;
use super::mirrored::Mirrored;
use super::{Kernel, half_rows};
use crate::board::Board;
use crate::eval::patterns::Rows;
use crate::eval::{HIDDEN, HiddenWeights, WIDTH};

/// A browser that lacks these instructions refuses the whole program, so there is nothing to detect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Simd128;

impl Kernel for Simd128 {
    type Disks = Mirrored;

    enable_features!("simd128");

    #[inline(always)]
    fn disks(self, bits: u64) -> Mirrored {
        Mirrored::new(bits)
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        half_rows::rows(board, moves, replies)
    }

    #[inline(always)]
    fn dot(self, inputs: &[i8; 64], weights: &[i8; 64]) -> i32 {
        let (inputs, weights): ([v128; 4], [v128; 4]) = (cast(*inputs), cast(*weights));
        let mut sums = i32x4_splat(0);
        for (a, b) in inputs.into_iter().zip(weights) {
            // No input is negative, so two products fit in 16 bits.
            let pairs = i16x8_add(i16x8_extmul_low_i8x16(a, b), i16x8_extmul_high_i8x16(a, b));
            sums = i32x4_add(sums, i32x4_extadd_pairwise_i16x8(pairs));
        }
        cast::<_, [i32; 4]>(sums).iter().sum()
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[i16; WIDTH]) -> [i32; HIDDEN] {
        let mut sums: [v128; HIDDEN / 4] = cast([0; HIDDEN]);
        for (weights, &pair) in weights.iter().zip(inputs.as_chunks::<2>().0) {
            let pair = cast([cast::<_, i32>(pair); 4]);
            for (sum, &weights) in sums.iter_mut().zip(weights.as_chunks::<4>().0) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(pair, cast(weights)));
            }
        }
        cast(sums)
    }
}
