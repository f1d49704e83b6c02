//! The turns and reflections of the board, none of which changes a position's value.

/// One of the eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where it takes these squares.
    #[inline]
    pub fn apply(self, mut bits: u64) -> u64 {
        if self.0 & 1 != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & 2 != 0 {
            bits = bits.reverse_bits();
        }
        if self.0 & 4 != 0 {
            // A transpose: swap the off-diagonal blocks of side 4, then 2, then 1.
            for (shift, mask) in [
                (28, 0x0000_0000_f0f0_f0f0),
                (14, 0x0000_cccc_0000_cccc),
                (7, 0x00aa_00aa_00aa_00aa),
            ] {
                let change = (bits ^ bits >> shift) & mask;
                bits ^= change | change << shift;
            }
        }
        bits
    }
}
