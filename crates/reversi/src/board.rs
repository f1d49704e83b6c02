//! The disks as the side to move sees them, and the rules on plain 64-bit integers.

use crate::isa::Disks;
use crate::{Move, Square, Squares};

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
pub(crate) const QUARTERS: [u64; 4] =
    [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
pub(crate) const RIM: u64 = 0xff81_8181_8181_81ff;
pub(crate) const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each of the four axes, the shift that steps along it and where a disk can be enclosed.
/// Leaving out the side columns also keeps a run from wrapping into the next row.
pub(crate) const AXES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, u64::MAX), (9, INNER_COLUMNS)];

/// The swaps that transpose a board, as shifts and masks: of blocks of side 4, then 2, then 1.
pub(crate) const TRANSPOSE: [(u32, u64); 3] =
    [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)];

/// How far each row or column lies from the nearer edge.
pub(crate) const INWARDS: [u8; 8] = [0, 1, 2, 3, 3, 2, 1, 0];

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

/// The squares that touch any of `squares`.
#[inline(always)]
pub(crate) fn neighbours(squares: u64) -> u64 {
    let sideways = squares << 1 & !LEFT_COLUMN | (squares & !LEFT_COLUMN) >> 1;
    let row = squares | sideways;
    sideways | row << 8 | row >> 8
}

/// Both sides' disks, as plain bitboards or as a kernel holds them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board<D = u64> {
    pub own: D,
    pub other: D,
}

impl<D: Disks> Board<D> {
    /// The board for the opponent, after a move on this square that flips these disks.
    #[inline(always)]
    pub fn play(self, square: Square, flips: D) -> Self {
        Self { own: self.other ^ flips, other: self.own.with(square) | flips }
    }

    #[inline(always)]
    pub fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    #[inline(always)]
    pub fn bits(self) -> Board {
        Board { own: self.own.bits(), other: self.other.bits() }
    }
}

impl Board {
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn moves(self) -> u64 {
        self.reach() & self.empty()
    }

    /// See [`Disks::reach`].
    #[inline(always)]
    pub fn reach(self) -> u64 {
        AXES.iter().fold(0, |reach, &(step, mask)| reach | self.reach_along(step, mask))
    }

    /// The same along one of the [`AXES`].
    #[inline(always)]
    pub fn reach_along(self, step: u32, mask: u64) -> u64 {
        let disks = self.other & mask;
        let (mut up, mut down) = (disks & self.own << step, disks & self.own >> step);
        up |= disks & up << step;
        down |= disks & down >> step;
        let pairs = disks & disks << step;
        for _ in 0..2 {
            up |= pairs & up << (2 * step);
            down |= pairs >> step & down >> (2 * step);
        }
        up << step | down >> step
    }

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
