//! The kernel for 64-bit ARM.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::is_aarch64_feature_detected;

use bytemuck::cast;

use super::Kernel;
use super::macros::enable_features;
use crate::eval::{HIDDEN, HiddenWeights, WIDTH};

/// Only [`detect`](Self::detect) makes one, which is what every `unsafe` block here relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Neon(());

impl Neon {
    pub fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }
}

impl Kernel for Neon {
    // ARM shifts an operand for nothing, so plain integers suit its rules.
    type Disks = u64;

    enable_features!("neon");

    #[inline(always)]
    fn disks(self, bits: u64) -> u64 {
        bits
    }

    #[inline(always)]
    fn multiply(self, weights: &HiddenWeights, inputs: &[i16; WIDTH]) -> [i32; HIDDEN] {
        // Each unit has two sums until the end: one for each input of a pair.
        let mut halves: [int32x4_t; HIDDEN / 2] = cast([0; 2 * HIDDEN]);
        for (weights, &pair) in weights.iter().zip(inputs.as_chunks::<2>().0) {
            for (sum, &weights) in halves.iter_mut().zip(weights.as_chunks::<2>().0) {
                // SAFETY: `self` proves that the processor has these instructions.
                *sum = unsafe { vmlal_s16(*sum, cast([pair; 2]), cast(weights)) };
            }
        }
        cast::<_, [[i32; 2]; HIDDEN]>(halves).map(|[a, b]| a + b)
    }
}
