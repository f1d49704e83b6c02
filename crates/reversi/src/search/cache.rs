//! One thread's recent exact results, few enough to stay in the processor's cache.

use crate::board::Board;

const BITS: u32 = 12;

/// Bounds on a board's score in disks. The default matches no board that has a move.
#[derive(Clone, Copy, Default)]
struct Bounds {
    board: Board,
    lower: i8,
    upper: i8,
}

pub(super) struct Cache(Box<[Bounds; 1 << BITS]>);

impl Cache {
    pub fn new() -> Self {
        Self(Box::new([Bounds::default(); _]))
    }

    pub fn clear(&mut self) {
        self.0.fill(Bounds::default());
    }

    /// A known bound that tells whether the score is above `alpha`.
    #[inline(always)]
    pub fn get(&self, board: Board, alpha: i32) -> Option<i32> {
        let known = &self.0[place(board)];
        let (lower, upper) = (i32::from(known.lower), i32::from(known.upper));
        if known.board != board {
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
        self.0[place(board)] = Bounds { board, lower, upper };
    }
}

#[inline(always)]
fn place(board: Board) -> usize {
    let hash = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ board.other.wrapping_mul(0xa409_3822_299f_31d1);
    (hash >> (64 - BITS)) as usize
}
