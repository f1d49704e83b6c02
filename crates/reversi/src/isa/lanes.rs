//! One bitboard, or several side by side in a vector, behind the same operators.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

pub(crate) trait Lanes:
    Copy
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Sub<Output = Self>
{
    const LEN: usize;

    /// The same bits in every lane. It takes `self` as proof that the processor has such vectors.
    fn splat(self, bits: u64) -> Self;

    /// Each lane's number of ones.
    fn count(self) -> Self;

    /// The product of numbers below 2³².
    fn times(self, factor: u32) -> Self;

    /// `self` in the lanes where `a` and `b` share a bit, and 0 in the rest.
    fn if_overlap(self, a: Self, b: Self) -> Self;

    /// Writes the lanes to the start of `out`.
    fn store(self, out: &mut [u64]);

    /// Writes the lowest 16 bits of each lane to the start of `out`.
    fn store_low(self, out: &mut [u16]);

    #[inline(always)]
    fn masked(self, mask: u64) -> Self {
        self & self.splat(mask)
    }
}

impl Lanes for u64 {
    const LEN: usize = 1;

    #[inline(always)]
    fn splat(self, bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn count(self) -> Self {
        self.count_ones().into()
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        self * u64::from(factor)
    }

    #[inline(always)]
    fn if_overlap(self, a: Self, b: Self) -> Self {
        std::hint::select_unpredictable(a & b != 0, self, 0)
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        out[0] = self;
    }

    #[inline(always)]
    fn store_low(self, out: &mut [u16]) {
        out[0] = self as u16;
    }
}
