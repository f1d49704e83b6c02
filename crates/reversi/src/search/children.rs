//! All moves of a position, and a cheap order in which to solve them.

use arrayvec::ArrayVec;

use crate::board::{Board, CORNERS, INWARDS, QUARTERS, RIM, neighbours};
use crate::isa::{Disks, Kernel};
use crate::{Square, Squares};

/// No board has more moves than this: the record is 34.
pub(super) const MAX_MOVES: usize = 40;

/// The quarters with an odd number of empty squares. Whoever starts in one tends to get its last
/// move, so their moves are tried first.
#[inline(always)]
pub(super) fn odd_quarters(empty: u64) -> u64 {
    QUARTERS.iter().map(|quarter| quarter * u64::from((empty & quarter).count_ones() % 2)).sum()
}

/// The quarter that holds a square.
#[inline(always)]
pub(super) fn quarter(square: Square) -> u64 {
    QUARTERS[0] << (square.0 & 0b100_100)
}

/// A move and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub square: Square,
    pub board: Board,
    /// The moves of `board`.
    pub moves: u64,
    /// How much work the move promises for its chance of a cut.
    pub cost: u16,
}

/// A key is a move's cost above its place in the list, so that one minimum finds both.
const PLACE_BITS: u32 = 6;
const MAX_COST: u32 = 1000;

/// Up to `N` moves, which come out cheapest first. It is filled in place, as it is too large to
/// return. Most lists are dropped after one move, so sorting wouldn't pay.
pub(super) struct Children<const N: usize> {
    list: ArrayVec<Child, N>,
    keys: [u16; N],
    taken: usize,
    /// That of the move taken last, or of the first to be taken.
    key: u16,
}

impl<const N: usize> Children<N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { list: ArrayVec::new(), keys: [u16::MAX; N], taken: 0, key: u16::MAX }
    }

    /// Makes the moves. Those in the `odd` quarters cost less.
    #[inline(always)]
    pub fn fill<K: Kernel>(&mut self, kernel: K, board: Board, moves: u64, odd: u64) {
        let (parent, empty) = (kernel.hold(board), board.empty());
        let (exposed, mut least) = (neighbours(empty), u16::MAX);
        for square in Squares(moves) {
            let flips = Disks::flips(parent, square);
            let (child, empty) = (parent.play(square, flips), empty ^ square.bit());
            let (board, moves) = (child.bits(), Disks::reach(child) & empty);
            // The terms were fitted to the work of real proofs. The replies count most: more so
            // those on the rim and in lone holes. Next come the places where more may open.
            let cost = u32::from(SQUARE_COSTS[square.index()])
                + 4 * u32::from(odd & square.bit() == 0)
                + 4 * (flips.bits() & exposed).count_ones()
                + 3 * (neighbours(board.other) & empty).count_ones()
                + u32::from(REPLY_COSTS[moves.count_ones() as usize])
                + 6 * (moves & RIM).count_ones()
                + 10 * (moves & !exposed).count_ones()
                + 16 * (moves & CORNERS).count_ones();
            let cost = cost.min(MAX_COST) as u16;
            let key = cost << PLACE_BITS | self.list.len() as u16;
            (self.keys[self.list.len()], least) = (key, least.min(key));
            self.list.push(Child { square, board, moves, cost });
        }
        self.key = least;
    }

    /// All of them, in the order of their squares.
    #[inline(always)]
    pub fn all(&self) -> &[Child] {
        &self.list
    }
}

impl<const N: usize> Iterator for Children<N> {
    type Item = Child;

    #[inline(always)]
    fn next(&mut self) -> Option<Child> {
        if self.taken == self.list.len() {
            return None;
        }
        if self.taken > 0 {
            // The keys that have been taken wrap around, and so come last.
            let from = self.key + 1;
            self.key =
                from + self.keys.iter().fold(u16::MAX, |gap, key| gap.min(key.wrapping_sub(from)));
        }
        self.taken += 1;
        Some(self.list[self.key as usize % (1 << PLACE_BITS)])
    }
}

/// Corners are cheapest, and the squares beside them dearest.
const SQUARE_COSTS: [u8; 64] = {
    let (mut costs, mut i) = ([0; 64], 0);
    while i < 64 {
        costs[i] = match (INWARDS[i / 8], INWARDS[i % 8]) {
            (0, 0) => 0,
            (1, 1) => 18,
            (0, 1) | (1, 0) => 14,
            _ => 12,
        };
        i += 1;
    }
    costs
};

/// By the number of replies. Each adds a smaller share to the work than the one before.
const REPLY_COSTS: [u16; 65] = {
    let (mut costs, mut replies) = ([0; 65], 1);
    while replies <= 64 {
        costs[replies] = costs[replies - 1] + 6 + 40 / (replies as u16 + 1);
        replies += 1;
    }
    costs
};
