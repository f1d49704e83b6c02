//! The turns and reflections of the board, none of which changes a position's value.

use crate::board::TRANSPOSE;

/// One of the eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where each of [`ALL`](Self::ALL) takes these squares. It shares their work.
    #[inline]
    pub fn images(bits: u64) -> [u64; 8] {
        let flips = |bits: u64| {
            let turned = bits.reverse_bits();
            [bits, bits.swap_bytes(), turned, turned.swap_bytes()]
        };
        let ([a, b, c, d], [e, h, g, f]) = (flips(bits), flips(Self(4).apply(bits)));
        [a, b, c, d, e, f, g, h]
    }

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
            for (shift, mask) in TRANSPOSE {
                let change = (bits ^ bits >> shift) & mask;
                bits ^= change | change << shift;
            }
        }
        bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_images_are_those_of_each_symmetry() {
        for bits in (0..64).map(|square| 1 << square) {
            assert_eq!(Symmetry::images(bits), Symmetry::ALL.map(|it| it.apply(bits)));
        }
    }
}
