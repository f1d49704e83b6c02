//! How the computer plays Nim: from theory, with no search.

use std::cmp::Reverse;

use parlour_search::Shortlist;

use super::{Nim, Take, levels};
use crate::interface::rules::Rules;
use crate::opponents::chooser::Chooser;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Proof, RankedMove, Ranking, Resources, Watch};

/// How many of the smallest losing moves level 10 compares.
const TRIED: usize = 200;

impl Nim {
    /// How many moves lose.
    fn slips(&self) -> u128 {
        let theory = self.theory();
        let in_row = |row| self.most(row) - u64::from(theory.winning_move(row).is_some());
        (0..self.rows().len()).map(in_row).map(u128::from).sum()
    }
}

impl Strategy for Nim {
    type Engine = ();

    fn engine(_: Resources) {}

    fn rank(&self, _: &mut (), limits: Limits, _: Watch<Take>) -> Ranking<Take> {
        let (theory, rows) = (self.theory(), self.rows());
        let winning = |row| theory.winning_move(row);
        // Lowering a value is the easier win to follow, so those come first.
        let lowers = |take: &Take| take.pins <= self.value(rows[take.row]);
        let wins = || (0..rows.len()).filter_map(winning);
        let wins = wins().filter(lowers).chain(wins().filter(|take| !lowers(take)));

        // The loser takes little, and from a long row, which leaves the most room for a mistake.
        let longest = (0..rows.len()).min_by_key(|&row| Reverse(rows[row])).unwrap_or_default();
        let losses = (1..=self.most(longest)).flat_map(|pins| {
            let others = (0..rows.len()).filter(move |&row| row != longest && rows[row] >= pins);
            [longest].into_iter().chain(others).map(move |row| Take { row, pins })
        });
        let losses = losses.filter(|&take| winning(take.row) != Some(take));

        let ranked =
            |score| move |mv| RankedMove { mv, score, proof: Proof::Exact, line: vec![mv] };
        if limits.shortlist == Some(Shortlist::Best) {
            let hardest =
                || losses.take(TRIED).min_by_key(|&take| Reverse(self.after(take).slips()));
            let best = wins.map(ranked(1.0)).next().or_else(|| hardest().map(ranked(-1.0)));
            return Ranking { moves: best.into_iter().collect(), depth: 1, nodes: 1 };
        }
        let moves = wins.map(ranked(1.0)).chain(losses.map(ranked(-1.0)));
        Ranking { moves: moves.take(limits.lines).collect(), depth: 1, nodes: 1 }
    }

    fn choose_like_a_person(&self, chooser: Chooser, _: Watch<Take>) -> Option<Take> {
        levels::choose(self, chooser)
    }
}
