//! Fits the policy to the evaluation: it learns to tell, from a position alone, how the evaluation
//! would rank the moves. The error is the cross entropy of the two rankings, each taken as chances.

use bytemuck::Zeroable;
use multiversion::multiversion;
use parlour_reversi::training::policy::{self, FEATURES, PHASES, WIDTH, phase, place};
use parlour_reversi::training::{self, FIRST_ROW, Network, Rows, VIEWS};
use parlour_reversi::{InstructionSet, Square};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};
use rayon::prelude::*;

use crate::math::{add_scaled, caution, dot, soften};
use crate::model::{MAX_SUM, STEPS, coarsen, table_bytes};
use crate::samples::Sample;

/// A move that loses this many disks is taken to be e times less likely.
const DISKS: f32 = 2.5;
/// What the engine's weights are multiplied by, for inputs in [`STEPS`]. They give a loss.
const WEIGHTS: f32 = -16.0 * DISKS;
const TABLE_STEP: f32 = 0.1;
const HEAD_STEP: f32 = 0.01;
const EXPERIENCE: f32 = 0.1;

/// A position's moves, and how likely each should be.
struct Example {
    rows: Rows,
    phase: usize,
    chances: Vec<(Square, f32)>,
}

impl Example {
    /// There is none without a choice.
    fn new(network: &Network, Sample { own, other, .. }: Sample) -> Option<Self> {
        let set = InstructionSet::default();
        let mut chances = training::moves(set, network, own, other);
        chances.iter_mut().for_each(|(_, value)| *value /= DISKS);
        soften(&mut chances);
        let (rows, phase) = (training::rows(set, own, other), phase((own | other).count_zeros()));
        (chances.len() > 1).then_some(Self { rows, phase, chances })
    }
}

/// The same place of a quarter, as its other view has it.
fn across(place: usize) -> usize {
    place % 4 * 4 + place / 4
}

pub struct Policy {
    rows: Vec<[f32; WIDTH]>,
    /// Each row's sum of squared gradients.
    squares: Vec<f32>,
    /// For each phase and place, the weights of a view, and a bias.
    heads: [[([f32; WIDTH], f32); 16]; PHASES],
}

impl Policy {
    pub fn random(rng: &mut impl Rng) -> Self {
        let head = [(); 16].map(|()| ([(); WIDTH].map(|()| rng.random_range(-0.3..0.3)), 0.0));
        let rows = vec![[1.0 / STEPS; WIDTH]; FIRST_ROW[FEATURES]];
        Self { squares: vec![0.0; rows.len()], rows, heads: [head; PHASES] }
    }

    /// Goes once through some positions, with steps of this share of the usual size.
    pub fn learn(
        &mut self,
        network: &Network,
        mut samples: Vec<Sample>,
        rate: f32,
        rng: &mut impl Rng,
    ) {
        samples.shuffle(rng);
        // A search meets many positions that follow a poor move.
        for sample in samples.iter_mut().step_by(3) {
            let position = sample.position();
            if let Some(after) = position.moves().choose(rng).and_then(|it| position.place(it)) {
                *sample = Sample::new(after, 0.0);
            }
        }
        for samples in samples.chunks(4_096) {
            let examples = samples.par_iter().filter_map(|&sample| Example::new(network, sample));
            examples.collect::<Vec<_>>().iter().for_each(|example| step(self, example, rate));
        }
    }

    /// Its part of a file of weights.
    pub fn quantized(&self) -> Vec<u8> {
        let mut rows = self.rows.clone();
        coarsen(&mut rows, &self.squares, 8.0);
        let mut bytes = table_bytes(rows.as_flattened());
        for head in &self.heads {
            let mut rounded = policy::Head::zeroed();
            for place in 0..16 {
                let [(first, bias), (second, more)] = [head[place], head[across(place)]];
                let weights =
                    [first, second].map(|view| view.map(|it| (it * WEIGHTS).round() as i8));
                rounded.weights[place] = bytemuck::cast(weights);
                rounded.biases[place] = ((bias + more) * WEIGHTS * STEPS).round() as i32;
            }
            bytes.extend(bytemuck::bytes_of(&rounded));
        }
        bytes
    }
}

/// The two views that speak for a square, and its place in each.
fn views(square: Square) -> [(usize, usize); 2] {
    let (quarter, place) = place(square);
    [(2 * quarter, place), (2 * quarter + 1, across(place))]
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn step(policy: &mut Policy, example: &Example, rate: f32) {
    let (features, head) = (&example.rows[..FEATURES], &mut policy.heads[example.phase]);
    let mut inputs = [[0.0; WIDTH]; VIEWS];
    for (view, inputs) in inputs.iter_mut().enumerate() {
        for rows in features {
            add_scaled(inputs, &policy.rows[usize::from(rows[view])], 1.0);
        }
        inputs.iter_mut().for_each(|input| *input = input.clamp(0.0, MAX_SUM));
    }
    let mut found = example.chances.clone();
    for (square, score) in &mut found {
        *score = 0.0;
        for (view, place) in views(*square) {
            *score += dot(&inputs[view], &head[place].0) + head[place].1;
        }
    }
    soften(&mut found);

    let mut signals = [[0.0; WIDTH]; VIEWS];
    for (&(square, found), &(_, wanted)) in found.iter().zip(&example.chances) {
        for (view, place) in views(square) {
            let ((weights, bias), error) = (&mut head[place], found - wanted);
            add_scaled(&mut signals[view], weights, error);
            add_scaled(weights, &inputs[view], -HEAD_STEP * rate * error);
            *bias -= HEAD_STEP / 4.0 * rate * error;
        }
    }
    for (view, (signal, inputs)) in signals.iter_mut().zip(&inputs).enumerate() {
        for (signal, &input) in signal.iter_mut().zip(inputs) {
            *signal = if (input > 0.0) & (input < MAX_SUM) { *signal } else { 0.0 };
        }
        let square = dot(signal, signal) / WIDTH as f32;
        for rows in features {
            let row = usize::from(rows[view]);
            let step = TABLE_STEP * rate * caution(&mut policy.squares[row], square, EXPERIENCE);
            add_scaled(&mut policy.rows[row], signal, -step);
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_reversi::Position;
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::selfplay::after;

    #[test]
    fn the_engine_comes_to_choose_the_moves_that_were_taught() {
        let (mut rng, network) = (ChaCha8Rng::seed_from_u64(1), Network::built_in());
        let (mut position, mut samples) = (Position::START, Vec::new());
        while let Some(square) = position.moves().choose(&mut rng) {
            samples.push(Sample::new(position, 0.0));
            position = after(position, square);
        }
        let lost = |policy: &Policy| -> f32 {
            let taught = [vec![0; training::VALUE_BYTES], policy.quantized()].concat();
            let taught = Network::from_bytes(&taught).unwrap();
            let lost = |sample: &Sample| {
                let moves = training::moves(Default::default(), &network, sample.own, sample.other);
                let choice = training::choice(&taught, sample.position());
                let chosen = moves.iter().find(|(square, _)| *square == choice).unwrap().1;
                moves.iter().fold(0.0, |most, (_, value)| f32::max(most, value - chosen))
            };
            samples.iter().map(lost).sum()
        };
        let mut policy = Policy::random(&mut rng);
        let before = lost(&policy);
        policy.learn(&network, samples.repeat(30), 0.5, &mut rng);
        assert!(10.0 * lost(&policy) < before, "{} and {before}", lost(&policy));
    }
}
