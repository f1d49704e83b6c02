//! How the computer plays Nim: from theory, with no search.

use std::cmp::Reverse;

use parlour_search::Shortlist;

use super::{Nim, Take};
use crate::interface::rules::Rules;
use crate::opponents::skill::Skill;
use crate::opponents::strategy::Strategy;
use crate::{Limits, Proof, RankedMove, Ranking, Resources, Watch};

/// A level that sees the result of a move clearly when it leaves fewer than about `sight` pins.
const fn skill(noise: f32, sight: f32) -> Skill {
    Skill::new(Limits::NONE.all_moves()).noise(noise).temptation(noise * sight)
}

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

    const LEVELS: [Skill; 10] = [
        skill(20.0, 1.5),
        skill(10.0, 3.0),
        skill(6.0, 5.0),
        skill(4.0, 8.0),
        skill(3.0, 11.0),
        skill(2.0, 14.0),
        skill(1.4, 18.0),
        skill(1.0, 22.0),
        skill(0.7, 28.0),
        Skill::new(Limits::NONE.shortlist(Shortlist::Best)),
    ];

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

    /// The fewer pins a move leaves, the plainer it is whether it wins.
    fn appeal(&self, take: Take) -> f32 {
        let left = self.rows().iter().map(|&pins| pins as f32).sum::<f32>() - take.pins as f32;
        let wins = self.theory().winning_move(take.row) == Some(take);
        (if wins { 1.0 } else { -1.0 }) / (1.0 + left)
    }
}
