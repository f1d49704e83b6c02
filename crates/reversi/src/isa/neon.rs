//! The kernel for 64-bit ARM with dot products of bytes, which it has had since about 2018.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use bytemuck::cast;

use super::macros::{array_methods, enable_features, operators};
use super::{Kernel, Lanes, Portable};
use crate::eval::{HIDDEN, HiddenWeights, INPUTS};

/// Only [`detect`](Self::detect) makes one, which is what every `unsafe` block here relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        let found = is_aarch64_feature_detected!("neon") && is_aarch64_feature_detected!("dotprod");
        found.then_some(Self(()))
    }
}

/// Adds to each of four sums the dot product of four bytes of `a` and `b`. The intrinsic for this
/// isn't stable yet.
#[inline]
#[target_feature(enable = "neon,dotprod")]
fn add_products(mut sums: int32x4_t, a: int8x16_t, b: int8x16_t) -> int32x4_t {
    // SAFETY: the instruction reads and writes only these registers.
    unsafe {
        asm!(
            "sdot {sums:v}.4s, {a:v}.16b, {b:v}.16b",
            sums = inout(vreg) sums,
            a = in(vreg) a,
            b = in(vreg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}

impl Kernel for Neon {
    type Lanes = Two;

    enable_features!("neon,dotprod");

    #[inline(always)]
    fn take_bits(self, bits: &mut u64) -> Two {
        Two(cast([Portable.take_bits(bits), Portable.take_bits(bits)]))
    }

    #[inline(always)]
    fn least_gap(self, keys: &[u16; 8], from: u16) -> u16 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { vminvq_u16(vsubq_u16(cast(*keys), vdupq_n_u16(from))) }
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[u8; INPUTS]) -> [i32; HIDDEN] {
        let mut sums: [int32x4_t; HIDDEN / 4] = cast([0; HIDDEN]);
        for (weights, &inputs) in weights.by_group.iter().zip(inputs.as_chunks::<4>().0) {
            // Inputs of at most 127 are the same as signed bytes.
            let inputs = cast([u32::from_ne_bytes(inputs); 4]);
            for (sum, &weights) in sums.iter_mut().zip(weights.as_chunks::<4>().0) {
                // SAFETY: `self` proves that the processor has these instructions.
                *sum = unsafe { add_products(*sum, inputs, cast(weights)) };
            }
        }
        cast(sums)
    }
}

/// Only [`Neon`] makes one.
#[derive(Clone, Copy)]
pub(crate) struct Two(uint64x2_t);

operators! { [] Two,
    Add::add(b: Self) = |a| vaddq_u64(a, b.0);
    Sub::sub(b: Self) = |a| vsubq_u64(a, b.0);
    BitAnd::bitand(b: Self) = |a| vandq_u64(a, b.0);
    BitOr::bitor(b: Self) = |a| vorrq_u64(a, b.0);
    BitXor::bitxor(b: Self) = |a| veorq_u64(a, b.0);
    Not::not() = |a| veorq_u64(a, vdupq_n_u64(u64::MAX));
    Shl::shl(bits: u32) = |a| vshlq_u64(a, vdupq_n_s64(i64::from(bits)));
    Shr::shr(bits: u32) = |a| vshlq_u64(a, vdupq_n_s64(-i64::from(bits)));
}

impl Lanes for Two {
    array_methods!(2);

    #[inline(always)]
    fn count(self) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        Self(unsafe { vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(cast(self.0))))) })
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        Self(unsafe { vmull_n_u32(vmovn_u64(self.0), factor) })
    }

    #[inline(always)]
    fn if_overlap(self, a: Self, b: Self) -> Self {
        // SAFETY: `self` proves that the processor has these instructions.
        self & Self(unsafe { vtstq_u64(a.0, b.0) })
    }

    #[inline(always)]
    fn store_low(self, out: &mut [u16]) {
        let lanes: [u64; 2] = cast(self.0);
        (out[0], out[1]) = (lanes[0] as u16, lanes[1] as u16);
    }
}
