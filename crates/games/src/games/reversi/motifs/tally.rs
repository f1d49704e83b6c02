//! A rough worth of a position, made only of what a person can count.

use parlour_reversi::{Color, Position};

use super::measures::{
    CORNERS, Measure, RIM, c_squares, exposure, frontier, moves, quiet_moves, safe_moves, size,
    stable, x_squares,
};

type Asset = fn(Position, Color) -> u64;

/// Each asset's weight in the opening, the midgame and the endgame. They are rounded from a
/// logistic fit to which of two lines is the better.
const WEIGHTS: [(Asset, [i32; 3]); 10] = [
    (moves, [1, 5, 7]),
    (safe_moves, [0, 1, 5]),
    (quiet_moves, [7, 5, 0]),
    (frontier, [-11, -5, -2]),
    (exposure, [-3, 0, 0]),
    (stable, [2, 2, 4]),
    (|it, color| it.discs(color).0 & CORNERS, [16, 16, 3]),
    (|it, color| it.discs(color).0 & x_squares(it), [-16, -13, -8]),
    (|it, color| it.discs(color).0 & c_squares(it), [-12, -7, 0]),
    (|it, color| it.discs(color).0 & RIM, [9, 2, -2]),
];

/// A gain in the tally that is worth about two moves.
pub(super) const SMALL_GAIN: f32 = 10.0;

/// The tally for lines that go on from `start`.
pub(super) fn tally(start: Position) -> impl Measure {
    let phase = super::phase(start);
    move |position: Position, color: Color| {
        let counted = WEIGHTS.iter().filter(|(_, weights)| weights[phase] != 0);
        counted.map(|(asset, weights)| weights[phase] * size(asset(position, color))).sum::<i32>()
    }
}
