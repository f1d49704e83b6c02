//! Reversi's levels. Each ranks the moves as far as it can see, and misjudges them a little.

use parlour_reversi::Move;
use parlour_search::Shortlist;

use super::Reversi;
use crate::opponents::chooser::Chooser;
use crate::opponents::level::Rung;
use crate::opponents::strategy::Strategy;
use crate::{Limits, RankedMove, Resources, Watch};

pub(super) const LADDER: [Rung; 11] = [
    Rung(320, "It places its disks at random."),
    Rung(600, "It likes to flip many disks, and has no plan."),
    Rung(840, "It is greedy for disks, but has some feeling for good squares."),
    Rung(1070, "It avoids the worst squares, but still flips too many disks."),
    Rung(1250, "It thinks of your reply, and makes several mistakes in a game."),
    Rung(1470, "It plays for moves more than for disks, but often picks a lesser one."),
    Rung(1680, "It looks three moves ahead, and punishes large mistakes."),
    Rung(1860, "It looks four moves ahead, and can't be tricked into a wipe-out."),
    Rung(2110, "It looks five moves ahead, and its mistakes are small."),
    Rung(2260, "It looks seven moves ahead, and seldom gives away more than a few disks."),
    Rung(2810, "It plays as well as it can, and is perfect in the endgame."),
];

#[derive(Clone, Copy)]
struct Skill {
    /// They limit work and not time, so that a seed repeats.
    limits: Limits,
    /// A move that is worse by this many disks is played e (2.7) times less often.
    noise: f32,
    /// What each flipped disk seems to be worth.
    greed: f32,
}

/// A level that scores every move, as far ahead as `depth` and `nodes` allow.
const fn sees(depth: u32, nodes: u64, noise: f32, greed: f32) -> Skill {
    Skill { limits: Limits::NONE.depth(depth).nodes(nodes).all_moves(), noise, greed }
}

/// The same, but however it errs, it is never into a wipe-out that it could have avoided.
const fn wary(depth: u32, nodes: u64, noise: f32, greed: f32) -> Skill {
    let skill = sees(depth, nodes, noise, greed);
    Skill { limits: skill.limits.shortlist(Shortlist::Safe), ..skill }
}

/// Each is tuned with `games match` to score about 75% against the one below.
const SKILLS: [Skill; 9] = [
    sees(1, 10_000, 17.0, 4.0),
    sees(1, 10_000, 9.5, 2.8),
    sees(1, 10_000, 6.0, 1.7),
    sees(2, 10_000, 5.0, 1.1),
    sees(2, 10_000, 3.4, 0.6),
    sees(3, 20_000, 3.0, 0.3),
    wary(4, 50_000, 2.6, 0.1),
    wary(5, 100_000, 2.1, 0.0),
    wary(7, 200_000, 1.9, 0.0),
];

pub(super) fn choose(game: &Reversi, mut chooser: Chooser, watch: Watch<Move>) -> Option<Move> {
    let Skill { limits, noise, greed } = chooser.among(&SKILLS);
    // Paging in a larger table would take longer than these searches do.
    let mut thinker = Reversi::engine(Resources::default().hash_mb(1));
    let ranking = game.rank(&mut thinker, limits.within(chooser.ceiling), watch);
    let appeal = |RankedMove { mv, score, .. }| {
        let flips = match mv {
            Move::Place(at) => game.result_of_move(at.row(), at.col(), game.turn()),
            Move::Pass => 0,
        };
        (mv, (score + greed * flips as f32) / noise)
    };
    chooser.draw(ranking.moves.into_iter().map(appeal))
}
