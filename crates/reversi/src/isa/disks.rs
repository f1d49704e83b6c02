//! One side's disks, as a kernel holds them while it makes moves.

use std::ops::{BitOr, BitXor};

use super::last_square;
use crate::Square;
use crate::board::Board;

/// A bitboard in whatever form suits a kernel's rules, such as a copy in each lane of a vector.
/// Each move waits for the one before it, so it pays to stay in that form from one to the next.
pub(crate) trait Disks: Copy + BitOr<Output = Self> + BitXor<Output = Self> {
    fn bits(self) -> u64;

    /// The same disks, and one on this square.
    fn with(self, square: Square) -> Self;

    /// The disks flipped from an empty square.
    fn flips(board: Board<Self>, square: Square) -> Self;

    /// The squares just beyond the opponent's runs that start next to the mover's disks. The empty
    /// ones are the legal moves.
    fn reach(board: Board<Self>) -> u64;

    /// How many disks a move on the only empty square flips, for the side that has these and for
    /// the other.
    #[inline(always)]
    fn last_flips(self, square: Square) -> [u8; 2] {
        last_square::flips_by_products(self.bits(), square)
    }
}

impl Disks for u64 {
    #[inline(always)]
    fn bits(self) -> u64 {
        self
    }

    #[inline(always)]
    fn with(self, square: Square) -> Self {
        self | square.bit()
    }

    #[inline(always)]
    fn flips(board: Board, square: Square) -> u64 {
        board.flips(square)
    }

    #[inline(always)]
    fn reach(board: Board) -> u64 {
        board.reach()
    }
}
