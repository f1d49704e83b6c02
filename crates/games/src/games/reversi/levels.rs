//! Reversi's levels. Noise is in disks, and temptation in disks for each one flipped.

use std::time::Duration;

use parlour_search::Shortlist;

use crate::Limits;
use crate::opponents::skill::Skill;

/// A level that scores every move, as far ahead as `depth` and `nodes` allow.
const fn sees(depth: u32, nodes: u64) -> Skill {
    Skill::new(Limits::NONE.depth(depth).nodes(nodes).all_moves()).opening(8, 1.0)
}

/// The same, but however it errs, it is never into a wipe-out that it could have avoided.
const fn wary(depth: u32, nodes: u64) -> Skill {
    Skill::new(Limits::NONE.depth(depth).nodes(nodes).shortlist(Shortlist::Safe))
}

/// Up to 9, each is tuned with `games match` to score about 75% against the one below. The lowest
/// have a beginner's fault, greed for disks, and it fades as they see further.
pub(super) const LEVELS: [Skill; 10] = [
    sees(1, 10_000).noise(17.0).temptation(4.0),
    sees(1, 10_000).noise(9.5).temptation(2.8),
    sees(1, 10_000).noise(6.0).temptation(1.7),
    sees(2, 10_000).noise(5.0).temptation(1.1),
    sees(2, 10_000).noise(3.4).temptation(0.6),
    sees(3, 20_000).noise(3.0).temptation(0.3),
    wary(4, 50_000).noise(2.6).temptation(0.1),
    wary(5, 100_000).noise(2.1),
    wary(7, 200_000).noise(1.9),
    // Its noise only picks among the book's equal moves.
    Skill::new(Limits::NONE.time(Duration::from_millis(1800)).shortlist(Shortlist::Best))
        .noise(0.5),
];
