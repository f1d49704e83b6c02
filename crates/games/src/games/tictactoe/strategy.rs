//! How the computer plays Tic-tac-toe: from a table of every position.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::TicTacToe;
use crate::interface::rules::Rules;
use crate::opponents::skill::Skill;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Proof, RankedMove, Ranking, Resources, Side, Watch};

/// A level that errs by `noise`, but less when the end is near.
const fn skill(noise: f32, sight: f32) -> Skill {
    Skill::new(Limits::NONE.all_moves()).noise(noise).temptation(noise * sight)
}

impl Strategy for TicTacToe {
    type Engine = ();

    const LEVELS: [Skill; 10] = [
        skill(8.0, 2.0),
        skill(4.0, 5.0),
        skill(2.0, 9.0),
        skill(1.0, 14.0),
        skill(0.7, 18.0),
        skill(0.5, 22.0),
        skill(0.38, 26.0),
        skill(0.3, 30.0),
        skill(0.22, 34.0),
        // Every first move draws, so this only varies the opening.
        Skill::new(Limits::NONE).opening(1, 0.01),
    ];

    fn engine(_: Resources) {}

    fn rank(&self, _: &mut (), limits: Limits, _: Watch<u8>) -> Ranking<u8> {
        let moves = self.best_first().into_iter().take(limits.lines).map(|cell| {
            let (mut game, mut line) = (self.after(cell), vec![cell]);
            while let Some(&next) = game.best_first().first() {
                game.play(next);
                line.push(next);
            }
            RankedMove { mv: cell, score: self.fate(cell).score.into(), proof: Proof::Exact, line }
        });
        let empty = self.moves().count();
        Ranking { moves: moves.collect(), depth: empty as u32, nodes: empty as u64 }
    }

    /// A win now is plain to see, a block less so, and a fork hardly at all.
    fn appeal(&self, cell: u8) -> f32 {
        let Fate { score, moves } = self.fate(cell);
        f32::from(score) / f32::from(moves).powi(2)
    }
}

/// Where a move leads with perfect play.
#[derive(Clone, Copy)]
pub(super) struct Fate {
    /// 1, 0 or -1, for the side that makes it.
    pub(super) score: i8,
    /// The moves that both sides make until the end, with this one.
    pub(super) moves: i8,
}

impl Fate {
    /// Larger is better: a win comes soon, and a loss late.
    fn merit(self) -> i8 {
        self.score * (10 - self.moves)
    }
}

type Table = HashMap<[Option<Side>; 9], Fate>;

/// The fate of the move that made each of the game's positions.
static FATES: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::new();
    solve(&TicTacToe::default(), &mut table);
    table
});

fn solve(game: &TicTacToe, table: &mut Table) -> Fate {
    if let Some(&fate) = table.get(&game.marks()) {
        return fate;
    }
    let replies = game.moves().map(|cell| solve(&game.after(cell), table));
    let fate = match replies.max_by_key(|reply| reply.merit()) {
        Some(reply) => Fate { score: -reply.score, moves: reply.moves + 1 },
        None => Fate { score: game.winning_line().is_some().into(), moves: 1 },
    };
    table.insert(game.marks(), fate);
    fate
}

impl TicTacToe {
    pub(super) fn fate(&self, cell: u8) -> Fate {
        FATES[&self.after(cell).marks()]
    }

    /// The moves by merit. Of equals, the trickiest is first: it leaves the most ways to go wrong.
    fn best_first(&self) -> Vec<u8> {
        let mut cells: Vec<_> = self.moves().collect();
        cells.sort_by_cached_key(|&cell| {
            let (fate, after) = (self.fate(cell), self.after(cell));
            let slips = after.moves().filter(|&reply| after.fate(reply).score < -fate.score);
            Reverse((fate.merit(), slips.count()))
        });
        cells
    }
}
