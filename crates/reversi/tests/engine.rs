//! The engine against plain searches that share nothing with it but the rules.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parlour_reversi::{
    Color, Config, Engine, InstructionSet, Limits, Move, Position, Proof, Ranking, Squares,
    count_lines,
};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

fn search(engine: &mut Engine, position: Position, limits: Limits) -> Ranking<Move> {
    engine.search(position, limits, &AtomicBool::new(false), &mut |_| {})
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    let moves = position.moves().map(Move::Place).chain([Move::Pass]);
    moves.filter_map(move |mv| position.play(mv).ok())
}

fn minimax(position: Position) -> i32 {
    children(position).map(|child| -minimax(child)).max().unwrap_or(position.final_score())
}

fn alpha_beta(position: Position, mut alpha: i32, beta: i32) -> i32 {
    if position.is_over() {
        return position.final_score();
    }
    for child in children(position) {
        alpha = alpha.max(-alpha_beta(child, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// A position from a random game, which may have ended sooner.
fn played(empties: usize, rng: &mut ChaCha8Rng) -> Position {
    let mut position = Position::START;
    while position.empties().len() > empties && !position.is_over() {
        position = children(position).choose(rng).unwrap();
    }
    position
}

/// Disks thrown on the board, as no game would leave them.
fn scattered(empties: usize, rng: &mut ChaCha8Rng) -> Position {
    let empty: u64 = Squares(u64::MAX).sample(rng, empties).iter().map(|square| square.bit()).sum();
    let black = (0..rng.random_range(1..4)).fold(u64::MAX, |bits, _| bits & rng.random::<u64>());
    let side = if rng.random() { Color::Black } else { Color::White };
    Position::new(Squares(black & !empty), Squares(!black & !empty), side).unwrap()
}

/// Checks every move's score and line, the best move alone, and the outcome alone.
fn check_solver(engine: &mut Engine, position: Position, truth: impl Fn(Position) -> i32) {
    let all = search(engine, position, Limits::default().lines(usize::MAX));
    assert_eq!(all.moves.len(), children(position).count(), "{position}");
    assert!(all.moves.is_sorted_by(|a, b| a.score >= b.score), "{position}");
    for ranked in &all.moves {
        let score = -truth(position.play(ranked.mv).unwrap());
        assert_eq!((ranked.score, ranked.proof), (score as f32, Proof::Exact), "{position}");
        let end = ranked.line.iter().fold(position, |position, &mv| position.play(mv).unwrap());
        let sign = if end.to_move() == position.to_move() { 1 } else { -1 };
        assert!(end.is_over() && sign * end.final_score() == score, "{position}: {ranked:?}");
    }
    if position.is_over() {
        return;
    }

    let score_of = |mv| all.moves.iter().find(|ranked| ranked.mv == mv).unwrap().score;
    engine.clear();
    let two = search(engine, position, Limits::default().lines(2));
    assert_eq!(two.moves.len(), all.moves.len().min(2));
    for (ranked, expected) in two.moves.iter().zip(&all.moves) {
        assert_eq!((ranked.score, score_of(ranked.mv)), (expected.score, expected.score));
    }
    engine.clear();
    let outcome = search(engine, position, Limits::default().outcome_only());
    let sign = |score: f32| score.clamp(-1.0, 1.0);
    assert_eq!(
        (outcome.moves[0].score, outcome.moves[0].proof),
        (sign(all.moves[0].score), Proof::Outcome)
    );
    assert_eq!(sign(score_of(outcome.moves[0].mv)), outcome.moves[0].score, "{position}");
}

#[test]
fn small_endgames_equal_minimax_on_every_instruction_set() {
    for set in InstructionSet::available() {
        let mut engine = Engine::new(Config::default().hash_mb(1).instruction_set(set));
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for empties in (0..=8).cycle().take(360) {
            check_solver(&mut engine, played(empties, &mut rng), minimax);
            check_solver(&mut engine, scattered(empties, &mut rng), minimax);
        }
    }
}

#[test]
fn larger_endgames_equal_alpha_beta_with_any_table() {
    for hash_mb in [0, 4] {
        let mut engine = Engine::new(Config::default().hash_mb(hash_mb));
        let mut rng = ChaCha8Rng::seed_from_u64(2 + hash_mb as u64);
        for empties in (9..=13).cycle().take(15) {
            let truth = |position| alpha_beta(position, -64, 64);
            check_solver(&mut engine, played(empties, &mut rng), truth);
            check_solver(&mut engine, scattered(empties, &mut rng), truth);
        }
    }
}

#[test]
fn threads_and_earlier_searches_change_no_exact_score() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for (threads, hash_mb) in [(2, 8), (4, 0), (1, 1)] {
        let mut used = Engine::new(Config::default().threads(threads).hash_mb(hash_mb));
        for _ in 0..3 {
            let position = played(17, &mut rng);
            // These leave guesses in the table, which the solve must not take for proofs.
            search(&mut used, position, Limits::default().depth(9).lines(3));
            search(&mut used, position, Limits::default().nodes(30_000));
            check_solver(&mut used, position, |child| {
                let mut fresh = Engine::new(Config::default().hash_mb(4));
                let ranking = search(&mut fresh, child, Limits::default());
                ranking.best().map_or(child.final_score(), |best| best.score as i32)
            });
        }
    }
}

/// With 21 empty squares, a solve goes through every one of its selective rounds.
#[test]
fn threads_agree_through_the_selective_rounds() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let position = played(22, &mut rng);
    let solve = |threads, position| {
        let mut engine = Engine::new(Config::default().threads(threads).hash_mb(16));
        let mut rounds = 0;
        let stop = AtomicBool::new(false);
        let analysis = engine.search(position, Limits::default(), &stop, &mut |so_far| {
            rounds += usize::from(so_far.depth == 22);
        });
        (analysis, rounds)
    };
    let (alone, _) = solve(1, position);
    for threads in [2, 8] {
        let (shared, rounds) = solve(threads, position);
        assert_eq!(
            (shared.moves[0].score, shared.moves[0].proof, rounds),
            (alone.moves[0].score, Proof::Exact, 4)
        );
        let line = &shared.moves[0].line;
        let end = line.iter().fold(position, |position, &mv| position.play(mv).unwrap());
        let sign = if end.to_move() == position.to_move() { 1 } else { -1 };
        assert!(end.is_over() && (sign * end.final_score()) as f32 == alone.moves[0].score);
    }
}

#[test]
fn an_estimate_of_an_endgame_is_close_and_takes_a_part_of_the_work() {
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    let mut find = |empties| {
        let position = played(empties, &mut rng);
        [Limits::NONE.estimate_only(), Limits::NONE]
            .map(|limits| search(&mut Engine::new(Config::default().hash_mb(4)), position, limits))
    };
    let (mut error, mut nodes) = (0.0, [0; 2]);
    for _ in 0..6 {
        let [rough, exact] = find(20);
        assert_eq!([rough.moves[0].proof, exact.moves[0].proof], [Proof::Estimate, Proof::Exact]);
        error += (rough.moves[0].score - exact.moves[0].score).abs() / 6.0;
        nodes = [nodes[0] + rough.nodes, nodes[1] + exact.nodes];
    }
    assert!(error <= 2.0 && 3 * nodes[0] < nodes[1], "{error} disks, {nodes:?}");
    // A small one is proven sooner than it is estimated.
    let [rough, exact] = find(12);
    assert_eq!(rough.moves, exact.moves);
}

#[test]
fn a_search_stopped_at_once_gives_legal_moves_and_no_proof() {
    let mut engine = Engine::new(Config::default().threads(2).hash_mb(1));
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for empties in 12..=60 {
        let position = played(empties, &mut rng);
        let all = Limits::default().lines(usize::MAX);
        for analysis in [
            engine.search(position, all, &AtomicBool::new(true), &mut |_| {}),
            search(&mut engine, position, all.nodes(0)),
            search(&mut engine, position, all.time(Duration::ZERO)),
        ] {
            assert_eq!(analysis.moves.len(), children(position).count());
            for ranked in analysis.moves {
                assert!(position.play(ranked.mv).is_ok() && ranked.proof == Proof::Estimate);
            }
        }
    }
}

#[test]
fn progress_deepens_until_the_stop_flag_is_set() {
    let (stop, mut depths) = (AtomicBool::new(false), Vec::new());
    let limits = Limits::default().time(Duration::MAX);
    let analysis =
        Engine::new(Config::default()).search(Position::START, limits, &stop, &mut |so_far| {
            depths.push(so_far.depth);
            stop.store(so_far.depth == 5, Ordering::Relaxed);
        });
    assert_eq!((depths, analysis.depth), (vec![1, 2, 3, 4, 5], 5));
}

#[test]
fn a_node_limit_is_kept() {
    let position = played(36, &mut ChaCha8Rng::seed_from_u64(5));
    let nodes =
        search(&mut Engine::new(Config::default()), position, Limits::default().nodes(50_000))
            .nodes;
    assert!((50_000..52_000).contains(&nodes), "{nodes}");
}

/// Any change to the search or the weights changes this number. A change that is meant only to be
/// faster must not.
#[test]
fn the_node_count_signature_is_the_same_on_every_instruction_set() {
    for set in InstructionSet::available() {
        let mut engine = Engine::new(Config::default().hash_mb(4).instruction_set(set));
        for _cleared in [false, true] {
            let mut rng = ChaCha8Rng::seed_from_u64(6);
            let nodes = [(52, 10), (44, 10), (36, 10), (28, 10), (18, 18), (17, 17)].map(
                |(empties, depth)| {
                    search(&mut engine, played(empties, &mut rng), Limits::default().depth(depth))
                        .nodes
                },
            );
            assert_eq!(nodes.iter().sum::<u64>(), 1_704_796, "{set}");
            engine.clear();
        }
    }
}

#[test]
fn move_counts_are_the_published_ones() {
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284];
    for set in InstructionSet::available() {
        for (depth, count) in (0..).zip(counts) {
            assert_eq!(count_lines(Position::START, depth, set), count, "{set}, depth {depth}");
        }
    }
}
