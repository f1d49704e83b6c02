//! The rules in x86's vectors of four lanes: one for each of the board's axes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitOr, BitXor};

use bytemuck::cast;

use super::{Disks, last_square};
use crate::Square;
use crate::board::{AXES, Board, Rays};

const STEPS: [u64; 4] = [AXES[0].0 as u64, AXES[1].0 as u64, AXES[2].0 as u64, AXES[3].0 as u64];
const MASKS: [u64; 4] = [AXES[0].1, AXES[1].1, AXES[2].1, AXES[3].1];

/// The same bitboard in every lane.
#[derive(Clone, Copy)]
pub(crate) struct FourAxes<const AVX512: bool>(__m256i);

impl<const AVX512: bool> FourAxes<AVX512> {
    /// # Safety
    ///
    /// The processor must have AVX2, and with `AVX512` that set's CD and VL too.
    #[inline(always)]
    pub unsafe fn new(bits: u64) -> Self {
        Self(cast([bits; 4]))
    }

    /// The disks flipped along the rays that run towards the higher bits.
    #[inline(always)]
    fn flips_up(Board { own, other }: Board<Self>, rays: __m256i) -> __m256i {
        // SAFETY: a value of this type proves that the processor has these instructions.
        unsafe {
            // Subtracting 1 clears the first square that ends a run, and sets all below it.
            let below = _mm256_sub_epi64(_mm256_andnot_si256(other.0, rays), cast([1u64; 4]));
            let end = _mm256_andnot_si256(below, _mm256_and_si256(own.0, rays));
            let run = _mm256_and_si256(below, _mm256_and_si256(other.0, rays));
            _mm256_andnot_si256(_mm256_cmpeq_epi64(end, _mm256_setzero_si256()), run)
        }
    }

    /// Likewise towards the lower bits.
    #[inline(always)]
    fn flips_down(Board { own, other }: Board<Self>, rays: __m256i) -> __m256i {
        // SAFETY: a value of this type proves that the processor has these instructions.
        unsafe {
            let ends = _mm256_andnot_si256(other.0, rays);
            if AVX512 {
                let gap = _mm256_lzcnt_epi64(ends);
                let end = _mm256_srlv_epi64(cast([1u64 << 63; 4]), gap);
                let beyond = _mm256_srlv_epi64(cast([u64::MAX; 4]), gap);
                return _mm256_maskz_andnot_epi64(_mm256_test_epi64_mask(end, own.0), beyond, rays);
            }
            // With no way to find the highest bit, smear the mover's disks down the rest of the ray.
            let mine = _mm256_and_si256(own.0, rays);
            let (mut beyond, mut jump) = (mine, cast(STEPS));
            for _ in 0..3 {
                beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, jump));
                jump = _mm256_add_epi64(jump, jump);
            }
            // They make a larger number than the empty squares if one of them comes first.
            let is_closed = _mm256_cmpgt_epi64(mine, _mm256_xor_si256(ends, mine));
            _mm256_and_si256(is_closed, _mm256_andnot_si256(beyond, rays))
        }
    }
}

impl<const AVX512: bool> BitOr for FourAxes<AVX512> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: a value of this type proves that the processor has these instructions.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

impl<const AVX512: bool> BitXor for FourAxes<AVX512> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        // SAFETY: a value of this type proves that the processor has these instructions.
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }
}

impl<const AVX512: bool> Disks for FourAxes<AVX512> {
    #[inline(always)]
    fn bits(self) -> u64 {
        cast::<_, [u64; 4]>(self.0)[0]
    }

    #[inline(always)]
    fn with(self, square: Square) -> Self {
        // A load fills the lanes sooner than a shift and a move between registers would.
        static BITS: [u64; 64] = {
            let (mut bits, mut i) = ([0; 64], 0);
            while i < 64 {
                (bits[i], i) = (1 << i, i + 1);
            }
            bits
        };
        self | Self(cast([BITS[square.index()]; 4]))
    }

    #[inline(always)]
    fn flips(board: Board<Self>, square: Square) -> Self {
        let rays = Rays::from(square);
        let up = Self::flips_up(board, cast(rays.up));
        let down = Self::flips_down(board, cast(rays.down));
        // SAFETY: a value of this type proves that the processor has these instructions.
        unsafe {
            let axes = _mm256_or_si256(up, down);
            let pairs = _mm256_or_si256(axes, _mm256_shuffle_epi32::<0b01_00_11_10>(axes));
            Self(_mm256_or_si256(pairs, _mm256_permute2x128_si256::<1>(pairs, pairs)))
        }
    }

    #[inline(always)]
    fn reach(Board { own, other }: Board<Self>) -> u64 {
        // SAFETY: a value of this type proves that the processor has these instructions.
        unsafe {
            let (step, other) = (cast(STEPS), _mm256_and_si256(other.0, cast(MASKS)));
            let mut up = _mm256_and_si256(other, _mm256_sllv_epi64(own.0, step));
            let mut down = _mm256_and_si256(other, _mm256_srlv_epi64(own.0, step));
            up = _mm256_or_si256(up, _mm256_and_si256(other, _mm256_sllv_epi64(up, step)));
            down = _mm256_or_si256(down, _mm256_and_si256(other, _mm256_srlv_epi64(down, step)));
            let above = _mm256_and_si256(other, _mm256_sllv_epi64(other, step));
            let (below, two) = (_mm256_srlv_epi64(above, step), _mm256_add_epi64(step, step));
            for _ in 0..2 {
                up = _mm256_or_si256(up, _mm256_and_si256(above, _mm256_sllv_epi64(up, two)));
                down = _mm256_or_si256(down, _mm256_and_si256(below, _mm256_srlv_epi64(down, two)));
            }
            let axes = _mm256_or_si256(_mm256_sllv_epi64(up, step), _mm256_srlv_epi64(down, step));
            let pairs =
                _mm_or_si128(_mm256_castsi256_si128(axes), _mm256_extracti128_si256::<1>(axes));
            _mm_cvtsi128_si64(_mm_or_si128(pairs, _mm_unpackhi_epi64(pairs, pairs))) as u64
        }
    }

    #[inline(always)]
    fn last_flips(self, square: Square) -> [u8; 2] {
        last_square::flips_by_picking(
            square,
            #[inline(always)]
            |pick| {
                // SAFETY: a value of this type proves that the processor has these instructions.
                unsafe {
                    let bytes = _mm256_shuffle_epi8(self.0, cast(pick.bytes));
                    let picked = _mm256_and_si256(bytes, cast(pick.bits));
                    _mm256_movemask_epi8(_mm256_cmpeq_epi8(picked, _mm256_setzero_si256())) as u32
                }
            },
        )
    }
}
