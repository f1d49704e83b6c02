//! The disks as the side to move sees them, and the rules on plain 64-bit integers.

use crate::isa::Lanes;
use crate::{Move, Square, Squares};

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
pub(crate) const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each of the four axes, the shift that steps along it and where a disk can be enclosed.
/// Leaving out the side columns also keeps a run from wrapping into the next row.
pub(crate) const AXES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, u64::MAX), (9, INNER_COLUMNS)];

/// The squares in line with one square, along each of the [`AXES`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Rays {
    /// Towards the higher bits.
    pub up: [u64; 4],
    /// Towards the lower bits.
    pub down: [u64; 4],
}

impl Rays {
    #[inline(always)]
    pub const fn from(square: Square) -> &'static Self {
        static RAYS: [Rays; 64] = {
            let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
            let mut i = 0;
            while i < 64 * 4 {
                let (square, axis) = (i / 4, i % 4);
                let (rows, cols) = [(0, 1), (1, -1), (1, 0), (1, 1)][axis];
                rays[square].up[axis] = ray(square, rows, cols);
                rays[square].down[axis] = ray(square, -rows, -cols);
                i += 1;
            }
            rays
        };
        &RAYS[square.index()]
    }
}

const fn ray(square: usize, rows: i32, cols: i32) -> u64 {
    let (mut row, mut col, mut ray) = (square as i32 / 8 + rows, square as i32 % 8 + cols, 0);
    while 0 <= row && row < 8 && 0 <= col && col < 8 {
        ray |= 1 << (row * 8 + col);
        (row, col) = (row + rows, col + cols);
    }
    ray
}

/// The squares that touch any of `squares`, and those squares themselves.
#[inline(always)]
pub(crate) fn around<L: Lanes>(squares: L) -> L {
    let sideways = (squares << 1).masked(!LEFT_COLUMN) | squares.masked(!LEFT_COLUMN) >> 1;
    let row = squares | sideways;
    row | row << 8 | row >> 8
}

/// The unbroken runs of `disks` that start next to `from`, up and down one axis.
#[inline(always)]
fn runs<L: Lanes>(from: L, disks: L, step: u32) -> (L, L) {
    let (mut up, mut down) = (disks & from << step, disks & from >> step);
    up = up | disks & up << step;
    down = down | disks & down >> step;
    let pairs = disks & disks << step;
    for _ in 0..2 {
        up = up | pairs & up << (2 * step);
        down = down | pairs >> step & down >> (2 * step);
    }
    (up, down)
}

/// One board, or one in each lane of a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board<L = u64> {
    pub own: L,
    pub other: L,
}

impl<L: Lanes> Board<L> {
    #[inline(always)]
    pub fn empty(self) -> L {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn moves(self) -> L {
        let mut moves = self.own.splat(0);
        for (step, mask) in AXES {
            let (up, down) = runs(self.own, self.other.masked(mask), step);
            moves = moves | up << step | down >> step;
        }
        moves & self.empty()
    }

    /// The disks flipped from an empty square's bit. For one board, [`Board::flips`] is faster.
    #[inline(always)]
    pub fn flips_by_shifts(self, bit: L) -> L {
        let mut flips = bit.splat(0);
        for (step, mask) in AXES {
            let (up, down) = runs(bit, self.other.masked(mask), step);
            flips = flips | up.if_overlap(up, self.own >> step);
            flips = flips | down.if_overlap(down, self.own << step);
        }
        flips
    }

    /// The board for the opponent, after a move on this bit that flips these disks.
    #[inline(always)]
    pub fn after(self, bit: L, flips: L) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | bit }
    }
}

impl Board {
    /// The disks flipped from an empty square.
    #[inline(always)]
    pub fn flips(self, square: Square) -> u64 {
        let rays = Rays::from(square);
        let mut flips = 0;
        for (up, down) in rays.up.into_iter().zip(rays.down) {
            let ends = up & !self.other;
            let end = ends & ends.wrapping_neg() & self.own;
            flips |= end.saturating_sub(1) & up;
            let ends = down & !self.other;
            let end = 1 << (ends | 1).ilog2() & ends & self.own;
            flips |= (end.wrapping_neg() << 1) & down;
        }
        flips
    }

    #[inline(always)]
    pub fn play(self, square: Square, flips: u64) -> Self {
        self.after(square.bit(), flips)
    }

    #[inline(always)]
    pub fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// Each legal move and where it leads: a pass if that is forced, and none if the game is over.
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        let moves = self.moves();
        let pass = (moves == 0 && self.pass().moves() != 0).then_some((Move::Pass, self.pass()));
        let place = move |square| (Move::Place(square), self.play(square, self.flips(square)));
        Squares(moves).map(place).chain(pass)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub fn final_score(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }
}
