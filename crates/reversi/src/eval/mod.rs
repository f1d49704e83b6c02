//! The evaluation: a small network of whole numbers over the board's [`patterns`].
//!
//! Each feature picks a row of a table. The rows of one view of the board are summed and clipped,
//! and the total of the eight views feeds a hidden layer that belongs to the game's phase. All views
//! share the table, so each row gets eight times the examples, and mirror images get one value.

pub(crate) mod patterns;
pub mod policy;

use std::hint::black_box;
use std::sync::{Arc, LazyLock};

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use crate::board::Board;
use crate::isa::Kernel;
use crate::memory::{Zeroed, prefetch};
use patterns::{DISK_LANES, FEATURES, FIRST_ROW, ROWS, Rows, VIEWS};
use policy::Policy;

/// One disk, in the units of every score inside the search.
pub(crate) const DISK: i32 = 64;

/// Added to the network's value. A search overrates the side that moved last, as it picked the move
/// whose value erred highest. With this, odd and even depths agree on average.
pub(crate) const TEMPO: i32 = DISK * 4 / 5;

/// The numbers in a row of the table, and so the inputs of the hidden layer.
pub const WIDTH: usize = 64;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// The phases of the game, each with its own hidden layer.
pub const PHASES: usize = 15;

/// The phase of a position with this many empty squares.
#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties.saturating_sub(1) as usize / 4).min(PHASES - 1)
}

type Table = [[i8; WIDTH]; ROWS];

/// By pair of inputs, and then by unit, as instructions that multiply and add take them.
pub(crate) type HiddenWeights = [[[i16; 2]; HIDDEN]; WIDTH / 2];

/// Keeps vectors from straddling cache lines.
#[repr(align(64))]
struct Aligned<T>(T);

/// The layers of one phase.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// In 1,024ths, for inputs in 256ths.
    pub weights: HiddenWeights,
    /// In the units of those products.
    pub biases: [i32; HIDDEN],
    /// In 64ths of a disk.
    pub outputs: [i32; HIDDEN],
    /// In 8,192ths of a disk. Only the first is used, and the rest fill the cache line.
    pub offset: [i32; 16],
}

/// A set of weights. Its file is the table's rows that are in use, then each phase's [`Head`], and
/// then the [`policy`].
pub struct Network {
    table: Zeroed<Table>,
    heads: Vec<Head>,
    pub(crate) policy: Policy,
}

/// The length of the file without the policy.
pub const VALUE_BYTES: usize = FIRST_ROW[FEATURES] * WIDTH + PHASES * size_of::<Head>();

/// Reads so many rows of a table and then so many heads, if that is all that there is.
fn read<Table: Pod, Head: Pod>(
    bytes: &[u8],
    rows: usize,
    heads: usize,
) -> Option<(Zeroed<Table>, Vec<Head>)> {
    const { assert!(cfg!(target_endian = "little")) };
    let (rows, rest) = bytes.split_at_checked(rows * (size_of::<Table>() / ROWS))?;
    let mut table = Zeroed::new(1)?;
    bytemuck::cast_slice_mut(&mut table)[..rows.len()].copy_from_slice(rows);
    (rest.len() == heads * size_of::<Head>()).then(|| (table, bytemuck::pod_collect_to_vec(rest)))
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
        let (values, policy) = bytes.split_at_checked(VALUE_BYTES)?;
        let (table, heads) = read(values, FIRST_ROW[FEATURES], PHASES)?;
        Some(Self { table, heads, policy: Policy::from_bytes(policy)? })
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
        let (table, head) = (&self.table[0], &self.heads[phase]);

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
            if let [.., Aligned(rows)] = black_box(&rows[..])
                && boards.len() > 1
            {
                // The other features have few rows, which stay in the cache.
                for &row in &rows.as_flattened()[..DISK_LANES] {
                    prefetch(&table[usize::from(row)]);
                }
            }
        }
        // Numbers are read from memory more cheaply than the compiler picks them out of vectors.
        let mut inputs = ArrayVec::<Aligned<[i16; WIDTH]>, N>::new();
        for Aligned(rows) in black_box(&rows) {
            inputs.push(Aligned(pool(table, rows)));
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

/// The sum of a view's rows, which counts only where it is above 0. All stays in bytes: a sum that
/// overflows sticks at its limit, which training allows for.
#[inline(always)]
fn sum_view<const N: usize>(
    table: &[[i8; N]; ROWS],
    rows: &[[u16; VIEWS]],
    view: usize,
) -> [i8; N] {
    let mut sum = [0i8; N];
    for rows in rows {
        let row = &table[usize::from(rows[view])];
        for i in 0..N {
            sum[i] = sum[i].saturating_add(row[i]);
        }
    }
    for number in &mut sum {
        *number = (*number).max(0);
    }
    sum
}

/// The total of the views' sums, in bytes too.
#[inline(always)]
fn pool(table: &Table, rows: &Rows) -> [i16; WIDTH] {
    let mut total = [0u8; WIDTH];
    for view in 0..VIEWS {
        let sum = sum_view(table, rows, view);
        for i in 0..WIDTH {
            total[i] = total[i].saturating_add(sum[i] as u8);
        }
    }
    let mut inputs = [0; WIDTH];
    for i in 0..WIDTH {
        inputs[i] = total[i].into();
    }
    inputs
}

impl Head {
    #[inline(always)]
    fn score(&self, kernel: impl Kernel, inputs: &[i16; WIDTH]) -> i32 {
        let (sums, mut score) = (kernel.multiply(&self.weights, inputs), self.offset[0]);
        for ((sum, bias), output) in sums.iter().zip(&self.biases).zip(&self.outputs) {
            score += ((sum + bias).max(0) >> 11) * output;
        }
        ((score >> 7) + TEMPO).clamp(-63 * DISK, 63 * DISK)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::Symmetry;
    use crate::isa::Portable;
    use crate::testing::random_boards;

    #[test]
    fn mirror_images_have_one_value() {
        let network = Network::built_in();
        let values = random_boards(300).map(|Board { own, other }| {
            let boards =
                Symmetry::ALL.map(|it| Board { own: it.apply(own), other: it.apply(other) });
            let values: [i32; 8] = network.evaluate(Portable, &boards);
            assert_eq!(values, [values[0]; 8], "{boards:?}");
            values[0]
        });
        assert!(values.collect::<std::collections::HashSet<_>>().len() > 100);
    }
}
