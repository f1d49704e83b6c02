//! The few operations that are written once for each instruction set, and the choice between them.
//!
//! Everything else is generic over a [`Kernel`], so that these are inlined into a whole search.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod avx512bw;
mod lanes;
mod last_square;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod macros;
#[cfg(target_arch = "aarch64")]
mod neon;

use std::fmt;

use crate::Square;
use crate::board::Board;
use crate::eval::patterns::{self, FEATURES, Rows, TURNS};
use crate::eval::{HIDDEN, HiddenWeights, INPUTS, Table, WIDTH};
pub(crate) use lanes::Lanes;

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
    /// Writes `avx512`, `avx512bw`, `avx2`, `neon` or `portable`.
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
    /// Its widest vector of bitboards.
    type Lanes: Lanes;

    /// Calls `f` from a function that may use the instruction set. See [`vectorized`].
    fn enable<R>(self, f: impl FnOnce() -> R) -> R;

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        board.moves()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        board.flips(square)
    }

    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.play(square, self.flips(board, square))
    }

    /// How many disks a move on the only empty square flips, for the mover and for the opponent.
    #[inline(always)]
    fn last_flips(self, own: u64, square: Square) -> [u8; 2] {
        last_square::flips_by_products(own, square)
    }

    /// Takes the lowest bits out of `bits`, one for each lane. Spare lanes are 0.
    fn take_bits(self, bits: &mut u64) -> Self::Lanes;

    /// The least distance from `from` up to a key. Keys below it wrap around, and so come last.
    #[inline(always)]
    fn least_gap(self, keys: &[u16; 8], from: u16) -> u16 {
        keys.iter().fold(u16::MAX, |least, key| least.min(key.wrapping_sub(from)))
    }

    #[inline(always)]
    fn rows(self, board: Board, moves: u64, replies: u64) -> Rows {
        patterns::rows(board, moves, replies)
    }

    /// The sum of each turn's rows, clipped to the range from 0 to 127.
    #[inline(always)]
    fn sum_rows(self, table: &Table, rows: &Rows) -> [u8; INPUTS] {
        let clip = |sum: u16| (sum as i16 - 128 * FEATURES as i16).clamp(0, 127) as u16;
        let mut inputs = [[0; WIDTH / 2]; TURNS];
        for (turn, inputs) in inputs.iter_mut().enumerate() {
            // The low bytes carry into the high ones, whose own sum then tells the two apart.
            let (mut both, mut high) = ([0u16; WIDTH / 2], [0u16; WIDTH / 2]);
            for rows in rows {
                let row = &table[usize::from(rows[turn])];
                for i in 0..WIDTH / 2 {
                    both[i] = both[i].wrapping_add(row[i]);
                    high[i] = high[i].wrapping_add(row[i] >> 8);
                }
            }
            for i in 0..WIDTH / 2 {
                inputs[i] = clip(both[i].wrapping_sub(high[i] << 8)) | clip(high[i]) << 8;
            }
        }
        bytemuck::cast(inputs)
    }

    /// The product of the hidden layer's weights and its inputs, which are at most 127.
    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[u8; INPUTS]) -> [i32; HIDDEN] {
        // As in `sum_rows`, 16 bits do if the sum of the high bytes is kept beside them.
        let (mut whole, mut high) = ([0i16; HIDDEN], [0i16; HIDDEN]);
        for (weights, inputs) in
            weights.by_input.as_chunks::<64>().0.iter().zip(inputs.as_chunks().0)
        {
            let mut live = live_inputs(inputs);
            while live != 0 {
                let place = live.trailing_zeros() as usize;
                live &= live - 1;
                for unit in 0..HIDDEN {
                    let product = weights[place][unit].wrapping_mul(inputs[place].into());
                    whole[unit] = whole[unit].wrapping_add(product);
                    high[unit] = high[unit].wrapping_add(product >> 8);
                }
            }
        }
        let mut sums = [0; HIDDEN];
        for unit in 0..HIDDEN {
            let low = whole[unit].wrapping_sub(high[unit] << 8) as u16;
            sums[unit] = (i32::from(high[unit]) << 8) + i32::from(low);
        }
        sums
    }
}

/// A bit for each input that isn't 0, as about one in four is.
#[inline(always)]
fn live_inputs(inputs: &[u8; 64]) -> u64 {
    const ONES: u64 = u64::MAX / 255;
    inputs.as_chunks().0.iter().rev().fold(0, |live, &eight| {
        // Adding 127 sets a byte's top bit unless it was 0, and the product gathers those bits.
        let marks = (u64::from_le_bytes(eight) + 127 * ONES) >> 7 & ONES;
        live << 8 | marks.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Portable;

impl Kernel for Portable {
    type Lanes = u64;

    #[inline(always)]
    fn take_bits(self, bits: &mut u64) -> u64 {
        let lowest = *bits & bits.wrapping_neg();
        *bits ^= lowest;
        lowest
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
