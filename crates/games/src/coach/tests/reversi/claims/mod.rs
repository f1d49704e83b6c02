//! All that Reversi's motifs can say, each with its check.

mod corners;
mod endings;
mod moves;

use super::case::Case;
use crate::coach::tests::Claim;

pub fn all() -> Vec<Claim<Case>> {
    [corners::CORNERS_AND_EDGES, corners::TRAPS, moves::SQUARES, moves::MOVES, endings::ENDINGS]
        .concat()
}
