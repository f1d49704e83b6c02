//! Reversi's levels. Noise is in discs, and temptation in discs for each one flipped.

use std::time::Duration;

use crate::Limits;
use crate::level::Skill;

/// A level that scores every move, as far ahead as `depth` and `nodes` allow.
const fn sees(depth: u32, nodes: u64) -> Skill {
    Skill::new(Limits::NONE.depth(depth).nodes(nodes).all_moves()).opening(8, 1.0)
}

pub(super) const LEVELS: [Skill; 10] = [
    sees(1, 10_000).noise(16.0).temptation(3.0),
    sees(1, 10_000).noise(8.0).temptation(2.0),
    sees(2, 10_000).noise(5.0).temptation(1.0),
    sees(2, 10_000).noise(3.0).temptation(0.5),
    sees(3, 20_000).noise(2.0),
    sees(4, 50_000).noise(1.3),
    sees(6, 200_000).noise(0.8),
    sees(10, 1_000_000).noise(0.4),
    sees(60, 4_000_000).noise(0.1),
    Skill::new(Limits::NONE.time(Duration::from_millis(1800))),
];
