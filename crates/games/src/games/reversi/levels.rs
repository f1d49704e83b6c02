//! Reversi's levels. Each draws its move as [a person](super::people) of its strength would.

use parlour_reversi::Move;
use parlour_search::Shortlist;

use super::Reversi;
use super::people::Leanings;
use crate::opponents::chooser::Chooser;
use crate::opponents::level::Rung;
use crate::opponents::strategy::Strategy;
use crate::{Level, Limits, Resources, State, Watch};

pub(super) const LADDER: [Rung; 11] = [
    Rung(340, "It places its disks at random."),
    Rung(600, "It grabs corners and edges, and flips as many disks as it can."),
    Rung(860, "It is greedy for disks and edges, but has some feeling for good squares."),
    Rung(1130, "It avoids the worst squares, but is too quick to take a corner."),
    Rung(1350, "It plays like someone at their first tournament, and often runs short of moves."),
    Rung(1560, "It knows a few openings, and makes several large mistakes in a game."),
    Rung(1700, "It plays like a club player, who seeks quiet moves but misses the hard ones."),
    Rung(1820, "It plays like a good tournament player, and can't be tricked into a wipe-out."),
    Rung(2030, "It chooses as an expert would, and checks its moves five ahead."),
    Rung(2180, "It chooses as a champion would, and checks its moves seven ahead."),
    Rung(2770, "It plays as well as it can, and is perfect in the endgame."),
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

impl State {
    /// As [`chances`](Self::chances), but a level that looks further ahead sees a wipe-out coming.
    pub fn chances_with_care(&self, level: Level) -> Option<Vec<(crate::Move, f32)>> {
        /// Even the best slip now and then.
        const SLIP: f32 = 0.0001;
        let mut chances = self.chances(level)?;
        let check = CHECKS.get(usize::from(level.number()).wrapping_sub(1));
        if let Some(Some(Check { limits, .. })) = check {
            let mut engine = crate::Engine::new(Resources::default().hash_mb(1));
            let safe = engine.rank(self, *limits, Watch::none()).moves;
            let unsafe_moves = chances.iter_mut().filter(|it| safe.iter().all(|ok| ok.mv != it.0));
            unsafe_moves.for_each(|it| it.1 *= SLIP);
            let sum: f32 = chances.iter().map(|it| it.1).sum();
            chances.iter_mut().for_each(|it| it.1 /= sum);
        }
        Some(chances)
    }
}
