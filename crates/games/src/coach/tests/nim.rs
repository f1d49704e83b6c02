//! Nim's grades and motifs, checked against brute force under each rule.

use std::collections::HashMap;

use super::{Audit, Claim, number, review, seeded_game, setup};
use crate::coach::Grade;
use crate::{Setup, State, Status};

const RULES: [(bool, Option<u64>); 4] =
    [(false, None), (true, None), (false, Some(3)), (true, Some(2))];

/// The rows that the played move and the best leave, and the rules.
struct Case {
    rows: [Vec<u64>; 2],
    /// The rows that they take from.
    from: [usize; 2],
    misere: bool,
    max_take: Option<u64>,
}

impl Case {
    /// The rows that aren't empty in one line, counted as the reason's opening says.
    fn left(&self, line: usize, opening: &str) -> Vec<u64> {
        let divisor =
            opening.strip_prefix("A row counts only for its remainder after dividing by ");
        let divisor = divisor.map(|rest| rest.strip_suffix(". ").unwrap().parse::<u64>().unwrap());
        assert!(divisor.is_some() || opening.is_empty());
        assert!(divisor.is_none() || divisor == self.max_take.map(|most| most + 1));
        let counted = self.rows[line].iter().map(|pins| pins % divisor.unwrap_or(u64::MAX));
        counted.filter(|&pins| pins > 0).collect()
    }

    fn sorted(&self, line: usize) -> Vec<u64> {
        let mut rows = self.left(line, "");
        rows.sort_unstable();
        rows
    }

    fn is_paired(&self, line: usize) -> bool {
        let rows = self.left(line, "");
        rows.iter().all(|row| rows.iter().filter(|other| row == *other).count() % 2 == 0)
    }

    /// Whether a nim-sum, and any working after it, is that of a line's rows.
    fn is_sum(&self, line: usize, opening: &str, said: &str) -> bool {
        let (rows, said) = (self.left(line, opening), numbers(said));
        said[0] == rows.iter().fold(0, |sum, pins| sum ^ pins)
            && (said.len() == 1 || said[1..] == rows)
    }

    /// Whether the played move leaves what is said of a misère ending.
    fn ends_badly(&self, opening: &str, said: &str) -> bool {
        let left = self.left(0, opening);
        self.misere
            && match said {
                "nothing, and the last pin loses" => self.left(0, "").is_empty(),
                "a row of more than one pin" => left.iter().any(|&pins| pins > 1),
                _ => left == vec![1; number(said)] && left.len().is_multiple_of(2),
            }
    }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

const CLAIMS: &[Claim<Case>] = &[
    ("one-row", "{P} leaves {} for {O} to take. {B} takes the last pin, and wins.", |it, said| {
        !it.misere && it.left(0, "") == numbers(said[0]) && it.left(1, "").is_empty()
    }),
    (
        "equal-rows",
        "{P} leaves {}. {B} leaves two equal rows of {}, so {M} can copy {}.",
        |it, said| {
            let pins = number(said[1]) as u64;
            it.left(0, "") == numbers(said[0]) && !it.is_paired(0) && it.left(1, "") == [pins, pins]
        },
    ),
    ("pairing", "{P} leaves {}, and so not only pairs. {B} leaves only pairs {}.", |it, said| {
        it.left(0, "") == numbers(said[0]) && !it.is_paired(0) && it.is_paired(1)
    }),
    (
        "one-two-three",
        "{P} leaves {}. {B} leaves rows of 1, 2 and 3, from which {}.",
        |it, said| {
            it.left(0, "") == numbers(said[0])
                && it.sorted(0) != [1, 2, 3]
                && it.sorted(1) == [1, 2, 3]
        },
    ),
    (
        "misere-ending",
        "{}{P} leaves {}. {B} leaves {}, an odd number, so {O} must {}.",
        |it, said| {
            let singles = number(said[2]);
            it.ends_badly(said[0], said[1])
                && it.left(1, said[0]) == vec![1; singles]
                && singles % 2 == 1
        },
    ),
    (
        "misere-ending",
        "{}{P} leaves {}. {B} leaves a longer row, and a nim-sum of {}.",
        |it, said| {
            let is_longer = it.left(1, said[0]).iter().any(|&pins| pins > 1);
            it.ends_badly(said[0], said[1]) && is_longer && it.is_sum(1, said[0], said[2])
        },
    ),
    (
        "finding-the-move",
        "{P} is the wrong number, and leaves a nim-sum of {}. {B} leaves {}.",
        |it, said| {
            let (row, rows) = (it.from[1], &it.rows[1]);
            let others = rows.iter().fold(rows[row], |sum, pins| sum ^ pins);
            it.from[0] == row
                && it.is_sum(0, "", said[0])
                && [rows[row], others] == [numbers(said[1])[0]; 2]
        },
    ),
    (
        "nim-sum take-limit",
        "{}{P} leaves a nim-sum of {}. {B} leaves a nim-sum of {}, which wins.",
        |it, said| {
            it.is_sum(0, said[0], said[1])
                && it.is_sum(1, said[0], said[2])
                && number(said[1]) > 0
                && number(said[2]) == 0
        },
    ),
];

fn variant(misere: bool, max_take: Option<u64>) -> Setup {
    let setup = setup("nim").with_option("misere", &misere.to_string()).unwrap();
    match max_take {
        Some(most) => setup.with_option("max-take", &most.to_string()).unwrap(),
        None => setup,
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

#[test]
fn every_move_that_lets_a_win_go_has_a_true_motif() {
    let mut audit = Audit::new(CLAIMS);
    for (misere, max_take) in RULES {
        let (setup, mut known) = (variant(misere, max_take), HashMap::new());
        for code in 1..6u64.pow(4) {
            let rows = [1, 6, 36, 216].map(|place| (code / place % 6).to_string()).join(" ");
            let state = setup.read_position(&rows).unwrap();
            let (losing, winning): (Vec<_>, Vec<_>) =
                state.moves().partition(|mv| is_won(&state.play(mv).unwrap(), &mut known));
            for (played, best) in losing.into_iter().zip(winning.into_iter().cycle()) {
                let moves = [&played, &best];
                let rows = moves.map(|mv| numbers(&state.play(mv).unwrap().position()));
                let case =
                    Case { rows, from: moves.map(|mv| number(mv.as_str())), misere, max_take };
                assert!(audit.check(&state, [&[played], &[best]], &case) > 0);
            }
        }
    }
    audit.finish("nim", 10_000);
}

#[test]
fn a_blunder_lets_a_win_go_and_a_move_in_a_lost_game_is_not_called_best() {
    for (misere, max_take) in RULES {
        let setup = variant(misere, max_take).with_option("rows", "2 4 5 6").unwrap();
        let mut known = HashMap::new();
        for seed in 0..20 {
            for it in review(&seeded_game(&setup, 0, seed)).moves() {
                let after = it.before.play(&it.played.mv).unwrap();
                let expected = match [&it.before, &after].map(|state| is_won(state, &mut known)) {
                    _ if it.is_forced() => (Grade::Best, "the only move", false),
                    [true, true] => (Grade::Blunder, "blunder", true),
                    [true, false] => (Grade::Best, "best", true),
                    [false, _] => (Grade::Best, "already lost", false),
                };
                assert_eq!((it.grade, it.verdict_word(), it.is_graded()), expected);
                assert_eq!(it.reason().is_some(), it.grade == Grade::Blunder);
            }
        }
    }
}
