//! The evaluation: a small network of whole numbers over the board's [`patterns`].
//!
//! Each feature picks a row of a table. The rows of one turn of the board are summed and clipped,
//! and the four sums feed a hidden layer that belongs to the game's phase. All four turns share the
//! table, which keeps it small enough for the cache and gives each row four times the examples.

pub(crate) mod patterns;

use std::hint::black_box;
use std::sync::{Arc, LazyLock};

use arrayvec::ArrayVec;
use memmap2::MmapMut;

use crate::board::Board;
use crate::isa::Kernel;
use crate::memory;
use patterns::{ROWS, Rows, TURNS};

/// One disk, in the units of every score inside the search.
pub(crate) const DISK: i32 = 64;

/// Added to the network's value. A search overrates the side that moved last, as it picked the move
/// whose value erred highest. With this, odd and even depths agree on average.
pub(crate) const TEMPO: i32 = DISK * 4 / 5;

/// The numbers in a row of the table.
pub const WIDTH: usize = 64;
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

/// Each number has 128 added, and two share a `u16`. So a row is summed with no widening.
pub(crate) type Table = [[u16; WIDTH / 2]; ROWS];

/// The same weights in the two orders that kernels multiply in.
#[repr(C, align(64))]
pub(crate) struct HiddenWeights {
    /// By group of four inputs, then by unit, for instructions that multiply bytes.
    pub by_group: [[[i8; 4]; HIDDEN]; INPUTS / 4],
    /// By input, then by unit, and widened, so that a compiler can vectorise plain loops over it.
    pub by_input: [[i16; HIDDEN]; INPUTS],
}

impl HiddenWeights {
    pub fn new(by_group: [[[i8; 4]; HIDDEN]; INPUTS / 4]) -> Self {
        let mut by_input = [[0; HIDDEN]; INPUTS];
        for (input, weights) in by_input.iter_mut().enumerate() {
            for (weight, group) in weights.iter_mut().zip(&by_group[input / 4]) {
                *weight = group[input % 4].into();
            }
        }
        Self { by_group, by_input }
    }
}

/// Keeps vectors from straddling cache lines.
#[repr(align(64))]
struct Aligned<T>(T);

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
/// as they are multiplied; the hidden biases in 8,192ths; the output weights in 64ths of a disk; and
/// the output's bias in 8,192ths of a disk. The first two are bytes, the rest little-endian `i32`.
pub struct Network {
    table: MmapMut,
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
        let (rows, heads) = bytes.split_at_checked(size_of::<Table>())?;
        if heads.len() != PHASES * HEAD_BYTES {
            return None;
        }
        let mut table = memory::zeroed(rows.len()).ok()?;
        table.iter_mut().zip(rows).for_each(|(shifted, byte)| *shifted = byte.wrapping_add(128));
        let heads = heads.chunks(HEAD_BYTES).map(|head| {
            let (weights, rest) = head.split_at(INPUTS * HIDDEN);
            let number = |i: usize| i32::from_le_bytes(rest.as_chunks().0[i]);
            Head {
                weights: HiddenWeights::new(bytemuck::pod_read_unaligned(weights)),
                biases: std::array::from_fn(number),
                outputs: std::array::from_fn(|i| number(HIDDEN + i)),
                offset: number(2 * HIDDEN),
            }
        });
        Some(Self { table, heads: heads.collect() })
    }

    /// The expected final margins of up to `N` boards with the same number of empty squares, each
    /// for its side to move. A margin is exact if the game is over, and otherwise stays short of a
    /// wipe-out's.
    ///
    /// One board's steps wait on each other and on memory. Taking each step for all boards in turn
    /// lets the processor overlap them.
    #[inline(always)]
    pub(crate) fn evaluate<const N: usize>(
        &self,
        kernel: impl Kernel,
        boards: &[Board],
    ) -> [i32; N] {
        let boards = &boards[..boards.len().min(N)];
        let phase = phase(boards.first().map_or(0, |board| board.empties()));
        let (table, head): (&Table, _) = (bytemuck::from_bytes(&self.table), &self.heads[phase]);

        // The network only knows a side that can move, so after a pass its score changes sign.
        let (mut rows, mut signs) = (ArrayVec::<Aligned<Rows>, N>::new(), [0; N]);
        for (&board, sign) in boards.iter().zip(&mut signs) {
            let (mut board, mut moves) = (board, kernel.moves(board));
            let mut replies = kernel.moves(board.pass());
            *sign = 1;
            if moves == 0 {
                (board, moves, replies) = (board.pass(), replies, moves);
                *sign = -i32::from(moves != 0);
            }
            rows.push(Aligned(kernel.rows(board, moves, replies)));
        }
        // Numbers are read from memory more cheaply than the compiler picks them out of vectors.
        let mut inputs = ArrayVec::<Aligned<[u8; INPUTS]>, N>::new();
        for Aligned(rows) in black_box(&rows) {
            inputs.push(Aligned(kernel.sum_rows(table, rows)));
        }
        let mut scores = [0; N];
        for (i, Aligned(inputs)) in black_box(&inputs).iter().enumerate() {
            scores[i] = match signs[i] {
                0 => boards[i].final_score() * DISK,
                sign => sign * head.score(kernel, inputs),
            };
        }
        scores
    }
}

impl Head {
    #[inline(always)]
    fn score(&self, kernel: impl Kernel, inputs: &[u8; INPUTS]) -> i32 {
        let (sums, mut score) = (kernel.multiply(&self.weights, inputs), self.offset);
        for ((sum, bias), output) in sums.iter().zip(&self.biases).zip(&self.outputs) {
            score += ((sum + bias).max(0) >> 6) * output;
        }
        ((score >> 7) + TEMPO).clamp(-63 * DISK, 63 * DISK)
    }
}
