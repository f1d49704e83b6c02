//! The last five empty squares, where most positions of a solve are. Scores are in disks, and the
//! question is always whether a score is above `alpha`.

use std::hint::select_unpredictable;

use super::Searcher;
use super::children::quarter;
use crate::Square;
use crate::board::Board;
use crate::isa::{Disks, Kernel, vectorized};

#[inline(always)]
pub(super) fn solve_one(own: impl Disks, square: Square) -> i32 {
    // The score if the mover got the square and flipped nothing.
    let score = 2 * own.bits().count_ones() as i32 - 62;
    let [own, other] = own.last_flips(square).map(i32::from);
    let passed = score - 2 * other - 2 * i32::from((other > 0) | (score <= 0));
    select_unpredictable(own > 0, score + 2 * own, passed)
}

impl<K: Kernel> Searcher<'_, K> {
    /// Solves a position with `N` empty squares, given its moves.
    pub(super) fn solve_few<const N: u32>(
        &mut self,
        board: Board,
        moves: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        vectorized!(self.kernel, {
            self.solve_last::<N>(self.kernel.hold(board), board.empty(), moves, odd, alpha)
        })
    }

    /// The body of [`solve_few`](Self::solve_few), to inline. It is given the empty squares so that
    /// the next move needn't wait for this one's flips to find them. For the same reason, below five
    /// squares the `candidates` need not be legal.
    #[inline(always)]
    fn solve_last<const N: u32>(
        &mut self,
        board: Board<K::Disks>,
        empty: u64,
        candidates: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        match self.try_last::<N>(board, empty, candidates, odd, alpha) {
            Some(score) => score,
            None => self.pass_last::<N>(board.bits(), odd, alpha),
        }
    }

    fn pass_last<const N: u32>(&mut self, board: Board, odd: u64, alpha: i32) -> i32 {
        vectorized!(self.kernel, {
            let (passed, empty) = (self.kernel.hold(board.pass()), board.empty());
            let candidates = if N == 5 { empty & Disks::reach(passed) } else { empty };
            match self.try_last::<N>(passed, empty, candidates, odd, -alpha - 1) {
                Some(score) => -score,
                None => board.final_score(),
            }
        })
    }

    /// The score, unless the side to move has no move.
    #[inline(always)]
    fn try_last<const N: u32>(
        &mut self,
        board: Board<K::Disks>,
        empty: u64,
        mut candidates: u64,
        odd: u64,
        alpha: i32,
    ) -> Option<i32> {
        if N == 2 {
            return self.try_two(board, empty);
        }
        let mut best = i32::MIN;
        while candidates != 0 {
            let first = candidates & odd;
            let square = Square::first(select_unpredictable(first == 0, candidates, first));
            candidates ^= square.bit();
            let flips = Disks::flips(board, square);
            if N < 5 && flips.bits() == 0 {
                continue;
            }
            self.nodes += 1;
            let (child, empty) = (board.play(square, flips), empty ^ square.bit());
            let odd = odd ^ quarter(square);
            let score = -match N {
                5 => self.solve_last::<4>(child, empty, empty, odd, -alpha - 1),
                4 => self.solve_last::<3>(child, empty, empty, odd, -alpha - 1),
                _ => self.solve_last::<2>(child, empty, empty, odd, -alpha - 1),
            };
            if score > alpha {
                return Some(score);
            }
            best = best.max(score);
        }
        (best > i32::MIN).then_some(best)
    }

    /// Trying both of the last two squares costs less than guessing wrongly whether one will do.
    #[inline(always)]
    fn try_two(&mut self, board: Board<K::Disks>, empty: u64) -> Option<i32> {
        let (a, b) = (Square::first(empty), Square::first(empty & (empty - 1)));
        let (by_a, by_b) = (Disks::flips(board, a), Disks::flips(board, b));
        if by_a.bits() | by_b.bits() == 0 {
            return None;
        }
        self.nodes += 1;
        let (after_a, after_b) =
            (solve_one(board.other ^ by_a, b), solve_one(board.other ^ by_b, a));
        let after_a = select_unpredictable(by_a.bits() != 0, after_a, 64);
        Some(-after_a.min(select_unpredictable(by_b.bits() != 0, after_b, 64)))
    }
}
