//! Gradient descent. The table's rows are seen at very different rates, so each has its own step
//! size, by AdaGrad. The dense layers use Adam.

use bytemuck::Zeroable;
use indicatif::ProgressBar;
use multiversion::multiversion;
use parlour_reversi::InstructionSet;
use parlour_reversi::training::{
    self, FEATURES, FIRST_ROW, HIDDEN, INPUTS, PHASES, ROWS, TURNS, WIDTH,
};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use rayon::prelude::*;

use crate::model::{Head, MAX_INPUT, MAX_WEIGHT, Model, OUTPUT_DISKS, Row};
use crate::samples::Sample;

const BATCH: usize = 128;
/// The batches whose gradients are found side by side, before any of them is applied. It is fixed,
/// so that the result doesn't depend on the threads.
const BATCHES_A_STEP: usize = 4;
/// An error beyond this many disks pulls no harder: it is mostly a tactic that no pattern shows.
const MAX_ERROR: f32 = 8.0;

/// How long a fit goes on, and how large its steps are.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// The passes through the samples.
    pub epochs: usize,
    pub table: f32,
    pub head: f32,
    /// What each row's sum of squared gradients starts at. It keeps a rare row from learning its
    /// few samples by heart.
    pub experience: f32,
}

/// Brings the model closer to the samples. The step sizes rise quickly, and then fall to 0.
pub fn fit(
    model: &mut Model,
    samples: &mut [Vec<Sample>; PHASES],
    pace: Pace,
    rng: &mut impl Rng,
    bar: &ProgressBar,
) {
    let total = pace.epochs * samples.iter().map(|samples| samples.len() / BATCH).sum::<usize>();
    bar.set_length(total as u64);
    let mut squares = vec![pace.experience; ROWS];
    let mut optimizers = vec![Adam::new(); PHASES];
    let mut done = 0;
    for _ in 0..pace.epochs {
        samples.iter_mut().for_each(|samples| samples.shuffle(rng));
        let mut batches = Vec::new();
        for (phase, samples) in samples.iter().enumerate() {
            batches.extend(samples.as_chunks().0.iter().map(|batch| (phase, batch, rng.random())));
        }
        batches.shuffle(rng);
        for step in batches.chunks(BATCHES_A_STEP) {
            done += step.len();
            let share = done as f32 / total as f32;
            let rate = (50.0 * share).min(1.0 - share);
            let gradients: Vec<_> = step
                .par_iter()
                .map(|&(phase, batch, symmetry)| Gradient::of(model, phase, batch, symmetry))
                .collect();
            let Model { rows, heads } = model;
            rayon::join(
                || update_table(rows, &mut squares, &gradients, pace.table * rate),
                || {
                    for Gradient { phase, head, .. } in gradients.iter().map(Box::as_ref) {
                        let adam = &mut optimizers[*phase];
                        update_head(&mut heads[*phase], adam, head, pace.head * rate);
                    }
                },
            );
            bar.set_position(done as u64);
        }
    }
}

/// What one batch asks of the model.
struct Gradient {
    phase: usize,
    head: Head,
    rows: Rows,
    signals: Signals,
    /// The mean square of each turn's signals.
    squares: [f32; BATCH * TURNS],
}

impl Gradient {
    fn of(model: &Model, phase: usize, batch: &[Sample; BATCH], symmetry: u8) -> Box<Self> {
        let set = InstructionSet::default();
        let batch = batch.map(|sample| sample.transformed(symmetry));
        let rows = batch.map(|sample| {
            let rows = training::rows(set, sample.own, sample.other);
            std::array::from_fn(|turn| rows.map(|feature| feature[turn]))
        });
        let mut signals = sum_rows(&model.rows, &rows);
        let head = backpropagate(&model.heads[phase], &batch, &mut signals);
        let turns = signals.0.as_flattened().as_chunks::<WIDTH>().0;
        let squares = std::array::from_fn(|i| {
            turns[i].iter().map(|part| part * part).sum::<f32>() / WIDTH as f32
        });
        Box::new(Self { phase, head, rows, signals, squares })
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
            (output * OUTPUT_DISKS - sample.label).clamp(-MAX_ERROR, MAX_ERROR) / OUTPUT_DISKS;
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

/// No two features share a row, so each can be updated by another thread.
fn update_table(
    mut table: &mut [Row],
    mut squares: &mut [f32],
    gradients: &[Box<Gradient>],
    rate: f32,
) {
    let parts: [_; FEATURES] = std::array::from_fn(|feature| {
        let len = ..FIRST_ROW[feature + 1] - FIRST_ROW[feature];
        table.split_off_mut(len).zip(squares.split_off_mut(len)).expect("the table has its rows")
    });
    parts.into_par_iter().enumerate().for_each(|(feature, (table, squares))| {
        for gradient in gradients {
            update_feature(feature, table, squares, gradient, rate);
        }
    });
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn update_feature(
    feature: usize,
    table: &mut [Row],
    squares: &mut [f32],
    gradient: &Gradient,
    rate: f32,
) {
    let signals = gradient.signals.0.as_flattened().as_chunks::<WIDTH>().0;
    let turns = gradient.rows.as_flattened().iter().zip(signals).zip(gradient.squares);
    for ((rows, signals), square) in turns {
        let place = usize::from(rows[feature]) - FIRST_ROW[feature];
        squares[place] += square;
        let (Row(row), step) = (&mut table[place], rate / squares[place].sqrt());
        *row = std::array::from_fn(|i| (row[i] - step * signals[i]).clamp(-MAX_INPUT, MAX_INPUT));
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
