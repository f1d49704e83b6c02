//! The evaluation: a small network of whole numbers over the board's [`patterns`].
//!
//! Each feature picks a row of a table. The rows of one turn of the board are summed and clipped,
//! and the four sums feed a hidden layer that belongs to the game's phase. All four turns share the
//! table, which keeps it small enough for the cache and gives each row four times the examples.

pub(crate) mod patterns;

use std::hint::black_box;
use std::sync::{Arc, LazyLock};

use crate::board::Board;
use crate::isa::Kernel;
use patterns::{ROWS, TURNS};

/// One disc, in the units of every score inside the search.
pub(crate) const DISC: i32 = 64;

/// The numbers in a row of the table.
pub const WIDTH: usize = 32;
/// The inputs of the hidden layer.
pub const INPUTS: usize = WIDTH * TURNS;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// The phases of the game, each with its own hidden layer.
pub const PHASES: usize = 15;

/// The phase of a position with this many empty squares.
#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties.saturating_sub(1) as usize / 4).min(PHASES - 1)
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Row(pub [i8; WIDTH]);

pub(crate) type Table = [Row; ROWS];

/// By group of four inputs, then by unit: the order that vector instructions multiply in.
#[repr(align(64))]
pub(crate) struct HiddenWeights(pub [[[i8; 4]; HIDDEN]; INPUTS / 4]);

/// The layers of one phase.
struct Head {
    weights: HiddenWeights,
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
    offset: i32,
}

/// A set of weights.
///
/// Its file is the table, in 128ths, and then for each phase: the hidden weights in 64ths, ordered
/// as they are multiplied; the hidden biases in 8,192ths; the output weights in 64ths of a disc; and
/// the output's bias in 8,192ths of a disc. The first two are bytes, the rest little-endian `i32`.
pub struct Network {
    table: Box<Table>,
    heads: Vec<Head>,
}

impl Network {
    /// The weights inside the binary, read on first use.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("weights.bin"));
            Arc::new(network.expect("the built-in weights fit the network"))
        });
        NETWORK.clone()
    }

    /// Reads a file of weights, if it has the right length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        const HEAD_BYTES: usize = INPUTS * HIDDEN + 4 * (2 * HIDDEN + 1);
        if bytes.len() != ROWS * WIDTH + PHASES * HEAD_BYTES {
            return None;
        }
        let (table, heads) = bytes.split_at(ROWS * WIDTH);
        let table: Box<[Row]> = bytemuck::cast_slice(table).iter().copied().map(Row).collect();
        let heads = heads.chunks(HEAD_BYTES).map(|head| {
            let (weights, rest) = head.split_at(INPUTS * HIDDEN);
            let number = |i: usize| i32::from_le_bytes(rest.as_chunks().0[i]);
            Head {
                weights: HiddenWeights(bytemuck::pod_read_unaligned(weights)),
                biases: std::array::from_fn(number),
                outputs: std::array::from_fn(|i| number(HIDDEN + i)),
                offset: number(2 * HIDDEN),
            }
        });
        Some(Self { table: table.try_into().ok()?, heads: heads.collect() })
    }

    /// The expected final margin for the side to move. It is exact if the game is over, and
    /// otherwise stays short of the margin of a wipe-out.
    #[inline(always)]
    pub(crate) fn evaluate(&self, kernel: impl Kernel, board: Board) -> i32 {
        let (moves, replies) = (kernel.moves(board), kernel.moves(board.pass()));
        let (sign, board, moves, replies) = match (moves, replies) {
            (0, 0) => return board.final_score() * DISC,
            (0, _) => (-1, board.pass(), replies, moves),
            _ => (1, board, moves, replies),
        };
        // Numbers are read from memory more cheaply than the compiler picks them out of vectors.
        let rows = kernel.rows(board, moves, replies);
        let inputs = kernel.sum_rows(&self.table, black_box(&rows));

        let head = &self.heads[phase(board.empties())];
        let sums = kernel.multiply(&head.weights, black_box(&inputs));
        let mut score = head.offset;
        for ((sum, bias), output) in sums.iter().zip(&head.biases).zip(&head.outputs) {
            score += ((sum + bias).max(0) >> 6) * output;
        }
        sign * (score >> 7).clamp(-63 * DISC, 63 * DISC)
    }
}
