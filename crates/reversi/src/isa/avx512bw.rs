//! The kernel for the first AVX-512, as Skylake and Cascade Lake have it.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::avx2::{Avx2, NIBBLES, ONES};
use super::macros::{array_methods, enable_features, operators};
use super::{Kernel, Lanes, last_square};
use crate::Square;
use crate::board::{Board, Rays};
use crate::eval::patterns::Rows;
use crate::eval::{HIDDEN, HiddenWeights, INPUTS};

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
    type Lanes = Eight<false>;

    enable_features!("avx2,bmi1,bmi2,lzcnt,popcnt", "avx512f,avx512bw,avx512cd,avx512dq,avx512vl");

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = Rays::from(square);
        let (own, other) = (cast([board.own; 4]), cast([board.other; 4]));
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let down = cast(rays.down);
            let gap = _mm256_lzcnt_epi64(_mm256_andnot_si256(other, down));
            let end = _mm256_srlv_epi64(cast([1u64 << 63; 4]), gap);
            let run = _mm256_andnot_si256(_mm256_srlv_epi64(cast([u64::MAX; 4]), gap), down);
            let up = self.0.flips_up(own, other, cast(rays.up));
            self.0.union(_mm256_mask_or_epi64(up, _mm256_test_epi64_mask(end, own), up, run))
        }
    }

    #[inline(always)]
    fn last_flips(self, own: u64, square: Square) -> [u8; 2] {
        // Some processors with AVX2 alone take a hundred cycles for this instruction.
        // SAFETY: `self` proves that the processor has it.
        last_square::flips(own, square, |bits, mask| unsafe { _pext_u64(bits, mask) })
    }

    #[inline(always)]
    fn take_bits(self, bits: &mut u64) -> Eight<false> {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            // Each lane drops as many of the lowest bits as there are lanes before it.
            let later = _pdep_u64(u64::MAX << 4, *bits);
            let mut rest = _mm512_mask_set1_epi64(cast([*bits; 8]), 0xf0, later as i64);
            for lanes in [0xee, 0xcc, 0x88] {
                let less = _mm512_sub_epi64(rest, cast([1u64; 8]));
                rest = _mm512_mask_and_epi64(rest, lanes, rest, less);
            }
            *bits = _pdep_u64(u64::MAX << 4, later);
            Eight(_mm512_and_si512(rest, _mm512_sub_epi64(_mm512_setzero_si512(), rest)))
        }
    }

    #[inline(always)]
    fn least_gap(self, keys: &[u16; 8], from: u16) -> u16 {
        self.0.least_gap(keys, from)
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        self.0.rows(board, moves, replies)
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[u8; INPUTS]) -> [i32; HIDDEN] {
        let mut sums: [__m512i; HIDDEN / 16] = cast([0; HIDDEN]);
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let mut groups = 0;
            for (i, &inputs) in inputs.as_chunks::<64>().0.iter().enumerate() {
                groups |= u64::from(_mm512_test_epi32_mask(cast(inputs), cast(inputs))) << (16 * i);
            }
            while groups != 0 {
                let group = groups.trailing_zeros() as usize;
                groups &= groups - 1;
                let four = _mm512_set1_epi32(i32::from_le_bytes(inputs.as_chunks().0[group]));
                let weights = weights.by_group[group].as_chunks::<16>().0;
                for (sum, &weights) in sums.iter_mut().zip(weights) {
                    // Inputs of at most 127 can't saturate the sum of a pair.
                    let pairs = _mm512_maddubs_epi16(four, cast(weights));
                    *sum = _mm512_add_epi32(*sum, _mm512_madd_epi16(pairs, _mm512_set1_epi16(1)));
                }
            }
        }
        cast(sums)
    }
}

/// Only the two kernels for AVX-512 make one, and only the later sets `POPCNT`.
#[derive(Clone, Copy)]
pub(crate) struct Eight<const POPCNT: bool>(pub(super) __m512i);

operators! { [const POPCNT: bool] Eight<POPCNT>,
    Add::add(b: Self) = |a| _mm512_add_epi64(a, b.0);
    Sub::sub(b: Self) = |a| _mm512_sub_epi64(a, b.0);
    BitAnd::bitand(b: Self) = |a| _mm512_and_si512(a, b.0);
    BitOr::bitor(b: Self) = |a| _mm512_or_si512(a, b.0);
    BitXor::bitxor(b: Self) = |a| _mm512_xor_si512(a, b.0);
    Not::not() = |a| _mm512_xor_si512(a, _mm512_set1_epi8(-1));
    Shl::shl(bits: u32) = |a| _mm512_sll_epi64(a, _mm_cvtsi32_si128(bits as i32));
    Shr::shr(bits: u32) = |a| _mm512_srl_epi64(a, _mm_cvtsi32_si128(bits as i32));
}

impl<const POPCNT: bool> Lanes for Eight<POPCNT> {
    array_methods!(8);

    #[inline(always)]
    fn count(self) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            if POPCNT {
                return Self(_mm512_popcnt_epi64(self.0));
            }
            let low = _mm512_shuffle_epi8(cast([ONES; 4]), self.masked(NIBBLES).0);
            let high = _mm512_shuffle_epi8(cast([ONES; 4]), (self >> 4).masked(NIBBLES).0);
            Self(_mm512_sad_epu8(_mm512_add_epi8(low, high), _mm512_setzero_si512()))
        }
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        Self(unsafe { _mm512_mul_epu32(self.0, self.splat(factor.into()).0) })
    }

    #[inline(always)]
    fn if_overlap(self, a: Self, b: Self) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        Self(unsafe { _mm512_maskz_mov_epi64(_mm512_test_epi64_mask(a.0, b.0), self.0) })
    }

    #[inline(always)]
    fn store_low(self, out: &mut [u16]) {
        // SAFETY: `self` proves that the processor has these instructions.
        out[..8].copy_from_slice(&cast::<_, [u16; 8]>(unsafe { _mm512_cvtepi64_epi16(self.0) }));
    }
}
