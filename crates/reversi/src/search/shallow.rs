//! The exact solver for positions too small to repay the network and the shared table. Scores are
//! in discs, and the question is always whether a score is above `alpha`.

use super::batch::{Batch, Child, odd_quarters, quarter};
use super::last::solve_one;
use super::{Searcher, stability};
use crate::Square;
use crate::board::Board;
use crate::isa::{Kernel, vectorized};

/// The most empty squares that this solver is given.
pub(super) fn max_empties() -> u32 {
    10
}

/// One thread's recent results, few enough to stay in the processor's cache.
pub(super) struct Cache(Box<[Bounds; 1 << Self::BITS]>);

#[derive(Clone, Copy, Default)]
struct Bounds {
    board: Board,
    lower: i8,
    upper: i8,
}

impl Cache {
    const BITS: u32 = 12;

    pub fn new() -> Self {
        Self(Box::new([Bounds::default(); _]))
    }

    pub fn clear(&mut self) {
        self.0.fill(Bounds::default());
    }

    #[inline(always)]
    fn slot(&mut self, board: Board) -> &mut Bounds {
        let hash = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ board.other.wrapping_mul(0xa409_3822_299f_31d1);
        &mut self.0[(hash >> (64 - Self::BITS)) as usize]
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn solve(&mut self, board: Board, alpha: i32) -> i32 {
        let (empty, moves) = (board.empty(), self.kernel.moves(board));
        match board.empties() {
            0 => board.final_score(),
            1 => solve_one(board, Square::first(empty)),
            _ => self.solve_shallow(board, moves, odd_quarters(empty), alpha),
        }
    }

    fn solve_shallow(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        vectorized!(self.kernel, {
            if moves == 0 {
                return match self.kernel.moves(board.pass()) {
                    0 => board.final_score(),
                    moves => -self.solve_shallow(board.pass(), moves, odd, -alpha - 1),
                };
            }
            let empties = board.empties();
            if empties == 2 {
                return self.solve_last::<2>(board, board.empty(), moves, odd, alpha);
            }
            let cached = empties >= 7;
            if cached {
                let known = *self.cache.slot(board);
                if known.board == board {
                    if i32::from(known.lower) > alpha {
                        return known.lower.into();
                    } else if i32::from(known.upper) <= alpha {
                        return known.upper.into();
                    }
                }
            }
            if let Some(bound) = stability::cut(board, alpha) {
                return bound;
            }

            let mut batch = Batch::<16>::EMPTY;
            let mut best = -64;
            for Child { square, board, moves, .. } in batch.fill(self.kernel, board, moves, odd) {
                self.nodes += 1;
                let odd = odd ^ quarter(square);
                best = best.max(-match empties {
                    5 => self.solve_four(board, moves, odd, -alpha - 1),
                    6 => self.solve_five(board, moves, odd, -alpha - 1),
                    _ => self.solve_shallow(board, moves, odd, -alpha - 1),
                });
                if best > alpha {
                    break;
                }
            }

            if cached {
                let (lower, upper) =
                    if best > alpha { (best as i8, 64) } else { (-64, best as i8) };
                *self.cache.slot(board) = Bounds { board, lower, upper };
            }
            best
        })
    }
}
