//! The kernel for AVX2: one lane for each of the board's four axes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::macros::{array_methods, enable_features, operators};
use super::{Kernel, Lanes, Portable};
use crate::Square;
use crate::board::{AXES, Board, Rays};
use crate::eval::patterns::{
    self, DISK_LANES, DISK_SQUARES, FIRST_ROWS, Lane, MAX_SQUARES, MOVE_SQUARES, Rows,
};
use crate::eval::{HIDDEN, HiddenWeights, INPUTS};

const STEPS: [u64; 4] = [AXES[0].0 as u64, AXES[1].0 as u64, AXES[2].0 as u64, AXES[3].0 as u64];
const MASKS: [u64; 4] = [AXES[0].1, AXES[1].1, AXES[2].1, AXES[3].1];

/// The ones in each number of four bits.
pub(super) const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
pub(super) const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// One step of reading 16 patterns from two bitboards: a square of each, on both.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Digits {
    /// Which of the two bitboards' 16 bytes holds the square, and which bit of it.
    bytes: [u8; 32],
    bits: [u8; 32],
    /// The place value, negated where the bit is the byte's sign.
    values: [i8; 32],
}

/// A byte holds this many digits in base 3.
const LOW_DIGITS: usize = 5;

/// The steps for the 16 lanes from `first`.
const fn digits(lanes: &[Lane], first: usize, base: i8) -> [Digits; MAX_SQUARES] {
    let (mut digits, mut i) = ([Digits { bytes: [0; 32], bits: [0; 32], values: [0; 32] }; _], 0);
    while i < 32 * MAX_SQUARES {
        let (byte, digit) = (i / MAX_SQUARES, i % MAX_SQUARES);
        if first + byte / 2 < lanes.len()
            && let Some(square) = lanes[first + byte / 2][digit]
        {
            let value = base.pow((digit % LOW_DIGITS) as u32);
            digits[digit].bytes[byte] = (square.row() + byte % 2 * 8) as u8;
            digits[digit].bits[byte] = 1 << square.col();
            digits[digit].values[byte] = if square.col() == 7 { -value } else { value };
        }
        i += 1;
    }
    digits
}

/// Only [`detect`](Self::detect) makes one, which is what every `unsafe` block here relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let half =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }

    /// Each lane's row: its number for the first bitboard, plus `factor` times that for the second.
    #[inline(always)]
    fn read(self, digits: &[Digits], first: usize, boards: [u64; 2], factor: u8) -> [u16; 16] {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let (boards, mut sums) = (cast([boards; 2]), [_mm256_setzero_si256(); 2]);
            for (digit, step) in digits.iter().enumerate() {
                let bytes = _mm256_shuffle_epi8(boards, cast(step.bytes));
                let values =
                    _mm256_sign_epi8(cast(step.values), _mm256_and_si256(bytes, cast(step.bits)));
                sums[digit / LOW_DIGITS] = _mm256_add_epi8(sums[digit / LOW_DIGITS], values);
            }
            let low = _mm256_maddubs_epi16(sums[0], cast([[1, factor]; 16]));
            let high = _mm256_maddubs_epi16(sums[1], cast([[1, factor]; 16]));
            let high = _mm256_mullo_epi16(high, cast([3u16.pow(LOW_DIGITS as u32); 16]));
            let first = FIRST_ROWS[first..].as_chunks::<16>().0[0];
            cast(_mm256_add_epi16(_mm256_add_epi16(low, high), cast(first)))
        }
    }

    /// A bit for each group of four inputs that aren't all 0.
    #[inline(always)]
    fn live_groups(self, inputs: &[u8; INPUTS]) -> u64 {
        let mut groups = 0;
        for (i, &inputs) in inputs.as_chunks::<32>().0.iter().enumerate() {
            // SAFETY: `self` proves that the processor has these instructions.
            let live = unsafe {
                _mm256_movemask_ps(cast(_mm256_cmpgt_epi32(cast(inputs), _mm256_setzero_si256())))
            };
            groups |= (live as u64) << (8 * i);
        }
        groups
    }

    /// The disks flipped along the rays that run towards the higher bits.
    #[inline(always)]
    pub(super) fn flips_up(self, own: __m256i, other: __m256i, rays: __m256i) -> __m256i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let ends = _mm256_andnot_si256(other, rays);
            let through_end = _mm256_xor_si256(ends, _mm256_sub_epi64(ends, cast([1u64; 4])));
            let end = _mm256_and_si256(through_end, _mm256_and_si256(own, rays));
            let run = _mm256_and_si256(through_end, _mm256_and_si256(other, rays));
            _mm256_andnot_si256(_mm256_cmpeq_epi64(end, _mm256_setzero_si256()), run)
        }
    }
}

impl Kernel for Avx2 {
    type Lanes = Four;

    #[inline(always)]
    fn take_bits(self, bits: &mut u64) -> Four {
        Four(cast([(); 4].map(|()| Portable.take_bits(bits))))
    }

    enable_features!("avx2,bmi1,bmi2,lzcnt,popcnt");

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let (step, own) = (cast(STEPS), cast([board.own; 4]));
            let other = _mm256_and_si256(cast([board.other; 4]), cast(MASKS));
            let mut up = _mm256_and_si256(other, _mm256_sllv_epi64(own, step));
            let mut down = _mm256_and_si256(other, _mm256_srlv_epi64(own, step));
            up = _mm256_or_si256(up, _mm256_and_si256(other, _mm256_sllv_epi64(up, step)));
            down = _mm256_or_si256(down, _mm256_and_si256(other, _mm256_srlv_epi64(down, step)));
            let above = _mm256_and_si256(other, _mm256_sllv_epi64(other, step));
            let (below, two) = (_mm256_srlv_epi64(above, step), _mm256_add_epi64(step, step));
            for _ in 0..2 {
                up = _mm256_or_si256(up, _mm256_and_si256(above, _mm256_sllv_epi64(up, two)));
                down = _mm256_or_si256(down, _mm256_and_si256(below, _mm256_srlv_epi64(down, two)));
            }
            let ends = _mm256_or_si256(_mm256_sllv_epi64(up, step), _mm256_srlv_epi64(down, step));
            self.union(ends) & board.empty()
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = Rays::from(square);
        let (own, other) = (cast([board.own; 4]), cast([board.other; 4]));
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            // With no way to find the highest bit, smear the first gap down the rest of its ray.
            let (step, down) = (cast(STEPS), cast(rays.down));
            let (mut beyond, mut jump) = (_mm256_andnot_si256(other, down), step);
            for _ in 0..3 {
                beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, jump));
                jump = _mm256_add_epi64(jump, jump);
            }
            let run = _mm256_andnot_si256(beyond, down);
            let end = _mm256_and_si256(_mm256_srlv_epi64(run, step), _mm256_and_si256(own, down));
            let down = _mm256_andnot_si256(_mm256_cmpeq_epi64(end, _mm256_setzero_si256()), run);
            self.union(_mm256_or_si256(down, self.flips_up(own, other, cast(rays.up))))
        }
    }

    #[inline(always)]
    fn least_gap(self, keys: &[u16; 8], from: u16) -> u16 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_sub_epi16(cast(*keys), cast([from; 8])))) as u16
        }
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        const DISKS: [[Digits; MAX_SQUARES]; 3] = [
            digits(&DISK_SQUARES, 0, 3),
            digits(&DISK_SQUARES, 16, 3),
            digits(&DISK_SQUARES, 32, 3),
        ];
        const MOVES: [Digits; MAX_SQUARES] = digits(&MOVE_SQUARES, 0, 2);
        let mut disks = [0; DISK_LANES];
        for (vector, disks) in disks.chunks_mut(16).enumerate() {
            let numbers = self.read(&DISKS[vector], 16 * vector, [board.own, board.other], 2);
            disks.copy_from_slice(&numbers[..disks.len()]);
        }
        patterns::join(disks, self.read(&MOVES, DISK_LANES, [moves, replies], 16), board.empties())
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[u8; INPUTS]) -> [i32; HIDDEN] {
        let mut sums: [__m256i; HIDDEN / 8] = cast([0; HIDDEN]);
        let mut groups = self.live_groups(inputs);
        while groups != 0 {
            let group = groups.trailing_zeros() as usize;
            groups &= groups - 1;
            let (weights, inputs) = (&weights.by_group[group], inputs.as_chunks().0[group]);
            for (sum, &weights) in sums.iter_mut().zip(weights.as_chunks::<8>().0) {
                // SAFETY: `self` proves that the processor has these instructions.
                unsafe {
                    // Inputs of at most 127 can't saturate the sum of a pair.
                    let inputs = _mm256_set1_epi32(i32::from_le_bytes(inputs));
                    let pairs = _mm256_maddubs_epi16(inputs, cast(weights));
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
                }
            }
        }
        cast(sums)
    }
}

/// Only [`Avx2`] makes one.
#[derive(Clone, Copy)]
pub(crate) struct Four(__m256i);

operators! { [] Four,
    Add::add(b: Self) = |a| _mm256_add_epi64(a, b.0);
    Sub::sub(b: Self) = |a| _mm256_sub_epi64(a, b.0);
    BitAnd::bitand(b: Self) = |a| _mm256_and_si256(a, b.0);
    BitOr::bitor(b: Self) = |a| _mm256_or_si256(a, b.0);
    BitXor::bitxor(b: Self) = |a| _mm256_xor_si256(a, b.0);
    Not::not() = |a| _mm256_xor_si256(a, _mm256_set1_epi8(-1));
    Shl::shl(bits: u32) = |a| _mm256_sll_epi64(a, _mm_cvtsi32_si128(bits as i32));
    Shr::shr(bits: u32) = |a| _mm256_srl_epi64(a, _mm_cvtsi32_si128(bits as i32));
}

impl Lanes for Four {
    array_methods!(4);

    #[inline(always)]
    fn count(self) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let low = _mm256_shuffle_epi8(cast([ONES; 2]), self.masked(NIBBLES).0);
            let high = _mm256_shuffle_epi8(cast([ONES; 2]), (self >> 4).masked(NIBBLES).0);
            Self(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
        }
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        Self(unsafe { _mm256_mul_epu32(self.0, self.splat(factor.into()).0) })
    }

    #[inline(always)]
    fn if_overlap(self, a: Self, b: Self) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        self & !Self(unsafe { _mm256_cmpeq_epi64((a & b).0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn store_low(self, out: &mut [u16]) {
        out[..4].copy_from_slice(&cast::<_, [u64; 4]>(self.0).map(|lane| lane as u16));
    }
}
