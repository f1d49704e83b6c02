//! The kernel for the first AVX-512, as Skylake and Cascade Lake have it.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Kernel;
use super::avx2::Avx2;
use super::four_axes::FourAxes;
use super::macros::enable_features;
use crate::board::Board;
use crate::eval::patterns::Rows;
use crate::eval::{HIDDEN, HiddenWeights, WIDTH};

/// Only [`detect`](Self::detect) makes one, which is what every `unsafe` block here relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512Bw(Avx2);

impl Avx512Bw {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        Avx2::detect().filter(|_| found).map(Self)
    }
}

impl Kernel for Avx512Bw {
    type Disks = FourAxes<true>;

    enable_features!("avx2,bmi1,bmi2,lzcnt,popcnt", "avx512f,avx512bw,avx512cd,avx512dq,avx512vl");

    #[inline(always)]
    fn disks(self, bits: u64) -> Self::Disks {
        // SAFETY: `self` proves that the processor has AVX-512.
        unsafe { FourAxes::new(bits) }
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        self.0.rows(board, moves, replies)
    }

    #[inline(always)]
    fn dot(self, inputs: &[i8; 64], weights: &[i8; 64]) -> i32 {
        self.0.dot(inputs, weights)
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[i16; WIDTH]) -> [i32; HIDDEN] {
        let mut sums: [__m512i; HIDDEN / 16] = cast([0; HIDDEN]);
        for (weights, &pair) in weights.iter().zip(inputs.as_chunks::<2>().0) {
            let pair = cast([cast::<_, i32>(pair); 16]);
            for (sum, &weights) in sums.iter_mut().zip(weights.as_chunks::<16>().0) {
                // SAFETY: `self` proves that the processor has these instructions.
                *sum = unsafe { _mm512_add_epi32(*sum, _mm512_madd_epi16(pair, cast(weights))) };
            }
        }
        cast(sums)
    }
}
