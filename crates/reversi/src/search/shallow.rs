//! The exact solver for positions too small to repay the networks and the shared table. Scores are
//! in disks, and the question is always whether a score is above `alpha`.

use super::children::{Child, Children, odd_quarters, quarter};
use super::last::solve_one;
use super::{Searcher, stability};
use crate::Square;
use crate::board::Board;
use crate::isa::{Kernel, vectorized};

/// The most empty squares that this solver is given.
pub(super) const MAX_EMPTIES: u32 = 12;

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn solve(&mut self, board: Board, alpha: i32) -> i32 {
        let (moves, odd) = (self.kernel.moves(board), odd_quarters(board.empty()));
        match board.empties() {
            0 => board.final_score(),
            1 => solve_one(board.own, Square::first(board.empty())),
            2 => self.solve_few::<2>(board, moves, odd, alpha),
            3 => self.solve_few::<3>(board, moves, odd, alpha),
            4 => self.solve_few::<4>(board, moves, odd, alpha),
            5 => self.solve_few::<5>(board, moves, odd, alpha),
            _ => self.solve_shallow(board, moves, odd, alpha),
        }
    }

    /// Solves a position with six empty squares or more, given its moves and its odd quarters.
    fn solve_shallow(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        vectorized!(self.kernel, {
            if moves == 0 {
                return match self.kernel.moves(board.pass()) {
                    0 => board.final_score(),
                    moves => -self.solve_shallow(board.pass(), moves, odd, -alpha - 1),
                };
            }
            if let Some(bound) = self.cache.get(board, alpha) {
                return bound;
            }
            // With fewer squares, the search is over as soon as the stable disks are found.
            if board.empties() >= 8
                && let Some(bound) = stability::cut(board, alpha)
            {
                return bound;
            }

            let mut children = Children::<16>::new();
            children.fill(self.kernel, board, moves, odd);
            let children_are_shallow = board.empties() > 6;
            // Smaller children are searched about as quickly as they are all looked up.
            if board.empties() > 8 {
                for child in children.all() {
                    let known = self.cache.get(child.board, -alpha - 1);
                    if let Some(bound) = known.filter(|bound| -bound > alpha) {
                        return -bound;
                    }
                }
            }

            let mut best = -64;
            for Child { square, board, moves, .. } in &mut children {
                self.nodes += 1;
                let odd = odd ^ quarter(square);
                best = best.max(-match children_are_shallow {
                    true => self.solve_shallow(board, moves, odd, -alpha - 1),
                    false => self.solve_few::<5>(board, moves, odd, -alpha - 1),
                });
                if best > alpha {
                    break;
                }
            }
            self.cache.put(board, alpha, best);
            best
        })
    }
}
