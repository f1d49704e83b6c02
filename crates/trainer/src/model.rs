//! The network in floating point, as it is trained, and its rounding to the engine's format.

use bytemuck::{Pod, Zeroable};
use parlour_reversi::training::{
    self, FEATURES, FIRST_ROW, HIDDEN, Network, PHASES, POLICY_BYTES, VALUE_BYTES, WIDTH,
};
use rand::{Rng, RngExt};

/// The disks that an output of 1 stands for.
pub const OUTPUT_DISKS: f32 = 16.0;
/// The steps of the engine's bytes in a table entry of 1.
pub const STEPS: f32 = 64.0;
/// The largest table entry, and sum of a view's rows, that those bytes can hold.
pub const MAX_SUM: f32 = 127.0 / STEPS;
/// What a view's sum counts for in an input of the hidden layer.
pub const VIEW_SHARE: f32 = STEPS / 256.0;
/// The largest input that the engine's bytes can hold.
pub const MAX_INPUT: f32 = 255.0 / 256.0;
/// With no weight of a head above this, none of the engine's sums can overflow.
pub const MAX_WEIGHT: f32 = 1.9;

/// What the engine's numbers are multiplied by. See its own `Head`.
const WEIGHTS: f32 = 1024.0;
const BIASES: f32 = 256.0 * WEIGHTS;
const OUTPUTS: f32 = 64.0 * OUTPUT_DISKS;
const OFFSET: f32 = 8192.0 * OUTPUT_DISKS;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub weights: [[f32; WIDTH]; HIDDEN],
    pub biases: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
    /// Only the first is used. The rest keep the next head on a cache line.
    pub offset: [f32; 16],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32; WIDTH]);

/// Rounds the rows that matter least to fewer values, so that the file compresses better. A row's
/// sum of squared gradients says how much it matters, and `share` how far below the mean is little.
pub fn coarsen<const N: usize>(rows: &mut [[f32; N]], squares: &[f32], share: f32) {
    let mean = squares.iter().sum::<f32>() / squares.len() as f32;
    for (row, square) in rows.iter_mut().zip(squares) {
        let step =
            (1 << ((share * mean / square).sqrt() as u32).clamp(1, 8).ilog2()) as f32 / STEPS;
        *row = row.map(|entry| (entry / step).round() * step);
    }
}

/// A table's entries, as the engine's bytes.
pub fn table_bytes(entries: &[f32]) -> Vec<u8> {
    entries.iter().map(|it| (it * STEPS).round() as i8 as u8).collect()
}

pub struct Model {
    pub rows: Vec<Row>,
    pub heads: Vec<Head>,
}

impl Model {
    /// Knows nothing. All phases start alike, so that they agree on what the table's columns mean.
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut head = Head::zeroed();
        head.weights.as_flattened_mut().fill_with(|| rng.random_range(-0.3..0.3));
        head.outputs.fill_with(|| rng.random_range(-0.3..0.3));
        head.biases.fill(0.1);
        // The features then sum to an input that is clipped at neither end.
        let rows = vec![Row([1.0 / STEPS; WIDTH]); FIRST_ROW[FEATURES]];
        Self { rows, heads: vec![head; PHASES] }
    }

    /// The model that [`quantized`](Self::quantized) would round to this file of weights.
    pub fn from_quantized(bytes: &[u8]) -> Option<Self> {
        Network::from_bytes(bytes)?;
        let (rows, heads) = bytes[..VALUE_BYTES].split_at(FIRST_ROW[FEATURES] * WIDTH);
        let rows = rows.as_chunks().0.iter();
        let rows = rows.map(|row| Row(row.map(|byte| f32::from(byte as i8) / STEPS)));
        let heads =
            bytemuck::pod_collect_to_vec(heads).into_iter().map(|head: training::Head| Head {
                weights: std::array::from_fn(|unit| {
                    std::array::from_fn(|i| f32::from(head.weights[i / 2][unit][i % 2]) / WEIGHTS)
                }),
                biases: head.biases.map(|it| it as f32 / BIASES),
                outputs: head.outputs.map(|it| it as f32 / OUTPUTS),
                offset: head.offset.map(|it| it as f32 / OFFSET),
            });
        Some(Self { rows: rows.collect(), heads: heads.collect() })
    }

    /// Its part of a file of weights.
    pub fn quantized(&self) -> Vec<u8> {
        let mut bytes = table_bytes(bytemuck::cast_slice(&self.rows));
        for head in &self.heads {
            let weight = |unit: usize, i: usize| (head.weights[unit][i] * WEIGHTS).round() as i16;
            bytes.extend(bytemuck::bytes_of(&training::Head {
                weights: std::array::from_fn(|pair| {
                    std::array::from_fn(|unit| [weight(unit, 2 * pair), weight(unit, 2 * pair + 1)])
                }),
                biases: head.biases.map(|it| (it * BIASES).round() as i32),
                outputs: head.outputs.map(|it| (it * OUTPUTS).round() as i32),
                offset: head.offset.map(|it| (it * OFFSET).round() as i32),
            }));
        }
        bytes
    }

    /// With a policy that likes all moves alike.
    pub fn network(&self) -> Network {
        Network::from_bytes(&[self.quantized(), vec![0; POLICY_BYTES]].concat())
            .expect("the model has the network's shape")
    }
}
