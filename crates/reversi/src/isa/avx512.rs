//! The kernel for AVX-512, with the extensions that came with Ice Lake and Zen 4.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Kernel;
use super::avx512bw::Avx512Bw;
use super::four_axes::FourAxes;
use super::macros::enable_features;
use crate::board::Board;
use crate::eval::patterns::{
    self, DISK_LANES, DISK_SQUARES, Lane, MAX_SQUARES, MOVE_LANES, MOVE_SQUARES, Rows,
};
use crate::eval::{HIDDEN, HiddenWeights, WIDTH};

/// Only [`detect`](Self::detect) makes one, which is what every `unsafe` block here relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512(Avx512Bw);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        Avx512Bw::detect().filter(|_| is_x86_feature_detected!("avx512vbmi")).map(Self)
    }

    /// Reads 32 lanes as numbers, given each square's digit.
    #[inline(always)]
    fn read(self, pairs: &[DigitPairs], digits: __m512i, base: i16) -> __m512i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let mut sum = _mm512_setzero_si512();
            for (pair, place) in pairs.iter().zip(0..) {
                let digits = _mm512_permutexvar_epi8(cast(pair.squares), digits);
                let value = _mm512_maddubs_epi16(digits, cast(pair.values));
                let place = _mm512_set1_epi16(base.pow(2 * place));
                sum = _mm512_add_epi16(sum, _mm512_mullo_epi16(value, place));
            }
            sum
        }
    }
}

/// One step of reading 32 lanes: two squares of each.
#[derive(Clone, Copy)]
struct DigitPairs {
    squares: [u8; 64],
    /// The place values within the pair, or 0 where the pattern has no more squares.
    values: [u8; 64],
}

const fn pairs<const N: usize>(lanes: &[Lane], base: u8) -> [[DigitPairs; MAX_SQUARES / 2]; N] {
    let (mut pairs, mut i) = ([[DigitPairs { squares: [0; 64], values: [0; 64] }; _]; _], 0);
    while i < lanes.len() * MAX_SQUARES {
        let (lane, digit) = (i / MAX_SQUARES, i % MAX_SQUARES);
        if let Some(square) = lanes[lane][digit] {
            let (pair, byte) = (&mut pairs[lane / 32][digit / 2], lane % 32 * 2 + digit % 2);
            pair.squares[byte] = square.0;
            pair.values[byte] = [1, base][digit % 2];
        }
        i += 1;
    }
    pairs
}

impl Kernel for Avx512 {
    type Disks = FourAxes<true>;

    enable_features!(
        "avx2,bmi1,bmi2,lzcnt,popcnt",
        "avx512f,avx512bw,avx512cd,avx512dq,avx512vl",
        "avx512vbmi"
    );

    #[inline(always)]
    fn disks(self, bits: u64) -> Self::Disks {
        self.0.disks(bits)
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        const DISKS: [[DigitPairs; MAX_SQUARES / 2]; DISK_LANES / 32] = pairs(&DISK_SQUARES, 3);
        const MOVES: [[DigitPairs; MAX_SQUARES / 2]; MOVE_LANES / 32] = pairs(&MOVE_SQUARES, 5);
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let digits =
                _mm512_mask_set1_epi8(_mm512_maskz_set1_epi8(board.own, 1), board.other, 2);
            let mut disks: [__m512i; DISK_LANES / 32] = cast([0u16; DISK_LANES]);
            for (disks, pairs) in disks.iter_mut().zip(&DISKS) {
                *disks = self.read(pairs, digits, 3);
            }
            let marks = _mm512_mask_set1_epi8(_mm512_maskz_set1_epi8(board.empty(), 1), moves, 2);
            let marks = _mm512_add_epi8(marks, _mm512_maskz_set1_epi8(replies, 2));
            patterns::join(cast(disks), cast(self.read(&MOVES[0][..2], marks, 5)), board.empty())
        }
    }

    #[inline(always)]
    fn dot(self, inputs: &[i8; 64], weights: &[i8; 64]) -> i32 {
        self.0.dot(inputs, weights)
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[i16; WIDTH]) -> [i32; HIDDEN] {
        self.0.multiply(weights, inputs)
    }
}
