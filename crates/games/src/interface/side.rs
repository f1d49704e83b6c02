//! The two sides, and how a game stands between them.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// One of the two sides. `!side` is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// The side that opens the game.
    First,
    /// The side that answers.
    Second,
}

impl Side {
    /// Both sides, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// 0 or 1: the side's place in any pair of values, one for each side.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on, with this side to move.
    Turn(Side),
    /// This side has won.
    Won(Side),
    /// It ended with no winner.
    Drawn,
}
