//! Connect Four's levels. They differ in how far they look, and in the lines that they overlook.

use parlour_connect_four::{Position, Sight, Solver};

use super::rules::Column;
use crate::opponents::chooser::Chooser;
use crate::opponents::eye::Eye;
use crate::opponents::level::Rung;
use crate::{Limits, Stop};

pub(super) const LADDER: [Rung; 11] = [
    Rung(330, "It drops its counters at random."),
    Rung(600, "It has no plan, and often misses three in a line, above all on a diagonal."),
    Rung(860, "It blocks columns and most rows, but may miss a diagonal."),
    Rung(1050, "It always blocks, but walks into double threats, and may play under yours."),
    Rung(1160, "It sets double threats and sees most of yours, but loses track of diagonals."),
    Rung(1360, "It looks a few moves ahead, and now and then overlooks a diagonal."),
    Rung(1490, "It sees short traps coming, and seldom overlooks a line."),
    Rung(1660, "It looks four moves ahead for each side, and misses almost nothing."),
    Rung(1850, "It knows the openings and counts out endings, but misjudges a slow win."),
    Rung(2080, "It counts out most games, and slips only where the win is far off."),
    Rung(2320, "It plays perfectly from the first move."),
];

#[derive(Clone, Copy)]
struct Skill {
    thought: Thought,
    /// A move that seems worse by this much is played e (2.7) times less often. Guesses lie between
    /// -1 and 1, and a win scores 1 more for each move that it comes sooner.
    whim: f32,
}

#[derive(Clone, Copy)]
enum Thought {
    /// It looks so many moves ahead, along the lines that it notices.
    Looks(u32, Eye),
    /// It solves what it can in so many positions.
    Counts(u64),
}

const fn looks(depth: u32, now: f64, later: f64, whim: f32) -> Skill {
    Skill { thought: Thought::Looks(depth, Eye { now, later }), whim }
}

const SKILLS: [Skill; 9] = [
    looks(1, 0.85, 0.85, 0.7),
    looks(2, 0.48, 0.6, 0.28),
    looks(2, 0.0, 0.45, 0.12),
    looks(4, 0.0, 0.5, 0.07),
    looks(5, 0.0, 0.3, 0.045),
    looks(6, 0.0, 0.15, 0.035),
    looks(8, 0.0, 0.03, 0.025),
    Skill { thought: Thought::Counts(100_000), whim: 0.65 },
    Skill { thought: Thought::Counts(500_000), whim: 0.45 },
];

/// It keeps the slowest look ahead to a few milliseconds.
const MOST_NODES: u64 = 200_000;

/// People begin near the centre. For so many moves, each column away from it has less appeal.
const OPENING: u32 = 4;
const PULL: f32 = 1.0;

pub(super) fn choose(position: Position, mut chooser: Chooser, stop: &dyn Stop) -> Option<Column> {
    let Skill { thought, whim } = chooser.among(&SKILLS);
    let values = match thought {
        Thought::Looks(depth, eye) => {
            let sight = Sight::new(position, eye.in_game(&chooser));
            let limits = Limits::NONE.depth(depth).nodes(MOST_NODES);
            sight.values(position, limits.within(chooser.ceiling), stop)
        }
        Thought::Counts(nodes) => {
            let limits = Limits::NONE.nodes(nodes).all_moves().within(chooser.ceiling);
            let ranking = Solver::new(64).search_with(position, limits, stop, &mut |_| {});
            let choices = Sight::ALL.choices(position);
            let chosen = ranking.moves.into_iter().filter(|it| choices.contains(&it.mv));
            chosen.map(|it| (it.mv, it.score)).collect()
        }
    };
    let pull = if position.stones() < OPENING { PULL } else { 0.0 };
    let appeal = |(number, value): (u8, f32)| {
        (Column::numbered(number), value / whim - pull * f32::from(number.abs_diff(4)))
    };
    chooser.draw(values.into_iter().map(appeal))
}
