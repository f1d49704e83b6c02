//! All moves of a position, made side by side in vector lanes, and a cheap order for them.

use crate::Square;
use crate::board::{Board, CORNERS, around};
use crate::isa::{Kernel, Lanes};

/// The four quarters of the board.
const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const C_SQUARES: u64 = 0x4281_0000_0000_8142;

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
    pub cost: i32,
}

/// No board has more moves than this: the record is 34.
pub(super) const MAX_MOVES: usize = 40;

/// A key is a move's cost above its place in the batch, so that one minimum finds both.
const PLACE_BITS: u32 = 6;

/// Up to `N` moves, a multiple of 8. It is filled in place, as it is too large to return.
#[repr(C, align(64))]
pub(super) struct Batch<const N: usize> {
    bits: [u64; N],
    flips: [u64; N],
    replies: [u64; N],
    keys: [u16; N],
}

impl<const N: usize> Batch<N> {
    /// A constant would be copied in by a call, which is slower.
    #[inline(always)]
    pub fn new() -> Self {
        Self { bits: [0; N], flips: [0; N], replies: [0; N], keys: [u16::MAX; N] }
    }

    /// Makes the moves, of which there is at least one.
    #[inline(always)]
    pub fn fill<K: Kernel>(
        &mut self,
        kernel: K,
        board: Board,
        moves: u64,
        odd: u64,
    ) -> Children<'_, K, N> {
        let mut left = moves;
        for group in 0..N / K::Lanes::LEN {
            let (first, bits) = (group * K::Lanes::LEN, kernel.take_bits(&mut left));
            let parent = Board { own: bits.splat(board.own), other: bits.splat(board.other) };
            let flips = parent.flips_by_shifts(bits);
            let child = parent.after(bits, flips);
            let replies = child.moves();
            let place = (bits - bits.splat(1)).masked(moves).count();
            let key = cost(bits, child, replies, odd) << PLACE_BITS | place;
            bits.store(&mut self.bits[first..]);
            flips.store(&mut self.flips[first..]);
            replies.store(&mut self.replies[first..]);
            // Spare lanes get the highest key.
            (!(!key).if_overlap(bits, bits)).store_low(&mut self.keys[first..]);
            if left == 0 {
                break;
            }
        }
        Children {
            kernel,
            batch: self,
            board,
            len: moves.count_ones() as usize,
            taken: 0,
            next_key: 0,
        }
    }
}

/// The moves of a [`Batch`], cheapest first.
pub(super) struct Children<'a, K, const N: usize> {
    kernel: K,
    batch: &'a Batch<N>,
    board: Board,
    len: usize,
    taken: usize,
    /// The keys below this have been taken.
    next_key: u16,
}

impl<K: Kernel, const N: usize> Children<'_, K, N> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// A move by its place in the order of the squares.
    #[inline(always)]
    pub fn get(&self, place: usize) -> Child {
        let Batch { bits, flips, replies, keys } = self.batch;
        Child {
            square: Square::first(bits[place]),
            board: self.board.after(bits[place], flips[place]),
            moves: replies[place],
            cost: i32::from(keys[place] >> PLACE_BITS),
        }
    }
}

impl<K: Kernel, const N: usize> Iterator for Children<'_, K, N> {
    type Item = Child;

    #[inline(always)]
    fn next(&mut self) -> Option<Child> {
        if self.taken == self.len {
            return None;
        }
        let mut gap = u16::MAX;
        for (group, keys) in self.batch.keys.as_chunks().0.iter().enumerate() {
            gap = gap.min(self.kernel.least_gap(keys, self.next_key));
            if 8 * (group + 1) >= self.len {
                break;
            }
        }
        let key = self.next_key + gap;
        (self.taken, self.next_key) = (self.taken + 1, key + 1);
        Some(self.get(usize::from(key) % (1 << PLACE_BITS)))
    }
}

/// How much work a move promises for its chance of a cut. Mostly that is the replies it leaves,
/// and the squares where more may open. With at most 34 replies, it fits the ten bits of a key.
#[inline(always)]
fn cost<L: Lanes>(bit: L, child: Board<L>, replies: L, odd: u64) -> L {
    #[inline(always)]
    fn on<L: Lanes>(bit: L, squares: u64, cost: u64) -> L {
        bit.splat(cost).if_overlap(bit, bit.splat(squares))
    }
    replies.count().times(16)
        + replies.masked(CORNERS).count().times(16)
        + (around(child.other) & child.empty()).count().times(4)
        + on(bit, !odd, 8)
        + on(bit, !CORNERS, 12)
        + on(bit, X_SQUARES, 6)
        + on(bit, C_SQUARES, 2)
}
