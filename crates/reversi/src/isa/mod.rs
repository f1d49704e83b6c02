//! The few operations that are written once for each instruction set, and the choice between them.
//!
//! Everything else is generic over a [`Kernel`], so that these are inlined into a whole search.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod avx512bw;
mod disks;
#[cfg(target_arch = "x86_64")]
mod four_axes;
#[cfg(target_feature = "simd128")]
mod half_rows;
mod last_square;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
mod macros;
#[cfg(target_feature = "simd128")]
mod mirrored;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_feature = "simd128")]
mod simd128;

use std::fmt;

use crate::Square;
use crate::board::Board;
use crate::eval::patterns::{self, Rows};
use crate::eval::{HIDDEN, HiddenWeights, WIDTH};
pub(crate) use disks::Disks;

/// A set of vector instructions that this processor has. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstructionSet(pub(crate) Choice);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512Bw(avx512bw::Avx512Bw),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(simd128::Simd128),
}

impl InstructionSet {
    /// Those that this processor has, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let choices = [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Choice::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx512bw::Avx512Bw::detect().map(Choice::Avx512Bw),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Choice::Avx2),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Choice::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Choice::Simd128(simd128::Simd128)),
            Some(Choice::Portable(Portable)),
        ];
        choices.into_iter().flatten().map(Self)
    }
}

impl Default for InstructionSet {
    /// The fastest.
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(Choice::Portable(Portable)))
    }
}

impl fmt::Display for InstructionSet {
    /// Writes `avx512`, `avx512bw`, `avx2`, `neon`, `simd128` or `portable`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Choice::Portable(_) => "portable",
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Choice::Avx512Bw(_) => "avx512bw",
            #[cfg(target_arch = "x86_64")]
            Choice::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Choice::Neon(_) => "neon",
            #[cfg(target_feature = "simd128")]
            Choice::Simd128(_) => "simd128",
        })
    }
}

/// Evaluates an expression with the [`Kernel`] of an [`InstructionSet`].
macro_rules! with_kernel {
    ($set:expr, |$kernel:ident| $body:expr) => {
        match $set.0 {
            $crate::isa::Choice::Portable($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::isa::Choice::Avx2($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::isa::Choice::Avx512Bw($kernel) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::isa::Choice::Avx512($kernel) => $body,
            #[cfg(target_arch = "aarch64")]
            $crate::isa::Choice::Neon($kernel) => $body,
            #[cfg(target_feature = "simd128")]
            $crate::isa::Choice::Simd128($kernel) => $body,
        }
    };
}
pub(crate) use with_kernel;

/// Compiles a block, and all that is inlined into it, for a [`Kernel`]'s instruction set. Every hot
/// function that isn't itself inlined has its body in one.
macro_rules! vectorized {
    ($kernel:expr, $body:block) => {
        $kernel.enable(
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use vectorized;

/// A value of this type proves that the processor has its instructions. The provided methods are
/// the portable twins of the vector code.
pub(crate) trait Kernel: Copy {
    type Disks: Disks;

    /// Calls `f` from a function that may use the instruction set. See [`vectorized`].
    fn enable<R>(self, f: impl FnOnce() -> R) -> R;

    fn disks(self, bits: u64) -> Self::Disks;

    #[inline(always)]
    fn hold(self, board: Board) -> Board<Self::Disks> {
        Board { own: self.disks(board.own), other: self.disks(board.other) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        Disks::reach(self.hold(board)) & board.empty()
    }

    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.play(square, Disks::flips(self.hold(board), square).bits())
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        patterns::rows(board, moves, replies)
    }

    /// The dot product of inputs that aren't negative and their weights.
    #[inline(always)]
    fn dot(self, inputs: &[i8; 64], weights: &[i8; 64]) -> i32 {
        let mut sum = 0;
        for i in 0..64 {
            sum += i32::from(inputs[i]) * i32::from(weights[i]);
        }
        sum
    }

    /// The product of the hidden layer's weights and its inputs.
    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[i16; WIDTH]) -> [i32; HIDDEN] {
        let mut sums = [0; HIDDEN];
        for (weights, &[a, b]) in weights.iter().zip(inputs.as_chunks().0) {
            for (sum, &[for_a, for_b]) in sums.iter_mut().zip(weights) {
                *sum += i32::from(a) * i32::from(for_a) + i32::from(b) * i32::from(for_b);
            }
        }
        sums
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portable;

impl Kernel for Portable {
    type Disks = u64;

    #[inline(always)]
    fn disks(self, bits: u64) -> u64 {
        bits
    }

    #[inline(always)]
    fn enable<R>(self, f: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn call<R>(f: impl FnOnce() -> R) -> R {
            f()
        }
        call(f)
    }
}

#[cfg(test)]
mod tests;
