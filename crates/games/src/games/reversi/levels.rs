//! Reversi's levels. Each draws its move as [a person](super::people) of its strength would.

use parlour_reversi::Move;
use parlour_search::Shortlist;

use super::Reversi;
use super::people::Leanings;
use crate::opponents::chooser::Chooser;
use crate::opponents::level::Rung;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Resources, Watch};

pub(super) const LADDER: [Rung; 11] = [
    Rung(320, "It places its disks at random."),
    Rung(600, "It grabs corners and edges, and flips as many disks as it can."),
    Rung(840, "It is greedy for disks and edges, but has some feeling for good squares."),
    Rung(1070, "It avoids the worst squares, but is too quick to take a corner."),
    Rung(1250, "It plays like someone at their first tournament, and often runs short of moves."),
    Rung(1470, "It knows a few openings, and makes several large mistakes in a game."),
    Rung(1680, "It plays like a club player, who seeks quiet moves but misses the hard ones."),
    Rung(1860, "It plays like a good tournament player, and can't be tricked into a wipe-out."),
    Rung(2110, "It chooses as an expert would, and checks its moves five ahead."),
    Rung(2260, "It chooses as a champion would, and checks its moves seven ahead."),
    Rung(2810, "It plays as well as it can, and is perfect in the endgame."),
];

/// A look further ahead, which never lets a level walk into a wipe-out that it could have avoided.
#[derive(Clone, Copy)]
struct Check {
    /// They limit work and not time, so that a seed repeats.
    limits: Limits,
    /// The appeal that a move loses for each disk that it is found to cost.
    trust: f32,
}

const fn check(depth: u32, nodes: u64, trust: f32) -> Option<Check> {
    let limits = Limits::NONE.depth(depth).nodes(nodes).shortlist(Shortlist::Safe);
    Some(Check { limits, trust })
}

const CHECKS: [Option<Check>; 9] = [
    None,
    None,
    None,
    None,
    None,
    None,
    check(4, 50_000, 0.0),
    check(5, 100_000, 0.09),
    check(7, 200_000, 0.18),
];

pub(super) fn choose(game: &Reversi, mut chooser: Chooser, watch: Watch<Move>) -> Option<Move> {
    let leanings = Leanings::within(game.into(), chooser.ceiling, watch.stop);
    let appeals = leanings.appeals(chooser.level).map(|(square, it)| (Move::Place(square), it));
    let Some(Check { limits, trust }) = chooser.among(&CHECKS) else {
        return chooser.draw(appeals);
    };
    // Paging in a larger table would take longer than these searches do.
    let mut thinker = Reversi::engine(Resources::default().hash_mb(1));
    let safe = game.rank(&mut thinker, limits.within(chooser.ceiling), watch).moves;
    chooser.draw(appeals.filter_map(|(mv, appeal)| {
        Some((mv, appeal + trust * safe.iter().find(|it| it.mv == mv)?.score))
    }))
}
