//! The network in floating point, as it is trained, and its rounding to the engine's format.

use bytemuck::{Pod, Zeroable};
use parlour_reversi::training::{HIDDEN, INPUTS, Network, PHASES, ROWS, WIDTH};
use rand::{Rng, RngExt};

/// The disks that an output of 1 stands for.
pub const OUTPUT_DISKS: f32 = 16.0;
/// The largest table entry and input that the engine's bytes can hold.
pub const MAX_INPUT: f32 = 127.0 / 128.0;
/// The largest hidden weight that they can hold.
pub const MAX_WEIGHT: f32 = 127.0 / 64.0;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub weights: [[f32; INPUTS]; HIDDEN],
    pub biases: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
    /// Only the first is used. The rest keep the next head on a cache line.
    pub offset: [f32; 16],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32; WIDTH]);

pub struct Model {
    pub rows: Vec<Row>,
    pub heads: Vec<Head>,
}

impl Model {
    /// Knows nothing. All phases start alike, so that they agree on what the table's columns mean.
    pub fn random(rng: &mut impl Rng) -> Self {
        let mut head = Head::zeroed();
        head.weights.as_flattened_mut().fill_with(|| rng.random_range(-0.15..0.15));
        head.outputs.fill_with(|| rng.random_range(-0.3..0.3));
        head.biases.fill(0.1);
        // The features then sum to an input that is clipped at neither end.
        Self { rows: vec![Row([0.02; WIDTH]); ROWS], heads: vec![head; PHASES] }
    }

    /// A checkpoint, in this machine's byte order.
    pub fn to_bytes(&self) -> Vec<u8> {
        [bytemuck::cast_slice::<_, u8>(&self.rows), bytemuck::cast_slice(&self.heads)].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (rows, heads) = bytes.split_at_checked(ROWS * size_of::<Row>())?;
        (heads.len() == PHASES * size_of::<Head>()).then(|| Self {
            rows: bytemuck::pod_collect_to_vec(rows),
            heads: bytemuck::pod_collect_to_vec(heads),
        })
    }

    /// The model that [`quantized`](Self::quantized) would round to these bytes.
    pub fn from_quantized(bytes: &[u8]) -> Option<Self> {
        Network::from_bytes(bytes)?;
        let byte = |byte: u8, scale: f32| f32::from(byte as i8) / scale;
        let (rows, heads) = bytes.split_at(ROWS * WIDTH);
        let rows = rows.as_chunks().0.iter().map(|row| Row(row.map(|it| byte(it, 128.0))));
        let heads = heads.chunks(heads.len() / PHASES).map(|bytes| {
            let (weights, words) = bytes.split_at(INPUTS * HIDDEN);
            let word = |i: usize| i32::from_le_bytes(words.as_chunks().0[i]) as f32;
            let mut head = Head::zeroed();
            for (i, &weight) in weights.iter().enumerate() {
                head.weights[i / 4 % HIDDEN][i / (4 * HIDDEN) * 4 + i % 4] = byte(weight, 64.0);
            }
            head.biases = std::array::from_fn(|unit| word(unit) / 8192.0);
            head.outputs = std::array::from_fn(|unit| word(HIDDEN + unit) / (64.0 * OUTPUT_DISKS));
            head.offset[0] = word(2 * HIDDEN) / (8192.0 * OUTPUT_DISKS);
            head
        });
        Some(Self { rows: rows.collect(), heads: heads.collect() })
    }

    /// The weights in the format of the engine's `Network`.
    pub fn quantized(&self) -> Vec<u8> {
        let byte = |scale: f32| move |value: &f32| (value * scale).round() as i8 as u8;
        let word = |scale: f32| move |value: &f32| ((value * scale).round() as i32).to_le_bytes();
        let mut bytes: Vec<u8> = self.rows.iter().flat_map(|row| &row.0).map(byte(128.0)).collect();
        for head in &self.heads {
            for first in (0..INPUTS).step_by(4) {
                bytes.extend(
                    head.weights.iter().flat_map(|unit| &unit[first..first + 4]).map(byte(64.0)),
                );
            }
            bytes.extend(head.biases.iter().flat_map(word(8192.0)));
            bytes.extend(head.outputs.iter().flat_map(word(64.0 * OUTPUT_DISKS)));
            bytes.extend(word(8192.0 * OUTPUT_DISKS)(&head.offset[0]));
        }
        bytes
    }
}
