//! The network that scores a move: a table, whose rows are summed, and two outputs.
//!
//! It is read where it lies in the binary. Its file is each row as bytes, and then the weights of
//! the two outputs as little-endian `f32`.

use super::inputs::{Input, ROWS};

/// The numbers in a row of the table.
pub const WIDTH: usize = 64;
/// The steps of a byte in a table entry of 1.
pub const STEPS: f32 = 64.0;

/// A file of weights.
pub type Weights = [u8; ROWS * WIDTH + 2 * WIDTH * size_of::<f32>()];

pub(super) static BUILT_IN: &Weights = include_bytes!("weights.bin");

/// What a sum of rows becomes: nothing below 0, then a curve, and from 1 a straight line.
#[inline(always)]
pub fn activate(sum: f32) -> f32 {
    let curved = sum.clamp(0.0, 1.0);
    curved * (sum - 0.5 * curved)
}

/// A move's appeal to the average tournament player, and what each unit of strength adds to that.
pub fn score(weights: &Weights, inputs: &[Input]) -> [f32; 2] {
    let (table, outputs) = weights.split_at(ROWS * WIDTH);
    let (rows, outputs) = (table.as_chunks::<WIDTH>().0, outputs.as_chunks().0);
    let mut sums = [0.0; WIDTH];
    for &(row, part) in inputs {
        for (sum, &entry) in sums.iter_mut().zip(&rows[usize::from(row)]) {
            *sum += part * f32::from(entry as i8);
        }
    }
    [0, WIDTH].map(|first| {
        let weights = outputs[first..].iter().map(|&bytes| f32::from_le_bytes(bytes));
        sums.iter().zip(weights).map(|(sum, weight)| activate(sum / STEPS) * weight).sum()
    })
}
