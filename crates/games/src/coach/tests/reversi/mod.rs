//! Reversi's motifs come from bitboards, and are checked here on a slow board.

mod board;
mod case;
mod claims;
mod examples;
mod obeying;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use self::board::{At, Board, CORNERS, Line, at, name};
use self::case::Case;
use super::{Audit, NEVER, number, played, review, seeded_game, setup};
use crate::coach::{Grade, Review};
use crate::{Move, Resources, Side, State};

/// Positions with a line that is too rare to come up by chance.
const RARE: [(&str, &str); 8] = [
    ("d3c3b3d2e1d6d7", "e3 f4"),
    ("d3c3b3d2e1d6d7e3", "f4"),
    ("d3c3b3d2e1", "d6 d7 e3 f4"),
    ("d3c3b3d2e1d6", "d7 e3 f4"),
    // A reply that the other move would have made unsafe.
    ("f5d6c5f4e3c6d3f6e6d7g3c4b4b3g5c3b5a5a4a3b6c7e8d8c8f7c2d2a6f2a2g6e7f8g4", "c1 g8"),
    // An unbalanced edge.
    (
        "----------OXX----OXXXX-XOOOOOOOXOOXOXXXX-OXXOX-X--XXXX----XXXX-- X",
        "a7 a6 a3 b2 b1 c1 a1 a2 f2 a8 e1 d1 b7",
    ),
    // Two Stoner traps.
    (
        "---XXX----XXXX--OOOXOOO-OOXOOO--OXXOOO----XOOXXX---XOX----XOOX-- O",
        "b1 g2 a6 c1 c7 a1 b6 h4",
    ),
    ("-O-XXX----OXXX--OOOOOOO-OOXOOO--OXXOOO----XOOXXX---XOX----XOOX-- X", "g2 a6 c1 c7 a1 b6 h4"),
];

fn start(state: &State) -> Line {
    let side = if state.to_move() == Side::First { b'X' } else { b'O' };
    Line::new(Board::new(&state.position()), side)
}

/// A move and some plausible play after it. What a motif claims must hold of any two lines, good
/// or not, and these cost no search.
fn play_out(state: &State, first: At, random: &mut ChaCha8Rng) -> Line {
    let mut line = start(state);
    let length = if line.after(0).all(b'-').len() <= 20 { 60 } else { 13 };
    line.push(Some(first));
    while line.moves.len() < length {
        let (board, index) = (line.after(usize::MAX), line.moves.len());
        let mut moves = board.moves(line.side(index));
        if moves.is_empty() && board.moves(line.side(index + 1)).is_empty() {
            break;
        }
        moves.shuffle(random);
        let is_greedy = *[true, false].choose(random).unwrap();
        moves.sort_by_key(|square| is_greedy && CORNERS.contains(square));
        line.push(moves.pop());
    }
    line
}

fn check_both_ways(audit: &mut Audit<'_, Case>, state: &State, played: Line, best: Line) {
    let mut case = Case { played, best };
    for _ in 0..2 {
        let [played, best] = [&case.played, &case.best].map(|line| {
            line.moves
                .iter()
                .map(|mv| Move::new(mv.map_or("pass".into(), name)))
                .collect::<Vec<_>>()
        });
        audit.check(state, [&played, &best], &case);
        std::mem::swap(&mut case.played, &mut case.best);
    }
}

#[test]
fn every_claim_is_true_of_the_played_line_and_untrue_of_the_best() {
    let claims = claims::all();
    let (mut audit, mut random) = (Audit::new(&claims), ChaCha8Rng::seed_from_u64(1));
    for seed in 0..60 {
        for step in seeded_game(&setup("reversi"), (seed % 3) as u8, seed).steps() {
            let line = start(&step.before);
            let mut moves = line.after(0).moves(line.side(0));
            moves.shuffle(&mut random);
            let [one, other, ..] = moves[..] else { continue };
            let [played, best] = [one, other].map(|it| play_out(&step.before, it, &mut random));
            check_both_ways(&mut audit, &step.before, played, best);
        }
    }
    for (position, moves) in RARE {
        let state = setup("reversi").read_position(position).unwrap();
        let mut rare = start(&state);
        moves.split(' ').for_each(|mv| rare.push(Some(at(mv))));
        for other in rare.after(0).moves(rare.side(0)).repeat(3) {
            if rare.moves[0] != Some(other) {
                let other = play_out(&state, other, &mut random);
                check_both_ways(&mut audit, &state, rare.clone(), other);
            }
        }
    }
    audit.finish("reversi", 5_000);
}

#[test]
fn what_a_hint_says_to_look_for_is_true_of_its_move_and_not_of_all() {
    let mut said = BTreeSet::new();
    for step in (0..4).flat_map(|seed| seeded_game(&setup("reversi"), 0, seed).steps().to_vec()) {
        let Some(text) = step.before.erased().feature(&step.mv) else { continue };
        let (line, square) = (start(&step.before), at(step.mv.as_str()));
        let (board, mover) = (line.after(0), line.side(0));
        let kind = ["a corner", "to choose from", "next to empty squares"];
        let kind = kind.into_iter().position(|words| text.contains(words)).unwrap_or(1);
        let measure = |square: At| match (kind, board.after(square, mover)) {
            (0, _) => usize::from(!CORNERS.contains(&square)),
            (1, after) => after.moves(line.side(1)).len(),
            (_, after) => after.next_to(mover, &after.all(b'-')).len(),
        };
        let figure = text.split_once("only ").map_or(0, |(_, rest)| number(rest));
        let all: Vec<_> = board.moves(mover).into_iter().map(measure).collect();
        assert_eq!([measure(square), *all.iter().min().unwrap()], [figure; 2], "{text}");
        assert!(kind == 0 || all.iter().any(|&other| other > figure), "{text}");
        said.insert(kind);
    }
    assert_eq!(said.len(), 3);
}

#[test]
fn the_four_first_moves_are_equally_good() {
    for first in ["d3", "c4", "f5", "e6"] {
        let (game, resources) = (played("reversi", first), Resources::default().without_book());
        let review = Review::new(game.steps(), resources, &NEVER, |_, _| {}).unwrap();
        assert_eq!((review.moves()[0].best.mv.as_str(), review.moves()[0].loss), (first, 0.0));
    }
}

#[test]
fn the_move_that_allows_a_wipe_out_is_the_blunder_that_decided_the_game() {
    let review = review(&played("reversi", "d3c5f6f5e6e3b5f4g3f3f2e7e8"));
    let point = review.turning_point().unwrap();
    assert_eq!((point.played.mv.as_str(), point.grade), ("f3", Grade::Blunder));
    assert_eq!((point.played.score, point.theme().unwrap().id()), (-64.0, "wipe-out"));
    // Each move starts from what the one before it left, so no loss goes uncharged.
    for pair in review.moves().windows(2) {
        assert_eq!(pair[0].played.score, 0.0 - pair[1].best.score, "move {}", pair[1].number);
    }
}
