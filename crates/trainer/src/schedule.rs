//! The rounds of training: how each plays its games, and how it fits the network to them.

use crate::fit::Pace;
use crate::selfplay::Style;

pub struct Round {
    pub style: Style,
    /// The games to play, in thousands.
    pub games: usize,
    /// The λ of these games' labels.
    pub lambda: f32,
    /// The fit uses the games of this round and later ones.
    pub oldest: usize,
    pub pace: Pace,
}

const fn early(
    depth: u32,
    exact: usize,
    games: usize,
    oldest: usize,
    epochs: usize,
    lambda: f32,
) -> Round {
    let pace = Pace { epochs, table: 0.1, head: 0.004, experience: 0.5 };
    Round { style: Style { depth, exact, lopsided: 0.06 }, games, lambda, oldest, pace }
}

/// From random weights. Many quick rounds carry values back from the end of the game, and deeper
/// ones sharpen them. Each has its depth, exact squares, games, oldest round, epochs and λ.
pub const FROM_NOTHING: &[Round] = &[
    early(1, 8, 20, 0, 1, 1.0),
    early(1, 8, 30, 1, 1, 1.0),
    early(1, 8, 50, 2, 1, 1.0),
    early(1, 8, 50, 3, 1, 0.97),
    early(2, 10, 60, 4, 2, 0.95),
    early(2, 10, 100, 5, 2, 0.93),
    early(2, 10, 150, 5, 2, 0.7),
    early(4, 12, 200, 6, 1, 0.7),
    early(4, 12, 250, 7, 2, 0.7),
    early(4, 13, 450, 9, 2, 0.7),
    early(4, 13, 400, 9, 1, 0.7),
    early(4, 13, 250, 9, 3, 0.7),
    early(4, 13, 30, 9, 7, 0.7),
];

/// From trained weights. The table is held still, because it takes far more games than these to
/// improve it: every fit that moved it lowered the error, but lost matches.
pub const REFINING: &[Round] = &[Round {
    style: Style { depth: 6, exact: 14, lopsided: 0.25 },
    games: 36,
    lambda: 0.7,
    oldest: 0,
    pace: Pace { epochs: 5, table: 0.0, head: 0.0012, experience: 2.0 },
}];
