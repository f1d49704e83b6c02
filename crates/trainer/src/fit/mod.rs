//! Gradient descent. The table's rows are seen at very different rates, so each has its own step
//! size, by AdaGrad. The dense layers use Adam.

use bytemuck::Zeroable;
use indicatif::ProgressBar;
use multiversion::multiversion;
use parlour_reversi::InstructionSet;
use parlour_reversi::training::{self, FEATURES, HIDDEN, INPUTS, PHASES, ROWS, TURNS, WIDTH};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::model::{Head, MAX_INPUT, MAX_WEIGHT, Model, OUTPUT_DISCS, Row};
use crate::samples::Sample;

const BATCH: usize = 128;
const TABLE_RATE: f32 = 0.1;
const HEAD_RATE: f32 = 0.004;
/// An error beyond this many discs pulls no harder: it is mostly a tactic that no pattern shows.
const MAX_ERROR: f32 = 8.0;

/// Goes through the samples `epochs` times. The step sizes rise quickly, and then fall to 0.
pub fn fit(
    model: &mut Model,
    samples: &mut [Vec<Sample>; PHASES],
    epochs: usize,
    rng: &mut impl Rng,
    bar: &ProgressBar,
) {
    let steps = epochs * samples.iter().map(|samples| samples.len() / BATCH).sum::<usize>();
    bar.set_length(steps as u64);
    // Starting above 0 keeps a rare row from learning its few samples by heart.
    let mut squares = vec![0.5; ROWS];
    let mut optimizers = vec![Adam::new(); PHASES];
    let (set, mut step) = (InstructionSet::default(), 0);
    for _ in 0..epochs {
        samples.iter_mut().for_each(|samples| samples.shuffle(rng));
        let mut batches: Vec<(usize, &[Sample; BATCH])> = (0..PHASES)
            .flat_map(|phase| samples[phase].as_chunks().0.iter().map(move |batch| (phase, batch)))
            .collect();
        batches.shuffle(rng);
        for (phase, batch) in batches {
            step += 1;
            let done = step as f32 / steps as f32;
            let rate = (50.0 * done).min(1.0 - done);
            let symmetry = rng.random();
            let batch = batch.map(|sample| sample.transformed(symmetry));
            let rows = batch.map(|sample| {
                let rows = training::rows(set, sample.own, sample.other);
                std::array::from_fn(|turn| rows.map(|feature| feature[turn]))
            });
            let mut signals = sum_rows(&model.rows, &rows);
            let gradient = backpropagate(&model.heads[phase], &batch, &mut signals);
            update_rows(&mut model.rows, &mut squares, &rows, &signals, TABLE_RATE * rate);
            update_head(
                &mut model.heads[phase],
                &mut optimizers[phase],
                &gradient,
                HEAD_RATE * rate,
            );
            if step % 1024 == 0 {
                bar.set_position(step as u64);
            }
        }
    }
}

type Rows = [[[u16; FEATURES]; TURNS]; BATCH];

/// For each sample, the sums of its rows on the way forward, and their gradients on the way back.
#[repr(align(64))]
struct Signals([[f32; INPUTS]; BATCH]);

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], values: &[f32; N], scale: f32) {
    *sum = std::array::from_fn(|i| sum[i] + values[i] * scale);
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn sum_rows(table: &[Row], rows: &Rows) -> Signals {
    let mut signals = Signals([[0.0; INPUTS]; BATCH]);
    let sums = signals.0.as_flattened_mut().as_chunks_mut::<WIDTH>().0;
    for (sum, rows) in sums.iter_mut().zip(rows.as_flattened()) {
        let mut total = [0.0; WIDTH];
        for &row in rows {
            add_scaled(&mut total, &table[row as usize].0, 1.0);
        }
        *sum = total;
    }
    signals
}

/// Returns the head's gradient, and turns the signals into theirs.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn backpropagate(head: &Head, batch: &[Sample; BATCH], signals: &mut Signals) -> Head {
    let by_input: [[f32; HIDDEN]; INPUTS] =
        std::array::from_fn(|input| std::array::from_fn(|unit| head.weights[unit][input]));
    let mut gradient = Head::zeroed();
    for (sample, sums) in batch.iter().zip(&mut signals.0) {
        let mut inputs = *sums;
        for input in &mut inputs {
            *input = input.clamp(0.0, MAX_INPUT);
        }
        // Two partial sums, so that each addition doesn't wait for the last.
        let (mut hidden, mut rest) = (head.biases, [0.0; HIDDEN]);
        for (weights, inputs) in by_input.as_chunks::<2>().0.iter().zip(inputs.as_chunks::<2>().0) {
            add_scaled(&mut hidden, &weights[0], inputs[0]);
            add_scaled(&mut rest, &weights[1], inputs[1]);
        }
        let (mut output, mut active) = (head.offset[0], 0u64);
        for unit in 0..HIDDEN {
            hidden[unit] = (hidden[unit] + rest[unit]).max(0.0);
            output += hidden[unit] * head.outputs[unit];
            active |= u64::from(hidden[unit] > 0.0) << unit;
        }

        let error =
            (output * OUTPUT_DISCS - sample.label).clamp(-MAX_ERROR, MAX_ERROR) / OUTPUT_DISCS;
        gradient.offset[0] += error;
        add_scaled(&mut gradient.outputs, &hidden, error);
        let mut back = [0.0; INPUTS];
        while active != 0 {
            let unit = active.trailing_zeros() as usize;
            active &= active - 1;
            let error = error * head.outputs[unit];
            gradient.biases[unit] += error;
            add_scaled(&mut gradient.weights[unit], &inputs, error);
            add_scaled(&mut back, &head.weights[unit], error);
        }
        for input in 0..INPUTS {
            sums[input] = if sums[input] == inputs[input] { back[input] } else { 0.0 };
        }
    }
    gradient
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn update_rows(table: &mut [Row], squares: &mut [f32], rows: &Rows, signals: &Signals, rate: f32) {
    let gradients = signals.0.as_flattened().as_chunks::<WIDTH>().0;
    for (gradient, rows) in gradients.iter().zip(rows.as_flattened()) {
        let square = gradient.iter().map(|part| part * part).sum::<f32>() / WIDTH as f32;
        let mut steps = [1.0; FEATURES.next_multiple_of(16)];
        for (step, &row) in steps.iter_mut().zip(rows) {
            squares[row as usize] += square;
            *step = squares[row as usize];
        }
        for step in &mut steps {
            *step = rate / step.sqrt();
        }
        for (&row, step) in rows.iter().zip(steps) {
            let Row(row) = &mut table[row as usize];
            *row =
                std::array::from_fn(|i| (row[i] - step * gradient[i]).clamp(-MAX_INPUT, MAX_INPUT));
        }
    }
}

/// Running means of a head's gradient and of its square.
#[derive(Clone)]
struct Adam {
    mean: Head,
    square: Head,
}

impl Adam {
    fn new() -> Self {
        Self { mean: Head::zeroed(), square: Head::zeroed() }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn update_head(head: &mut Head, adam: &mut Adam, gradient: &Head, rate: f32) {
    let numbers = |head| bytemuck::cast_slice_mut::<Head, f32>(std::slice::from_mut(head));
    let gradient: &[f32] = bytemuck::cast_slice(std::slice::from_ref(gradient));
    let means = numbers(&mut adam.mean).iter_mut().zip(numbers(&mut adam.square));
    for ((weight, (mean, square)), gradient) in numbers(head).iter_mut().zip(means).zip(gradient) {
        // The tiny terms keep an idle weight's means from decaying into slow subnormal numbers.
        *mean += 0.1 * (gradient + 1e-20 - *mean);
        *square += 0.005 * (gradient * gradient + 1e-12 - *square);
        *weight = (*weight - rate * *mean / square.sqrt()).clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
}

#[cfg(test)]
mod tests;
