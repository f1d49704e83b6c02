//! Gradient descent. The table's rows are seen at very different rates, so each has its own step
//! size, by AdaGrad. The dense layers use Adam.

use std::ops::Range;

use bytemuck::Zeroable;
use multiversion::multiversion;
use parlour_reversi::InstructionSet;
use parlour_reversi::training::{self, FEATURES, FIRST_ROW, HIDDEN, PHASES, Rows, VIEWS, WIDTH};
use rand::Rng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::math::{add_scaled, caution, dot};
use crate::model::{
    Head, MAX_INPUT, MAX_SUM, MAX_WEIGHT, Model, OUTPUT_DISKS, Row, VIEW_SHARE, coarsen,
};
use crate::samples::Sample;

const BATCH: usize = 64;
/// The batches whose gradients are found side by side, before any of them is applied. It is fixed,
/// so that the result doesn't depend on the threads.
const BATCHES_A_STEP: usize = 4;
/// An error beyond this many disks pulls no harder: it is mostly a tactic that no pattern shows.
const MAX_ERROR: f32 = 8.0;
/// The usual sizes of the steps, at their largest.
const TABLE_STEP: f32 = 0.1;
const HEAD_STEP: f32 = 0.003;
/// What is added to each row's sum of squared gradients. It keeps a rare row from learning its few
/// samples by heart.
const EXPERIENCE: f32 = 0.5;

/// A model on its way towards the samples.
pub struct Fit {
    model: Model,
    pace: f32,
    /// Each row's sum of squared gradients.
    squares: Vec<f32>,
    optimizers: Vec<Adam>,
}

impl Fit {
    pub fn new(model: Model, pace: f32) -> Self {
        let squares = vec![0.0; model.rows.len()];
        Self { model, pace, squares, optimizers: vec![Adam::new(); PHASES] }
    }

    /// Goes once through some samples, which are this part of the whole fit from 0 to 1. Over the
    /// whole, the step sizes rise quickly, and then fall to 0.
    pub fn learn(
        &mut self,
        samples: &mut [Vec<Sample>; PHASES],
        part: Range<f32>,
        rng: &mut impl Rng,
    ) {
        samples.iter_mut().for_each(|samples| samples.shuffle(rng));
        let mut batches = Vec::new();
        for (phase, samples) in samples.iter().enumerate() {
            batches.extend(samples.as_chunks().0.iter().map(|batch| (phase, batch)));
        }
        batches.shuffle(rng);
        let steps = batches.chunks(BATCHES_A_STEP);
        let stride = (part.end - part.start) / steps.len() as f32;
        let mut gradients: Vec<Gradient> = bytemuck::zeroed_vec(BATCHES_A_STEP);
        // From inside the pool, no step waits for a thread to wake.
        rayon::scope(|_| {
            for (number, step) in steps.enumerate() {
                let share = part.start + stride * (number as f32 + 0.5);
                let rate = self.pace * (50.0 * share).min(1.0 - share);
                self.step(step, &mut gradients[..step.len()], rate);
            }
        });
    }

    pub fn finish(mut self) -> Model {
        coarsen::<WIDTH>(bytemuck::cast_slice_mut(&mut self.model.rows), &self.squares, 0.5);
        self.model
    }

    fn step(
        &mut self,
        batches: &[(usize, &[Sample; BATCH])],
        gradients: &mut [Gradient],
        rate: f32,
    ) {
        let Model { rows, heads } = &mut self.model;
        gradients.par_iter_mut().zip(batches).for_each(|(gradient, &(phase, batch))| {
            find_gradient(rows, &heads[phase], batch, gradient);
        });
        rayon::join(
            || update_table(rows, &mut self.squares, gradients, TABLE_STEP * rate),
            || {
                for (gradient, &(phase, _)) in gradients.iter().zip(batches) {
                    let adam = &mut self.optimizers[phase];
                    update_head(&mut heads[phase], adam, &gradient.head, HEAD_STEP * rate);
                }
            },
        );
    }
}

/// What one batch asks of the model.
#[derive(Zeroable)]
struct Gradient {
    head: Head,
    rows: [Rows; BATCH],
    /// For each sample and view, the gradient of the sum of its rows, and that one's mean square.
    signals: [[Row; VIEWS]; BATCH],
    squares: [[f32; VIEWS]; BATCH],
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn find_gradient(table: &[Row], head: &Head, batch: &[Sample; BATCH], gradient: &mut Gradient) {
    let set = InstructionSet::default();
    for ((sample, rows), sums) in batch.iter().zip(&mut gradient.rows).zip(&mut gradient.signals) {
        *rows = training::rows(set, sample.own, sample.other);
        for (view, Row(sum)) in sums.iter_mut().enumerate() {
            let mut total = [0.0; WIDTH];
            for rows in &*rows {
                add_scaled(&mut total, &table[usize::from(rows[view])].0, 1.0);
            }
            *sum = total;
        }
    }
    let by_input = std::array::from_fn(|i| std::array::from_fn(|unit| head.weights[unit][i]));
    gradient.head = Head::zeroed();
    for (place, sample) in batch.iter().enumerate() {
        let signals = &mut gradient.signals[place];
        backpropagate(head, &by_input, sample.label, signals, &mut gradient.head);
        for (square, Row(signal)) in gradient.squares[place].iter_mut().zip(signals) {
            *square = dot(signal, signal) / WIDTH as f32;
        }
    }
}

/// Adds one sample to a head's gradient, and turns its views' sums into their gradients.
#[inline(always)]
fn backpropagate(
    head: &Head,
    by_input: &[[f32; HIDDEN]; WIDTH],
    label: f32,
    sums: &mut [Row; VIEWS],
    gradient: &mut Head,
) {
    let mut inputs = [0.0; WIDTH];
    for Row(sum) in &*sums {
        for i in 0..WIDTH {
            inputs[i] = (inputs[i] + sum[i].clamp(0.0, MAX_SUM) * VIEW_SHARE).min(MAX_INPUT);
        }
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

    let error = (output * OUTPUT_DISKS - label).clamp(-MAX_ERROR, MAX_ERROR) / OUTPUT_DISKS;
    gradient.offset[0] += error;
    add_scaled(&mut gradient.outputs, &hidden, error);
    let mut back = [0.0; WIDTH];
    while active != 0 {
        let unit = active.trailing_zeros() as usize;
        active &= active - 1;
        let error = error * head.outputs[unit];
        gradient.biases[unit] += error;
        add_scaled(&mut gradient.weights[unit], &inputs, error);
        add_scaled(&mut back, &head.weights[unit], error);
    }
    for Row(sum) in sums {
        for i in 0..WIDTH {
            let counts = (sum[i] > 0.0) & (sum[i] < MAX_SUM) & (inputs[i] < MAX_INPUT);
            sum[i] = if counts { back[i] * VIEW_SHARE } else { 0.0 };
        }
    }
}

/// No two features share a row, so each can be updated by another thread.
fn update_table(mut table: &mut [Row], mut squares: &mut [f32], gradients: &[Gradient], rate: f32) {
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
    for ((rows, signals), sizes) in
        gradient.rows.iter().zip(&gradient.signals).zip(&gradient.squares)
    {
        for view in 0..VIEWS {
            let place = usize::from(rows[feature][view]) - FIRST_ROW[feature];
            let step = rate * caution(&mut squares[place], sizes[view], EXPERIENCE);
            add_scaled(&mut table[place].0, &signals[view].0, -step);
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
