//! One thread's recent exact results, few enough to stay in the processor's cache.

use crate::board::Board;

/// Each number of empty squares has a part of its own, or the many small results would crowd out the
/// few that took long.
const PARTS: usize = 8;
const BITS: u32 = 10;

/// A board's disks, and bounds on its score. All zeros match no board that has a move.
type Bounds = (u64, u64, i8, i8);

pub(super) struct Cache(Box<[Bounds; PARTS << BITS]>);

impl Cache {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    pub fn clear(&mut self) {
        self.0.fill(Bounds::default());
    }

    /// A known bound that tells whether the score is above `alpha`.
    #[inline(always)]
    pub fn get(&self, board: Board, alpha: i32) -> Option<i32> {
        let (own, other, lower, upper) = self.0[place(board)];
        let (lower, upper) = (i32::from(lower), i32::from(upper));
        if (Board { own, other }) != board {
            None
        } else if lower > alpha {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }

    /// Keeps the bound that a search with this `alpha` returned.
    #[inline(always)]
    pub fn put(&mut self, board: Board, alpha: i32, bound: i32) {
        let (lower, upper) = if bound > alpha { (bound as i8, 64) } else { (-64, bound as i8) };
        self.0[place(board)] = (board.own, board.other, lower, upper);
    }
}

#[inline(always)]
fn place(board: Board) -> usize {
    let hash = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ board.other.wrapping_mul(0xa409_3822_299f_31d1);
    (board.empties() as usize % PARTS) << BITS | (hash >> (64 - BITS)) as usize
}
