//! Early ends in Reversi, against a plain search that shares only the rules with the engine.
//!
//! `TRAPS=2000 cargo test -p parlour-games traps` hunts for more of them.

use parlour_games::reversi::position_of;
use parlour_games::{Engine, Level, Limits, Proof, Ranking, Resources, State, Watch};
use parlour_reversi::{Color, Move, Position, Squares};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::setup;

fn children(position: Position) -> impl Iterator<Item = (Move, Position)> {
    let moves = position.moves().map(Move::Place).chain([Move::Pass]);
    moves.filter_map(move |mv| Some((mv, position.play(mv).ok()?)))
}

/// Whether the hunter can end the game and win it within so many moves, not counting passes.
fn forces(position: Position, hunter: Color, moves: u32) -> bool {
    let position = position.after_forced_pass();
    let forced = |(_, child)| forces(child, hunter, moves - 1);
    match moves {
        _ if position.is_over() => position.discs(hunter).len() > position.discs(!hunter).len(),
        0 => false,
        _ if position.to_move() == hunter => children(position).any(forced),
        _ => children(position).all(forced),
    }
}

/// The moves after which the opponent can do so.
fn traps(position: Position, moves: u32) -> Vec<String> {
    let traps = children(position).filter(|&(_, child)| forces(child, !position.to_move(), moves));
    traps.map(|(mv, _)| mv.to_string()).collect()
}

/// The usual start, or a few disks thrown near each other anywhere on the board.
fn start(rng: &mut ChaCha8Rng) -> Position {
    let patch = 0x1f_1f1f_1f1f << (8 * rng.random_range(0..4) + rng.random_range(0..4));
    let (disks, black) = (patch & rng.random::<u64>(), rng.random::<u64>());
    let thrown = Position::new(Squares(disks & black), Squares(disks & !black), Color::Black);
    if rng.random() { Position::START } else { thrown.unwrap() }
}

/// Positions with both traps and safe moves, from games that a greedy hunter ended early against a
/// prey that kept its disks few. A third of the traps take `moves` to spring, or one less.
fn hunt(moves: u32, seed: u64) -> impl Iterator<Item = (Position, Vec<String>)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let games = std::iter::repeat_with(move || {
        let prey = if rng.random() { Color::Black } else { Color::White };
        let mut game = vec![start(&mut rng)];
        while let Some(&position) = game.last().filter(|position| !position.is_over()) {
            let seen = children(position).sample(&mut rng, 4).into_iter().map(|(_, child)| child);
            game.extend(seen.min_by_key(|child| child.discs(prey).len()));
        }
        (prey, game)
    });
    let early = games.filter(|(_, game)| game[game.len() - 1].empties().len() > 16);
    early.enumerate().filter_map(move |(number, (prey, game))| {
        let last = game.into_iter().rev().filter(|position| position.to_move() == prey).take(6);
        last.map(|position| (position, traps(position, moves))).find(|(position, found)| {
            (1..position.moves().len()).contains(&found.len())
                && (number % 3 > 0 || traps(*position, moves - 2) != *found)
        })
    })
}

fn state(position: Position) -> State {
    setup("reversi").read_position(&position.to_string()).unwrap()
}

fn rank(position: Position, limits: Limits) -> Ranking {
    let mut engine = Engine::new(Resources::default().hash_mb(1));
    engine.rank(&state(position), limits, Watch::none())
}

/// Each trap is valued as lost, with a line to the end, and none is the best move.
fn check_ranking(position: Position, traps: &[String], depth: u32) {
    let is_trap = |mv: &parlour_games::Move| traps.contains(&mv.to_string());
    let all = rank(position, Limits::NONE.depth(depth).all_moves());
    for ranked in all.moves.iter().filter(|ranked| is_trap(&ranked.mv)) {
        let end = ranked.line.iter().fold(state(position), |state, mv| state.play(mv).unwrap());
        assert!(ranked.score < 0.0 && ranked.proof > Proof::Estimate, "{position}: {ranked:?}");
        assert!(end.is_over(), "{position}: {ranked:?}");
    }
    for best in [&all.moves[0], &rank(position, Limits::NONE.depth(depth)).moves[0]] {
        assert!(!is_trap(&best.mv), "{position}: {best:?}");
    }
}

fn check_levels(position: Position, traps: &[String], seed: u64) {
    let mut engine = Engine::new(Resources::default().hash_mb(1));
    for level in (7..=10).filter_map(Level::new) {
        // Level 10 must keep out with next to no time, too.
        let ceiling = if level == Level::BEST { Limits::NONE.nodes(100) } else { Limits::NONE };
        let choice = engine.choose_within(&state(position), level, seed, ceiling, Watch::none());
        let mv = choice.unwrap().mv;
        assert!(!traps.contains(&mv.to_string()), "level {level} plays {mv} in {position}");
    }
}

#[test]
fn the_known_wipe_outs_are_seen() {
    for (seed, line) in (0..).zip(include_str!("../data/wipe-outs.txt").lines()) {
        let (game, listed) = line.split_once(' ').unwrap();
        let position = position_of(&setup("reversi").read_position(game).unwrap())
            .unwrap()
            .after_forced_pass();
        let listed: Vec<_> = listed.split(' ').map(String::from).collect();
        for ranked in rank(position, Limits::NONE.depth(4).all_moves()).moves {
            if listed.contains(&ranked.mv.to_string()) {
                assert_eq!((ranked.score, ranked.proof), (-64.0, Proof::Exact), "{line}");
            }
        }
        check_ranking(position, &listed, if seed % 20 == 0 { 10 } else { 6 });
        check_levels(position, &listed, seed);
    }
}

#[test]
fn hunted_early_ends_are_seen() {
    let count = std::env::var("TRAPS").map_or(60, |count| count.parse().unwrap());
    for (seed, (position, traps)) in (0..count).zip(hunt(5, 1)) {
        check_ranking(position, &traps, 6);
        check_levels(position, &traps, seed);
    }
}

#[test]
fn a_deeper_search_sees_longer_ones() {
    for (position, traps) in hunt(7, 2).take(6) {
        check_ranking(position, &traps, 8);
    }
}

#[test]
fn the_hunter_springs_a_trap_by_the_shortest_way() {
    for (position, traps) in hunt(5, 3).take(30) {
        let sprung = position.play(traps[0].parse().unwrap()).unwrap();
        if sprung.is_over() {
            continue;
        }
        // A move that seems to win by more may come first, unless the trap is a wipe-out.
        let ranking = rank(sprung, Limits::NONE.depth(6).all_moves());
        let trap = ranking.moves.iter().find(|it| it.score > 0.0 && it.proof > Proof::Estimate);
        let trap = trap.unwrap_or_else(|| panic!("{sprung}: {ranking:?}"));
        let best = rank(sprung, Limits::NONE.depth(6)).moves.remove(0);
        let moves = best.line.iter().filter(|mv| !mv.is_pass()).count();
        assert!(best.score > 0.0, "{sprung}: {best:?}");
        assert!(trap.score < 64.0 || best.score == 64.0 && moves <= 6, "{sprung}: {best:?}");
    }
}

/// A game from PlayOK, which White lost 17 - 0 after f3.
#[test]
fn level_ten_and_the_hint_escape_a_real_trap() {
    let position =
        position_of(&setup("reversi").read_position("d3c5f6f5e6e3b5f4g3").unwrap()).unwrap();
    let mut engine = Engine::new(Resources::default());
    let choice = engine.choose(&state(position), Level::BEST, 0, Watch::none()).unwrap();
    let hint = engine.clues(&state(position), Watch::none()).pop().unwrap();
    assert!(traps(position, 3).contains(&"f3".into()));
    assert!(choice.mv.as_str() != "f3" && hint.mv.unwrap().as_str() != "f3");
}
