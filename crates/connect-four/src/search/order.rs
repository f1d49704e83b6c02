//! A small network that guesses which move will be the quickest to prove good enough.
//!
//! It only orders moves: a poor guess costs time, and never changes a score.

use super::Columns;
use super::features::{COUNTS, Features};
use super::node::{Children, LANES, Node};
use crate::bits::CELLS;

pub(crate) const HIDDEN: usize = 32;
/// The difference in rating that makes a move e times as likely to be the best.
pub(crate) const RATING_UNIT: i32 = 1 << 18;

/// The rows of weights. A count scales its row; of each later group, one row is added.
const CELL_ROWS: usize = COUNTS;
const STONES_ROWS: usize = CELL_ROWS + 4 * 6;
const TARGET_ROWS: usize = STONES_ROWS + CELLS as usize / 2;
const LARGEST_TARGET: i32 = 8;
pub(crate) const OUTPUT_ROW: usize = TARGET_ROWS + 2 * LARGEST_TARGET as usize + 1;
pub(crate) const ROWS: usize = OUTPUT_ROW + 1;

/// One set of weights for each player, since odd and even rows mean opposite things to them.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Network(pub(crate) [[[i16; HIDDEN]; ROWS]; 2]);

pub(crate) static BUILT_IN: Network = Network::from_bytes(include_bytes!("../../data/order.bin"));

impl Network {
    /// Reads little-endian weights.
    const fn from_bytes(bytes: &[u8; size_of::<Self>()]) -> Self {
        let mut weights = [[[0; HIDDEN]; ROWS]; 2];
        let mut at = 0;
        while at < bytes.len() / 2 {
            let weight = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
            weights[at / HIDDEN / ROWS][at / HIDDEN % ROWS][at % HIDDEN] = weight;
            at += 1;
        }
        Self(weights)
    }

    /// How promising each safe move is for reaching the score `target`.
    #[inline(always)]
    pub(crate) fn ratings(&self, node: &Node, target: i32, children: &Children) -> [i32; LANES] {
        let features = Features::of(node, children);
        let mut ratings = [0; LANES];
        for lane in Columns(node.moves) {
            ratings[lane] = self.rate(node, target, children.cell[lane], &features);
        }
        ratings
    }

    #[inline(always)]
    fn rate(&self, node: &Node, target: i32, cell: u64, features: &Features) -> i32 {
        let weights = &self.0[node.stones as usize % 2];
        let lane = cell.trailing_zeros() as usize / 8 % 8;
        let mut sums = [0i16; HIDDEN];
        for row in chosen_rows(node, target, cell) {
            add(&mut sums, &weights[row], 1);
        }
        for (row, weights) in weights[..COUNTS].iter().enumerate() {
            add(&mut sums, weights, features.get(lane, row));
            // Keeps the compiler from vectorising across rows, which is ten times slower.
            std::hint::black_box(());
        }
        let mut rating = 0i32;
        for (sum, weight) in sums.iter().zip(&weights[OUTPUT_ROW]) {
            rating = rating.wrapping_add(i32::from(*sum.max(&0)).wrapping_mul(i32::from(*weight)));
        }
        rating
    }
}

/// Ratings without the network: make threats, leave few replies, and stay near the centre.
#[inline(always)]
pub(super) fn quick_ratings(children: &Children) -> [i32; LANES] {
    let mut ratings = [0; LANES];
    for (lane, rating) in ratings.iter_mut().enumerate() {
        let (threats, replies) =
            (children.threats[lane].count_ones(), children.replies[lane].count_ones());
        *rating = (6 * threats as i32 - replies as i32 - 3 * lane.abs_diff(3) as i32)
            * (RATING_UNIT / 10);
    }
    ratings
}

/// The rows for the cell (or its mirror), the stage of the game, and the score aimed at.
#[inline(always)]
pub(crate) fn chosen_rows(node: &Node, target: i32, cell: u64) -> [usize; 3] {
    let (column, row) = (cell.trailing_zeros() as usize / 8, cell.trailing_zeros() as usize % 8);
    [
        CELL_ROWS + 6 * column.min(6 - column) + row,
        STONES_ROWS + node.stones as usize / 2,
        TARGET_ROWS + (target.clamp(-LARGEST_TARGET, LARGEST_TARGET) + LARGEST_TARGET) as usize,
    ]
}

#[inline(always)]
fn add(sums: &mut [i16; HIDDEN], weights: &[i16; HIDDEN], times: i16) {
    for unit in 0..HIDDEN {
        sums[unit] = sums[unit].wrapping_add(weights[unit].wrapping_mul(times));
    }
}
