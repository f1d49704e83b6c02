//! Smooth shapes out of block characters.
//!
//! Each character cell is sampled 8 by 8, and gets the block, plain or with its two colours
//! swapped, that differs from the shape in the fewest samples.

use ratatui::layout::{Position, Rect, Size};

use crate::tui::canvas::Canvas;
use crate::tui::theme::Ink;

/// A cell's samples: a byte for each row from the top, with the lowest bit at the left.
type Mask = u64;

const UPPER_LEFT: Mask = 0x0000_0000_0f0f_0f0f;
const LOWER_LEFT: Mask = UPPER_LEFT << 32;

const fn lower(eighths: u32) -> Mask {
    Mask::MAX << (64 - 8 * eighths)
}

const fn left(eighths: u32) -> Mask {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

#[rustfmt::skip]
const BLOCKS: [(char, Mask); 19] = [
    (' ', 0),
    ('▁', lower(1)), ('▂', lower(2)), ('▃', lower(3)), ('▄', lower(4)),
    ('▅', lower(5)), ('▆', lower(6)), ('▇', lower(7)),
    ('▏', left(1)), ('▎', left(2)), ('▍', left(3)), ('▌', left(4)),
    ('▋', left(5)), ('▊', left(6)), ('▉', left(7)),
    ('▘', UPPER_LEFT), ('▝', UPPER_LEFT << 4), ('▖', LOWER_LEFT), ('▗', LOWER_LEFT << 4),
];

/// A shape, ready to be stamped in any colour.
pub struct Sprite(Vec<Patch>);

struct Patch {
    offset: Position,
    block: char,
    /// Whether the shape is the part of the cell that the block leaves empty.
    is_inverse: bool,
}

impl Sprite {
    /// The radius of a piece. It comes out round in cells of every size.
    pub const PIECE: f32 = 0.78;

    /// `covers` is asked about points from -1 to 1, rightwards and downwards.
    pub fn new(size: Size, covers: impl Fn(f32, f32) -> bool) -> Self {
        let scaled = |cell: u16, eighth: u16, cells: u16| {
            (f32::from(cell) + (f32::from(eighth) + 0.5) / 8.0) / f32::from(cells) * 2.0 - 1.0
        };
        let patches = Rect::from(size).positions().filter_map(|offset| {
            let is_covered = |&bit: &u16| {
                covers(
                    scaled(offset.x, bit % 8, size.width),
                    scaled(offset.y, bit / 8, size.height),
                )
            };
            let shape = (0..64).filter(is_covered).fold(0, |mask: Mask, bit| mask | 1 << bit);
            let choices =
                BLOCKS.iter().flat_map(|&(it, mask)| [(it, mask, false), (it, !mask, true)]);
            let (block, mask, is_inverse) = choices.min_by_key(|it| (it.1 ^ shape).count_ones())?;
            (mask != 0).then_some(Patch { offset, block, is_inverse })
        });
        Self(patches.collect())
    }

    /// A disk whose radius is a part of the way to the edge.
    pub fn disk(size: Size, radius: f32) -> Self {
        Self::new(size, |x, y| x.hypot(y) <= radius)
    }

    /// A dot in the middle, as round as so few characters allow.
    pub fn dot(size: Size) -> Self {
        match size.height {
            ..3 => Self::new(size, |x, y| x.abs() < 0.25 && (-0.5..0.0).contains(&y)),
            3 => Self::disk(size, 0.36),
            _ => Self::disk(size, 0.3),
        }
    }

    /// Paints the shape over the background that is there.
    pub fn stamp(&self, canvas: &mut Canvas, area: Rect, ink: Ink) {
        let color = canvas.theme.color(ink);
        for Patch { offset, block, is_inverse } in &self.0 {
            if let Some(cell) = canvas.buffer.cell_mut((area.x + offset.x, area.y + offset.y)) {
                (cell.fg, cell.bg) = if *is_inverse { (cell.bg, color) } else { (color, cell.bg) };
                cell.set_char(*block);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_that_is_a_block_gets_that_block() {
        let patch = |covers: fn(f32, f32) -> bool| {
            Sprite::new(Size::new(1, 1), covers).0.pop().map(|it| (it.block, it.is_inverse))
        };
        assert_eq!(patch(|_, _| false), None);
        assert_eq!(patch(|_, _| true), Some((' ', true)));
        assert_eq!(patch(|_, y| y > 0.5), Some(('▂', false)));
        assert_eq!(patch(|x, _| x > 0.5), Some(('▊', true)));
        assert_eq!(patch(|x, y| x > 0.0 && y < 0.0), Some(('▝', false)));
        assert_eq!(patch(|x, y| x > 0.0 || y < 0.0), Some(('▖', true)));
    }
}
