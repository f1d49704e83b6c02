//! The kernel for AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Kernel;
use super::four_axes::FourAxes;
use super::macros::enable_features;
use crate::board::Board;
use crate::eval::patterns::{
    self, DISK_LANES, DISK_SQUARES, Lane, MAX_SQUARES, MOVE_LANES, MOVE_SQUARES, Rows,
};
use crate::eval::{HIDDEN, HiddenWeights, WIDTH};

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

/// A byte holds this many digits, in base 3 or, since each is 0 or 1, in base 5.
const LOW_DIGITS: usize = 4;

/// The steps for each 16 lanes.
const fn digits<const N: usize>(lanes: &[Lane], base: i8) -> [[Digits; MAX_SQUARES]; N] {
    let blank = Digits { bytes: [0; 32], bits: [0; 32], values: [0; 32] };
    let (mut digits, mut i) = ([[blank; MAX_SQUARES]; N], 0);
    while i < N * 32 * MAX_SQUARES {
        let (byte, digit) = (i / MAX_SQUARES, i % MAX_SQUARES);
        if let Some(square) = lanes[byte / 2][digit] {
            let (step, value) =
                (&mut digits[byte / 32][digit], base.pow((digit % LOW_DIGITS) as u32));
            step.bytes[byte % 32] = (square.row() + byte % 2 * 8) as u8;
            step.bits[byte % 32] = 1 << square.col();
            step.values[byte % 32] = if square.col() == 7 { -value } else { value };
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

    /// Each lane's number for the first bitboard, plus twice that for the second.
    #[inline(always)]
    fn read(self, digits: &[Digits], boards: [u64; 2]) -> __m256i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let (boards, mut sum) = (cast([boards; 2]), _mm256_setzero_si256());
            for step in digits {
                let bytes = _mm256_shuffle_epi8(boards, cast(step.bytes));
                let bits = _mm256_and_si256(bytes, cast(step.bits));
                sum = _mm256_add_epi8(sum, _mm256_sign_epi8(cast(step.values), bits));
            }
            _mm256_maddubs_epi16(sum, cast([[1u8, 2]; 16]))
        }
    }
}

impl Kernel for Avx2 {
    type Disks = FourAxes<false>;

    enable_features!("avx2,bmi1,bmi2,lzcnt,popcnt");

    #[inline(always)]
    fn disks(self, bits: u64) -> Self::Disks {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { FourAxes::new(bits) }
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        const DISKS: [[Digits; MAX_SQUARES]; DISK_LANES / 16] = digits(&DISK_SQUARES, 3);
        const MOVES: [[Digits; MAX_SQUARES]; MOVE_LANES / 16] = digits(&MOVE_SQUARES, 5);
        let mut disks: [__m256i; DISK_LANES / 16] = cast([0u16; DISK_LANES]);
        let mut marks: [__m256i; MOVE_LANES / 16] = cast([0u16; MOVE_LANES]);
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            for (disks, digits) in disks.iter_mut().zip(&DISKS) {
                let low = self.read(&digits[..LOW_DIGITS], [board.own, board.other]);
                let high = self.read(&digits[LOW_DIGITS..], [board.own, board.other]);
                let place = cast([3u16.pow(LOW_DIGITS as u32); 16]);
                *disks = _mm256_add_epi16(low, _mm256_mullo_epi16(high, place));
            }
            for (marks, digits) in marks.iter_mut().zip(&MOVES) {
                let empty = self.read(&digits[..LOW_DIGITS], [board.empty(), 0]);
                *marks =
                    _mm256_add_epi16(empty, self.read(&digits[..LOW_DIGITS], [moves, replies]));
            }
        }
        patterns::join(cast(disks), cast(marks), board.empty())
    }

    #[inline(always)]
    fn dot(self, inputs: &[i8; 64], weights: &[i8; 64]) -> i32 {
        let (inputs, weights): ([__m256i; 2], [__m256i; 2]) = (cast(*inputs), cast(*weights));
        // SAFETY: `self` proves that the processor has these instructions.
        let sums: [i32; 8] = unsafe {
            let ones = _mm256_set1_epi16(1);
            let low = _mm256_madd_epi16(_mm256_maddubs_epi16(inputs[0], weights[0]), ones);
            let high = _mm256_madd_epi16(_mm256_maddubs_epi16(inputs[1], weights[1]), ones);
            cast(_mm256_add_epi32(low, high))
        };
        sums.iter().sum()
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[i16; WIDTH]) -> [i32; HIDDEN] {
        let mut sums: [__m256i; HIDDEN / 8] = cast([0; HIDDEN]);
        for (weights, &pair) in weights.iter().zip(inputs.as_chunks::<2>().0) {
            let pair = cast([cast::<_, i32>(pair); 8]);
            for (sum, &weights) in sums.iter_mut().zip(weights.as_chunks::<8>().0) {
                // SAFETY: `self` proves that the processor has these instructions.
                *sum = unsafe { _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, cast(weights))) };
            }
        }
        cast(sums)
    }
}
