//! Fits the ordering network to examples, in floating point, by Adam.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Rng;
use super::label::{Example, HOPELESS};
use crate::search::Columns;
use crate::search::features::{COUNTS, Features};
use crate::search::node::{Children, LANES};
use crate::search::order::{HIDDEN, Network, OUTPUT_ROW, RATING_UNIT, ROWS, chosen_rows};

const EPOCHS: usize = 12;
const BATCH: usize = 128;
const LEARNING_RATE: f32 = 0.01;
const WEIGHT_DECAY: f32 = 1e-3;
/// A move's share of the label falls with this power of its cost.
const SHARPNESS: f32 = 2.5;
/// Counts are scaled to about 1 while fitting.
const COUNT_SCALE: f32 = 0.25;
/// What 1.0 becomes in the integers of each of the two layers.
const UNIT: f32 = RATING_UNIT.isqrt() as f32;

type Weights = [[f32; HIDDEN]; ROWS];
const ZERO: Weights = [[0.0; HIDDEN]; ROWS];

/// The network, and its mean regret on examples kept back: the log of the cost of its first choice
/// over that of the cheapest.
pub(super) fn network(examples: &[Example], rng: &mut Rng) -> (Network, f32) {
    let (kept_back, examples) = examples.split_at(examples.len() / 20);
    let weights = [0, 1].map(|player| {
        let own = examples.iter().filter(|example| example.node.stones % 2 == player);
        fit(own.collect(), rng)
    });
    let network = Network(weights.map(|weights| {
        std::array::from_fn(|row| {
            let scale = if row < COUNTS { COUNT_SCALE * UNIT } else { UNIT };
            weights[row].map(|weight| (weight * scale).round() as i16)
        })
    }));
    let total: f32 = kept_back.iter().map(|example| regret(&network, example)).sum();
    (network, total / kept_back.len() as f32)
}

fn regret(network: &Network, example: &Example) -> f32 {
    let Example { node, target, .. } = example;
    let children = Children::of(node, *target);
    let ratings = network.ratings(node, *target, &children);
    let choice = Columns(node.moves).max_by_key(|&lane| ratings[lane]);
    choice.map_or(0.0, |lane| regrets(example)[lane])
}

fn regrets(example: &Example) -> [f32; LANES] {
    let cheapest = example.costs.into_iter().flatten().min().unwrap_or(1) as f32;
    let worst = HOPELESS as f32;
    example
        .costs
        .map(|cost| cost.map_or(2.0 * worst, |cost| (cost as f32 / cheapest).min(worst)).ln())
}

fn fit(mut examples: Vec<&Example>, rng: &mut Rng) -> Weights {
    let mut weights = ZERO.map(|row| row.map(|_| rng.random_range(-0.15..0.15)));
    let (mut mean, mut square) = (ZERO, ZERO);
    let steps = EPOCHS * examples.len().div_ceil(BATCH);
    let mut step = 0;
    for _ in 0..EPOCHS {
        examples.shuffle(rng);
        for batch in examples.chunks(BATCH) {
            let mut gradient = ZERO;
            for example in batch {
                add_gradient(&weights, example, &mut gradient);
            }
            let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
            step += 1;
            for row in 0..ROWS {
                for unit in 0..HIDDEN {
                    let slope = gradient[row][unit] + WEIGHT_DECAY * weights[row][unit];
                    mean[row][unit] += 0.1 * (slope - mean[row][unit]);
                    square[row][unit] += 0.01 * (slope * slope + 1e-8 - square[row][unit]);
                    weights[row][unit] -= rate * mean[row][unit] / square[row][unit].sqrt();
                }
            }
        }
    }
    weights
}

/// The loss is the cross-entropy between the ratings' softmax and shares that favour cheap moves,
/// plus the regret to be expected from choosing by that softmax.
fn add_gradient(weights: &Weights, example: &Example, gradient: &mut Weights) {
    let Example { node, target, .. } = example;
    let children = Children::of(node, *target);
    let features = Features::of(node, &children);
    let inputs = |lane: usize| {
        let mut inputs = [(0, 1.0); COUNTS + 3];
        for (row, input) in inputs.iter_mut().enumerate().take(COUNTS) {
            *input = (row, f32::from(features.get(lane, row)) * COUNT_SCALE);
        }
        inputs[COUNTS..].copy_from_slice(
            &chosen_rows(node, *target, children.cell[lane]).map(|row| (row, 1.0)),
        );
        inputs
    };

    let mut hidden = [[0.0; HIDDEN]; LANES];
    let mut ratings = [f32::NEG_INFINITY; LANES];
    let mut merits = ratings;
    let regrets = regrets(example);
    for lane in Columns(node.moves) {
        let mut sums = [0.0; HIDDEN];
        for (row, input) in inputs(lane) {
            add_scaled(&mut sums, &weights[row], input);
        }
        hidden[lane] = sums.map(|sum| sum.max(0.0));
        ratings[lane] = hidden[lane].iter().zip(&weights[OUTPUT_ROW]).map(|(a, b)| a * b).sum();
        merits[lane] = -SHARPNESS * regrets[lane];
    }
    let (chosen, wanted) = (softmax(ratings), softmax(merits));
    let expected: f32 = chosen.iter().zip(regrets).map(|(a, b)| a * b).sum();
    for lane in Columns(node.moves) {
        let error = chosen[lane] - wanted[lane] + chosen[lane] * (regrets[lane] - expected);
        add_scaled(&mut gradient[OUTPUT_ROW], &hidden[lane], error);
        let mut back = weights[OUTPUT_ROW];
        for (slope, active) in back.iter_mut().zip(hidden[lane]) {
            *slope *= if active > 0.0 { error } else { 0.0 };
        }
        for (row, input) in inputs(lane) {
            add_scaled(&mut gradient[row], &back, input);
        }
    }
}

fn add_scaled(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += value * scale;
    }
}

fn softmax(values: [f32; LANES]) -> [f32; LANES] {
    let largest = values.into_iter().fold(f32::MIN, f32::max);
    let powers = values.map(|value| (value - largest).exp());
    let total: f32 = powers.iter().sum();
    powers.map(|power| power / total)
}
