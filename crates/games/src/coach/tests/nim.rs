//! Nim's grades and reasons, checked against brute force under each rule.

use std::collections::HashMap;

use super::{Claim, check_claims, review, seeded_game, setup};
use crate::coach::Grade;
use crate::{State, Status};

/// The rows that a move left, and the rules.
#[derive(Debug)]
struct Case {
    rows: Vec<u64>,
    /// Those that the best move would have left.
    best: Vec<u64>,
    misere: bool,
    max_take: Option<u64>,
}

impl Case {
    fn after_best(&self) -> Self {
        Self { rows: self.best.clone(), best: Vec::new(), ..*self }
    }

    fn nim_sum(&self, subject: &str) -> u64 {
        self.counted(subject).iter().fold(0, |sum, pins| sum ^ pins)
    }

    /// The rows that aren't empty once they are counted as the reason says.
    fn counted(&self, subject: &str) -> Vec<u64> {
        let modulo = subject.strip_prefix("Counting each row modulo ").map(|rest| {
            let modulo = rest.strip_suffix(", it").unwrap().parse().unwrap();
            assert_eq!(self.max_take, Some(modulo - 1));
            modulo
        });
        self.rows
            .iter()
            .map(|pins| pins % modulo.unwrap_or(u64::MAX))
            .filter(|&it| it > 0)
            .collect()
    }
}

fn is_won(state: &State, known: &mut HashMap<String, bool>) -> bool {
    if let Some(&is_won) = known.get(&state.position()) {
        return is_won;
    }
    let won = state.status() == Status::Won(state.to_move())
        || state.moves().any(|mv| !is_won(&state.play(&mv).unwrap(), known));
    known.insert(state.position(), won);
    won
}

const CLAIMS: &[Claim<Case>] = &[
    ("It takes the last pin, which loses.", |case, _| case.misere && case.counted("It").is_empty()),
    ("{} leaves Player {} {} single {}, rather than an odd number of them.", |case, said| {
        let singles: usize = said[2].parse().unwrap();
        case.misere && case.counted(said[0]) == vec![1; singles] && singles.is_multiple_of(2)
    }),
    ("{} misses the chance to leave Player {} just an odd number of single pins.", |case, said| {
        let best = case.after_best().counted(said[0]);
        case.misere && best.iter().all(|&pins| pins == 1) && best.len() % 2 == 1
    }),
    ("{} leaves Player {} a nim-sum of {} ({}), rather than 0.", |case, said| {
        let terms: Vec<u64> = said[3].split(" xor ").map(|it| it.parse().unwrap()).collect();
        let sums = [case.nim_sum(said[0]), case.after_best().nim_sum(said[0])];
        terms == case.counted(said[0]) && sums == [said[2].parse().unwrap(), 0]
    }),
    ("{} leaves Player {} a nim-sum of {}, rather than 0.", |case, said| {
        case.counted(said[0]) == [said[2].parse::<u64>().unwrap()]
            && case.after_best().nim_sum(said[0]) == 0
    }),
];

#[test]
fn a_blunder_is_a_move_that_lets_a_win_go_and_has_a_true_reason() {
    let mut reasons = Vec::new();
    for (misere, max_take) in [(false, None), (true, None), (false, Some(3)), (true, Some(2))] {
        let mut setup = setup("nim").with_option("rows", "2 4 5 6").unwrap();
        setup = setup.with_option("misere", &misere.to_string()).unwrap();
        if let Some(most) = max_take {
            setup = setup.with_option("max-take", &most.to_string()).unwrap();
        }
        let mut known = HashMap::new();
        for seed in 0..40 {
            for it in review(&seeded_game(&setup, 0, seed)).moves() {
                let after = it.before.play(&it.played.mv).unwrap();
                let is_blunder = is_won(&it.before, &mut known) && is_won(&after, &mut known);
                assert_eq!(it.grade, if is_blunder { Grade::Blunder } else { Grade::Best });
                assert_eq!(it.reason().is_some(), is_blunder, "{it:?}");
                let [rows, best] = [after, it.before.play(&it.best.mv).unwrap()].map(|state| {
                    state.position().split(' ').map(|pins| pins.parse().unwrap()).collect()
                });
                let case = Case { rows, best, misere, max_take };
                reasons.extend(it.reason().map(|reason| (case, reason)));
            }
        }
    }
    check_claims(CLAIMS, reasons);
}
