//! The last five empty squares, where most positions of a solve are. Scores are in discs, and the
//! question is always whether a score is above `alpha`.

use super::Searcher;
use super::batch::quarter;
use crate::Square;
use crate::board::{Board, LEFT_COLUMN, Rays, around};
use crate::isa::{Kernel, vectorized};

/// For each place in a full line of eight and each set of own discs, how many a move there flips.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let (mut counts, mut i) = ([[0; 256]; 8], 0);
    while i < 8 * 256 {
        let (place, own) = (i / 256, (i % 256) as u32);
        let (above, below) = (own >> (place + 1), own % (1 << place));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][own as usize] = (up + down) as u8;
        i += 1;
    }
    counts
};

/// How many discs a move on the only empty square flips.
#[inline(always)]
fn last_flips(own: u64, square: Square) -> i32 {
    let (row, col, rays) = (square.index() / 8, square.col(), Rays::from(square));
    // Each product gathers one line's discs into its top byte.
    let column = (own >> col & LEFT_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let diagonal =
        |axis: usize| (own & (rays.up[axis] | rays.down[axis])).wrapping_mul(LEFT_COLUMN) >> 56;
    let count = |place: usize, line: u64| i32::from(LINE_FLIPS[place][line as usize % 256]);
    count(col, own >> (8 * row))
        + count(row, column)
        + count(col, diagonal(1))
        + count(col, diagonal(3))
}

#[inline(always)]
pub(super) fn solve_one(board: Board, square: Square) -> i32 {
    // The score if the mover got the square and flipped nothing.
    let score = 2 * board.own.count_ones() as i32 - 62;
    let (own, other) = (last_flips(board.own, square), last_flips(board.other, square));
    let passed = score - 2 * other - 2 * i32::from(other > 0 || score <= 0);
    std::hint::select_unpredictable(own > 0, score + 2 * own, passed)
}

impl<K: Kernel> Searcher<'_, K> {
    /// Solves a position with `N` empty squares, of which only `candidates` can be legal.
    pub(super) fn solve_few<const N: u32>(
        &mut self,
        board: Board,
        candidates: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        vectorized!(self.kernel, {
            self.solve_last::<N>(board, board.empty(), candidates, odd, alpha)
        })
    }

    /// The body of [`solve_few`](Self::solve_few), to inline. It is given the empty squares so that
    /// the next move needn't wait for this one's flips to find them.
    #[inline(always)]
    fn solve_last<const N: u32>(
        &mut self,
        board: Board,
        empty: u64,
        candidates: u64,
        odd: u64,
        alpha: i32,
    ) -> i32 {
        match self.try_last::<N>(board, empty, candidates, odd, alpha) {
            Some(score) => score,
            None => self.pass_last::<N>(board, odd, alpha),
        }
    }

    fn pass_last<const N: u32>(&mut self, board: Board, odd: u64, alpha: i32) -> i32 {
        vectorized!(self.kernel, {
            let candidates = board.empty() & around(board.own);
            match self.try_last::<N>(board.pass(), board.empty(), candidates, odd, -alpha - 1) {
                Some(score) => -score,
                None => board.final_score(),
            }
        })
    }

    /// The score, unless the side to move has no move.
    #[inline(always)]
    fn try_last<const N: u32>(
        &mut self,
        board: Board,
        empty: u64,
        mut candidates: u64,
        odd: u64,
        alpha: i32,
    ) -> Option<i32> {
        let mut best = i32::MIN;
        while candidates != 0 {
            let first = if N > 2 { candidates & odd } else { 0 };
            let square = Square::first(if first == 0 { candidates } else { first });
            candidates ^= square.bit();
            let flips = self.kernel.flips(board, square);
            if flips == 0 {
                continue;
            }
            self.nodes += 1;
            let (child, empty) = (board.play(square, flips), empty ^ square.bit());
            let (next, odd) = (empty & around(child.other), odd ^ quarter(square));
            let score = -match N {
                5 => self.solve_few::<4>(child, next, odd, -alpha - 1),
                4 => self.solve_last::<3>(child, empty, next, odd, -alpha - 1),
                3 => self.solve_last::<2>(child, empty, next, odd, -alpha - 1),
                _ => solve_one(child, Square::first(empty)),
            };
            if score > alpha {
                return Some(score);
            }
            best = best.max(score);
        }
        (best > i32::MIN).then_some(best)
    }
}
