//! How the computer plays Tic-tac-toe: from a table of every position.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use parlour_search::Shortlist;

use super::{TicTacToe, levels};
use crate::interface::rules::Rules;
use crate::opponents::chooser::Chooser;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Proof, RankedMove, Ranking, Resources, Side, Watch};

impl Strategy for TicTacToe {
    type Engine = ();

    fn engine(_: Resources) {}

    fn rank(&self, _: &mut (), limits: Limits, _: Watch<u8>) -> Ranking<u8> {
        // Every first move draws, so level 10 may vary its opening.
        let wants_one = limits.shortlist == Some(Shortlist::Best) && !self.played().is_empty();
        let lines = if wants_one { 1 } else { limits.lines };
        let moves = self.best_first().into_iter().take(lines).map(|cell| {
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

    fn choose_like_a_person(&self, chooser: Chooser, _: Watch<u8>) -> Option<u8> {
        levels::choose(self, chooser)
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
