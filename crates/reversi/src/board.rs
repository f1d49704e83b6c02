//! The discs as the side to move sees them.

use crate::Square;

const NOT_SIDE_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const DIRECTIONS: [(u32, u64); 4] =
    [(1, NOT_SIDE_COLUMNS), (7, NOT_SIDE_COLUMNS), (8, u64::MAX), (9, NOT_SIDE_COLUMNS)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    pub fn moves(self) -> u64 {
        let mut moves = 0;
        for (step, mask) in DIRECTIONS {
            let other = self.other & mask;
            let (mut up, mut down) = (other & self.own << step, other & self.own >> step);
            for _ in 0..5 {
                up |= other & up << step;
                down |= other & down >> step;
            }
            moves |= up << step | down >> step;
        }
        moves & !(self.own | self.other)
    }

    pub fn flips(self, square: Square) -> u64 {
        let mut flips = 0;
        for (step, mask) in DIRECTIONS {
            let other = self.other & mask;
            let (mut up, mut down) = (other & square.bit() << step, other & square.bit() >> step);
            for _ in 0..5 {
                up |= other & up << step;
                down |= other & down >> step;
            }
            flips |= if up << step & self.own != 0 { up } else { 0 };
            flips |= if down >> step & self.own != 0 { down } else { 0 };
        }
        flips
    }

    pub fn play(self, square: Square, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | square.bit() }
    }

    pub fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    pub fn final_score(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empty().count_ones() as i32
    }
}
