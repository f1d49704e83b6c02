//! A much smaller network, which tells good moves from poor ones without evaluating any.
//!
//! It reads the same patterns as the evaluation. The two views that have their a1 in a quarter
//! of the board speak for the moves in that quarter.

use std::hint::black_box;

use bytemuck::{Pod, Zeroable};

use super::patterns::{FIRST_ROW, ROWS, VIEWS};
use super::{Aligned, sum_view};
use crate::board::{Board, INWARDS};
use crate::isa::Kernel;
use crate::memory::Zeroed;
use crate::{Square, Squares};

/// The features that it reads: the first of the evaluation's.
pub const FEATURES: usize = 11;
/// The numbers in a row of its table.
pub const WIDTH: usize = 32;
/// The phases of the game, each with its own [`Head`].
pub const PHASES: usize = 8;

/// The phase of a position with this many empty squares.
#[inline(always)]
pub fn phase(empties: u32) -> usize {
    empties.saturating_sub(1) as usize / 8 % PHASES
}

/// A square's quarter of the board, and its place among that one's 16 squares, from the corner.
#[inline(always)]
pub fn place(square: Square) -> (usize, usize) {
    const PLACES: [(u8, u8); 64] = {
        let (mut places, mut i) = ([(0, 0); 64], 0);
        while i < 64 {
            places[i] = ((i / 32 * 2 + i % 8 / 4) as u8, 4 * INWARDS[i / 8] + INWARDS[i % 8]);
            i += 1;
        }
        places
    };
    let (quarter, place) = PLACES[square.index()];
    (usize::from(quarter) % 4, usize::from(place) % 16)
}

/// The weights of one phase, whose products are in 16ths of the search's unit.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// For each place in a quarter, the weights of that quarter's two views.
    pub weights: [[i8; 2 * WIDTH]; 16],
    /// For each place.
    pub biases: [i32; 16],
}

/// Its part of a file of weights is the table's rows that are in use, and then each [`Head`].
pub(crate) struct Policy {
    table: Zeroed<[[i8; WIDTH]; ROWS]>,
    heads: Vec<Head>,
}

impl Policy {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (table, heads) = super::read(bytes, FIRST_ROW[FEATURES], PHASES)?;
        Some(Self { table, heads })
    }

    /// What each of these moves is likely to lose, beside the best of them.
    #[inline(always)]
    pub fn judge(&self, kernel: impl Kernel, board: Board, moves: u64) -> Losses {
        // It reads no pattern of moves. The numbers go through memory, as the evaluation's do.
        let all = kernel.rows(board, 0, 0);
        let rows = Aligned(std::array::from_fn::<_, FEATURES, _>(|feature| all[feature]));
        let (table, Aligned(rows)) = (&self.table[0], black_box(&rows));
        let mut views = Aligned([[0i8; WIDTH]; VIEWS]);
        for (view, inputs) in views.0.iter_mut().enumerate() {
            *inputs = sum_view(table, rows, view);
        }
        let quarters: &[[i8; 2 * WIDTH]; 4] = bytemuck::cast_ref(&black_box(&views).0);
        let head = &self.heads[phase(board.empties())];
        let (mut losses, mut least) = ([0; 64], i32::MAX);
        for square in Squares(moves) {
            let (quarter, place) = place(square);
            let sum = kernel.dot(&quarters[quarter], &head.weights[place]);
            let loss = ((sum + head.biases[place]) >> 4) as i16;
            losses[square.index()] = loss;
            least = least.min(i32::from(loss) << 6 | square.index() as i32);
        }
        Losses { losses, least: least >> 6, best: Square(least as u8 % 64) }
    }
}

/// What the moves of a position are likely to lose, in the search's units.
pub(crate) struct Losses {
    losses: [i16; 64],
    least: i32,
    /// The move that loses nothing.
    pub best: Square,
}

impl Losses {
    #[inline(always)]
    pub fn of(&self, square: Square) -> i32 {
        i32::from(self.losses[square.index() % 64]) - self.least
    }

    /// The moves that lose less than this.
    #[inline(always)]
    pub fn under(&self, moves: u64, bar: i32) -> u64 {
        let mut found = 0;
        for square in Squares(moves) {
            found |= u64::from(self.of(square) < bar) << square.index();
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::Symmetry;
    use crate::eval::{DISK, Network};
    use crate::isa::Portable;
    use crate::testing::random_boards;

    #[test]
    fn its_choice_loses_much_less_than_a_random_one() {
        let network = Network::built_in();
        let (mut chosen, mut any, mut boards) = (0, 0, 0);
        for board in random_boards(2_000).filter(|board| board.moves().count_ones() > 3) {
            let value =
                |square| -network.evaluate::<1>(Portable, &[Portable.play(board, square)])[0];
            let values: Vec<_> = Squares(board.moves()).map(value).collect();
            let best = values.iter().max().unwrap();
            chosen += best - value(network.policy.judge(Portable, board, board.moves()).best);
            any += best - values.iter().sum::<i32>() / values.len() as i32;
            boards += 1;
        }
        assert!(any > 5 * DISK * boards && 2 * chosen < any, "{chosen} and {any} in {boards}");
    }

    #[test]
    fn mirror_images_of_a_move_lose_the_same() {
        let network = Network::built_in();
        for board in random_boards(200).filter(|board| board.moves() != 0) {
            let losses = Symmetry::ALL.map(|it| {
                let image = Board { own: it.apply(board.own), other: it.apply(board.other) };
                let losses = network.policy.judge(Portable, image, image.moves());
                let moves = Squares(board.moves()).map(|square| it.apply(square.bit()));
                moves.map(|bit| losses.of(Square::first(bit))).collect::<Vec<_>>()
            });
            assert!(losses.iter().all(|it| *it == losses[0]), "{board:?}");
        }
    }
}
