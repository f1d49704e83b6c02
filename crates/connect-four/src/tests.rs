//! The solver against a plain twin: a grid of cells, and minimax.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::search::isa::Isa;
use crate::search::node::{Children, Node};
use crate::{IllegalMove, Limits, Position, Proof, Solver};

/// Each cell holds 0, or 1 or 2 for a player's stone.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Grid {
    cells: [[u8; 6]; 7],
    stones: i32,
}

impl Grid {
    /// The grid after a move, and whether that made four in a row.
    fn play(mut self, column: u8) -> Option<(Self, bool)> {
        let (x, player) = (usize::from(column - 1), 1 + self.stones as u8 % 2);
        let y = self.cells[x].iter().position(|&cell| cell == 0)?;
        self.cells[x][y] = player;
        self.stones += 1;
        let run = |dx: isize, dy: isize| {
            let at = |n| {
                self.cells.get(x.wrapping_add_signed(n * dx))?.get(y.wrapping_add_signed(n * dy))
            };
            (1..).take_while(|&n| at(n) == Some(&player)).count()
        };
        Some((
            self,
            [(0, 1), (1, 0), (1, 1), (1, -1)]
                .iter()
                .any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3),
        ))
    }

    fn move_score(self, column: u8, known: &mut HashMap<Grid, i32>) -> Option<i32> {
        let (after, wins) = self.play(column)?;
        if wins {
            return Some(22 - (after.stones + 1) / 2);
        } else if let Some(score) = known.get(&after) {
            return Some(-score);
        }
        let score = (1..=7).filter_map(|reply| after.move_score(reply, known)).max().unwrap_or(0);
        known.insert(after, score);
        Some(-score)
    }
}

/// Random unfinished games of `stones` moves, most of them with no win on offer.
fn games(stones: std::ops::Range<u32>) -> impl Iterator<Item = (Position, Grid)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let attempt = move || {
        let (mut position, mut grid) = (Position::default(), Grid::default());
        for _ in 0..rng.random_range(stones.clone()) {
            let careless = rng.random_ratio(1, 20);
            let moves = position
                .moves()
                .filter(|(_, after)| !after.is_over() && (careless || after.winning_moves() == 0));
            let (column, after) = moves.choose(&mut rng)?;
            (position, grid) = (after, grid.play(column)?.0);
        }
        Some((position, grid))
    };
    std::iter::repeat_with(attempt).flatten()
}

fn all_moves() -> Limits {
    Limits::default().lines(usize::MAX)
}

#[test]
fn every_move_scores_as_in_minimax_even_with_a_tiny_table() {
    let mut solvers = [Solver::new(8), Solver::new(0)];
    for (position, grid) in games(28..42).take(800) {
        let known = &mut HashMap::new();
        let scores: Vec<_> = (1..=7).map(|column| grid.move_score(column, known)).collect();
        let score = |column: u8| scores[usize::from(column - 1)].unwrap() as f32;
        let best = *scores.iter().flatten().max().unwrap() as f32;
        for solver in &mut solvers {
            let outcome = &solver.search(position, Limits::default().outcome_only()).moves[0];
            assert!(outcome.proof >= Proof::Outcome);
            assert_eq!(
                [outcome.score, score(outcome.mv)].map(|it| it.clamp(-1.0, 1.0)),
                [best.clamp(-1.0, 1.0); 2]
            );

            let first = &solver.search(position, Limits::default()).moves[0];
            assert_eq!((first.score, score(first.mv), first.proof), (best, best, Proof::Exact));

            let moves = solver.search(position, all_moves()).moves;
            assert_eq!(moves.len(), scores.iter().flatten().count());
            assert!(
                moves.iter().all(|it| (it.score, it.proof) == (score(it.mv), Proof::Exact)),
                "{position:?}"
            );
        }
    }
}

#[test]
fn the_floors_found_without_search_are_true() {
    let mut by_pairing = 0;
    for (position, grid) in games(29..40).filter(|(it, _)| it.winning_moves() == 0).take(1500) {
        let (node, known) = (Node::new(position), &mut HashMap::new());
        for lane in crate::search::Columns(node.moves) {
            let score = grid.move_score(lane as u8 + 1, known).unwrap();
            for target in -6..=1 {
                let children = Children::of(&node, target);
                assert!(
                    children.floor[lane] <= score.into(),
                    "{position:?}, lane {lane}, target {target}"
                );
                by_pairing += usize::from(
                    target == 0 && children.floor[lane] >= 0 && children.replies[lane] != 0,
                );
            }
        }
    }
    assert!(by_pairing > 500, "{by_pairing}");
}

#[test]
fn a_limited_search_claims_only_what_is_true() {
    for (position, _) in games(14..30).take(100) {
        let truth = Solver::new(8).search(position, all_moves()).moves;
        let limits = [
            all_moves().depth(1),
            all_moves().depth(6),
            all_moves().nodes(3000),
            Limits::default().nodes(700),
        ];
        for ranked in
            limits.into_iter().flat_map(|limits| Solver::new(1).search(position, limits).moves)
        {
            let score = truth.iter().find(|it| it.mv == ranked.mv).unwrap().score;
            match ranked.proof {
                Proof::Exact => assert_eq!(ranked.score, score),
                Proof::Outcome => {
                    assert!(ranked.score * score > 0.0 && ranked.score.abs() <= score.abs())
                }
                Proof::Estimate => {}
            }
        }
    }
}

#[test]
fn a_line_ends_as_its_score_says() {
    for (position, _) in games(26..38).take(200) {
        for ranked in Solver::new(1).search(position, all_moves()).moves {
            let end = ranked.line.iter().fold(position, |it, &column| it.play(column).unwrap());
            let margin = if end.is_lost() { 22 - end.stones().div_ceil(2) } else { 0 };
            let sign = if ranked.line.len() % 2 == 1 { 1.0 } else { -1.0 };
            assert!(end.is_over());
            assert_eq!(ranked.score, sign * margin as f32);
        }
    }
}

#[test]
fn every_instruction_set_visits_the_same_nodes() {
    for isa in Isa::available() {
        let mut solver = Solver::new(16).without_book();
        solver.isa = isa;
        let analysis = solver.search("44444326".parse().unwrap(), Limits::default());
        assert_eq!(analysis.nodes, 184_429, "{isa:?}");
    }
}

#[test]
fn however_early_it_ends_there_is_a_move() {
    let (start, mut solver) = (Position::default(), Solver::new(1).without_book());
    let stopped = solver.search_with(start, Limits::default(), &AtomicBool::new(true), &mut |_| {});
    let late = solver.search(start, Limits::default().time(Duration::ZERO));
    let spent = solver.search(start, Limits::default().nodes(50_000));
    assert!((40_000..=50_000).contains(&spent.nodes));
    assert!(spent.depth > late.depth);
    for analysis in [stopped, late, spent] {
        assert_eq!((analysis.moves.len(), analysis.moves[0].proof), (1, Proof::Estimate));
    }
    assert_eq!(solver.search("1212121".parse().unwrap(), all_moves()).moves, []);
}

#[test]
fn a_table_too_large_for_the_machine_is_made_smaller() {
    assert_eq!(
        Solver::new(usize::MAX).search("4455".parse().unwrap(), Limits::default()).moves[0].score,
        18.0
    );
}

#[test]
fn bad_moves_are_named() {
    let error = |text: &str| text.parse::<Position>().unwrap_err().to_string();
    assert_eq!(error("48"), "move 2: there is no column 8; the columns are 1 to 7");
    assert_eq!(error("4x"), "move 2: 'x' is not a column");
    assert_eq!(error("1111111"), "move 7: column 1 is full");
    assert_eq!(error("12121212"), "move 8: the game is over");
    assert_eq!(Position::default().play(0), Err(IllegalMove::NoSuchColumn(0)));
}
