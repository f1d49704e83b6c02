//! The kernel for AVX-512, with the extensions that came with Ice Lake and Zen 4.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::avx512bw::{Avx512Bw, Eight};
use super::macros::enable_features;
use super::{Kernel, Lanes};
use crate::Square;
use crate::board::Board;
use crate::eval::patterns::{
    self, DISK_LANES, DISK_SQUARES, FIRST_ROWS, MAX_SQUARES, MOVE_SQUARES, Rows,
};
use crate::eval::{HIDDEN, HiddenWeights, INPUTS};

/// Only [`detect`](Self::detect) makes one, which is what every `unsafe` block here relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512(Avx512Bw);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vnni")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx512Bw::detect().filter(|_| found).map(Self)
    }
}

/// One step of reading 32 patterns as numbers in base 3: two squares of each.
#[derive(Clone, Copy)]
struct DigitPairs {
    squares: [u8; 64],
    /// The place values within the pair, or 0 where the pattern has no more squares.
    values: [u8; 64],
}

const DIGIT_PAIRS: [[DigitPairs; MAX_SQUARES.div_ceil(2)]; DISK_LANES.div_ceil(32)] = {
    let mut pairs = [[DigitPairs { squares: [0; 64], values: [0; 64] }; _]; _];
    let mut i = 0;
    while i < DISK_LANES * MAX_SQUARES {
        let (lane, digit) = (i / MAX_SQUARES, i % MAX_SQUARES);
        if let Some(square) = DISK_SQUARES[lane][digit] {
            let (pair, byte) = (&mut pairs[lane / 32][digit / 2], lane % 32 * 2 + digit % 2);
            pair.squares[byte] = square.0;
            pair.values[byte] = [1, 3][digit % 2];
        }
        i += 1;
    }
    pairs
};

const MOVE_BYTES: [u8; 64] = {
    let (mut bytes, mut i) = ([0; 64], 0);
    while i < 64 {
        bytes[i] = MOVE_SQUARES[i / 4][i % 4].expect("a move pattern has four squares").0;
        i += 1;
    }
    bytes
};

const BIT_NUMBERS: [u8; 64] = {
    let (mut bytes, mut i) = ([0; 64], 0);
    while i < 64 {
        bytes[i] = i as u8;
        i += 1;
    }
    bytes
};

impl Kernel for Avx512 {
    type Lanes = Eight<true>;

    enable_features!(
        "avx2,bmi1,bmi2,lzcnt,popcnt",
        "avx512f,avx512bw,avx512cd,avx512dq,avx512vl",
        "avx512vbmi,avx512vbmi2,avx512vnni,avx512vpopcntdq"
    );

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        self.0.flips(board, square)
    }

    #[inline(always)]
    fn last_flips(self, own: u64, square: Square) -> [u8; 2] {
        self.0.last_flips(own, square)
    }

    #[inline(always)]
    fn take_bits(self, bits: &mut u64) -> Eight<true> {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            // A shift by 64 gives the 0 of a spare lane.
            let numbers = _mm512_mask_compress_epi8(_mm512_set1_epi8(64), *bits, cast(BIT_NUMBERS));
            let numbers = _mm512_cvtepu8_epi64(_mm512_castsi512_si128(numbers));
            *bits = _pdep_u64(u64::MAX << Self::Lanes::LEN, *bits);
            Eight(_mm512_sllv_epi64(_mm512_set1_epi64(1), numbers))
        }
    }

    #[inline(always)]
    fn least_gap(self, keys: &[u16; 8], from: u16) -> u16 {
        self.0.least_gap(keys, from)
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let digits =
                _mm512_mask_set1_epi8(_mm512_maskz_set1_epi8(board.own, 1), board.other, 2);
            let mut disks = [0; DISK_LANES];
            for (vector, disks) in disks.chunks_mut(32).enumerate() {
                let mut sum = cast(FIRST_ROWS.as_chunks::<32>().0[vector]);
                for (i, pair) in DIGIT_PAIRS[vector].iter().enumerate() {
                    let digits = _mm512_permutexvar_epi8(cast(pair.squares), digits);
                    let value = _mm512_maddubs_epi16(digits, cast(pair.values));
                    let place = _mm512_set1_epi16(9i16.pow(i as u32));
                    sum = _mm512_add_epi16(sum, _mm512_mullo_epi16(value, place));
                }
                disks.copy_from_slice(&cast::<_, [u16; 32]>(sum)[..disks.len()]);
            }
            let marks = _mm512_or_si512(
                _mm512_maskz_set1_epi8(moves, 1),
                _mm512_maskz_set1_epi8(replies, 16),
            );
            let marks = _mm512_permutexvar_epi8(cast(MOVE_BYTES), marks);
            let first: [u32; 16] = std::array::from_fn(|lane| FIRST_ROWS[DISK_LANES + lane].into());
            let moves = _mm512_dpbusd_epi32(cast(first), marks, cast([[1u8, 2, 4, 8]; 16]));
            patterns::join(disks, cast(_mm512_cvtepi32_epi16(moves)), board.empties())
        }
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[u8; INPUTS]) -> [i32; HIDDEN] {
        // Four partial sums, so that each addition doesn't wait for the last.
        let mut parts: [[__m512i; HIDDEN / 16]; 4] = cast([[0; HIDDEN]; 4]);
        let inputs = inputs.as_chunks::<4>().0.as_chunks::<4>().0;
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            for (weights, inputs) in weights.by_group.as_chunks::<4>().0.iter().zip(inputs) {
                for part in 0..4 {
                    let inputs = _mm512_set1_epi32(i32::from_le_bytes(inputs[part]));
                    for (sum, &weights) in parts[part].iter_mut().zip(weights[part].as_chunks().0) {
                        *sum = _mm512_dpbusd_epi32(*sum, inputs, cast::<[_; 16], _>(weights));
                    }
                }
            }
            let [mut sums, b, c, d] = parts;
            for i in 0..HIDDEN / 16 {
                let halves = (_mm512_add_epi32(sums[i], b[i]), _mm512_add_epi32(c[i], d[i]));
                sums[i] = _mm512_add_epi32(halves.0, halves.1);
            }
            cast(sums)
        }
    }
}
