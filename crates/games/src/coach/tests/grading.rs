//! Values, grades, the turning point and retries.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{NEVER, ending, played, review, setup};
use crate::coach::{Grade, Review, ReviewedMove};
use crate::{Engine, Limits, Proof, RankedMove, Resources, Side, State, Status, Watch};

fn minimax(state: &State) -> f32 {
    let scores = state.moves().map(|mv| -minimax(&state.play(&mv).unwrap()));
    scores.reduce(f32::max).or(state.final_score()).unwrap()
}

fn for_first(state: &State, score: f32) -> f32 {
    if state.to_move() == Side::First { score } else { -score }
}

#[test]
fn exact_values_are_those_of_minimax() {
    for (game, moves) in [("reversi", 6), ("tictactoe", 5)] {
        for seed in 0..8 {
            for it in review(&ending(game, moves, seed)).moves().iter().rev().take(5) {
                let after = it.before.play(&it.played.mv).unwrap();
                assert!(it.exact);
                assert_eq!(
                    [it.best.score, it.played.score],
                    [minimax(&it.before), -minimax(&after)]
                );
                assert_eq!(it.loss, it.best.score - it.played.score);
            }
        }
    }
}

#[test]
fn exact_losses_add_up_to_the_result() {
    for (game, seed) in ["reversi", "tictactoe", "nim"].into_iter().cycle().zip(0..30) {
        let game = ending(game, 14, seed);
        let (review, end) = (review(&game), game.state());
        let lost: f32 = review.moves().iter().map(|it| for_first(&it.before, it.loss)).sum();
        let (course, result) = (review.course(), for_first(end, end.final_score().unwrap()));
        assert_eq!((course[0] - lost, course[review.moves().len()]), (result, result));
    }
}

#[test]
fn the_turning_point_is_the_losers_last_chance() {
    let mut turned = 0;
    for (game, seed) in ["reversi", "tictactoe", "nim"].into_iter().cycle().zip(0..45) {
        let game = ending(game, 12, seed);
        let (review, Status::Won(winner)) = (review(&game), game.state().status()) else {
            continue;
        };
        let last_chance =
            review.moves().iter().rfind(|it| it.side() != winner && it.best.score >= 0.0);
        assert_eq!(review.turning_point().map(|it| it.number), last_chance.map(|it| it.number));
        turned += usize::from(last_chance.is_some());
    }
    assert!(turned > 10);
    let drawn = review(&played("tictactoe", "5 2 8 1 3 7 4 6 9"));
    assert_eq!(drawn.turning_point().map(|it| (it.number, it.grade)), Some((3, Grade::Mistake)));
}

#[test]
fn a_retry_accepts_just_the_moves_that_keep_the_result_and_nearly_the_margin() {
    let mut verdicts = [0; 2];
    for (game, seed) in ["reversi", "tictactoe", "nim"].into_iter().cycle().zip(0..18) {
        for mistake in review(&ending(game, 10, seed)).mistakes() {
            let mut engine = Engine::new(Resources::default());
            let moves = engine.rank(&mistake.before, Limits::NONE.all_moves(), Watch::none()).moves;
            for ranked in &moves {
                let (attempt, best) = (mistake.retry(&ranked.mv, &NEVER).unwrap(), moves[0].score);
                let same_result = ranked.score.partial_cmp(&0.0) == best.partial_cmp(&0.0);
                assert_eq!(attempt.tried.score, ranked.score);
                assert_eq!(attempt.accepted, same_result && best - ranked.score <= 2.0);
                assert!(attempt.accepted || !attempt.text.contains("Best was"));
                verdicts[usize::from(attempt.accepted)] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

#[test]
fn in_connect_four_only_a_worse_result_is_a_mistake_and_a_slower_win_is_accepted() {
    let game = played("connect4", "61645326253622354154457533311416");
    let review = Review::new(&game.steps()[14..], Resources::default(), &NEVER, |_, _| {}).unwrap();
    assert!(review.moves().iter().all(|it| it.exact));
    let slower = &review.moves()[0];
    assert_eq!((slower.loss, slower.grade), (5.0, Grade::Inaccuracy));

    let [blunder] = review.mistakes().filter(|it| it.best.score >= 0.0).collect::<Vec<_>>()[..]
    else {
        panic!()
    };
    assert_eq!((blunder.number, blunder.grade), (5, Grade::Blunder));
    for mv in blunder.before.moves() {
        let attempt = blunder.retry(&mv, &NEVER).unwrap();
        assert_eq!(attempt.accepted, attempt.tried.score > 0.0, "{mv}");
    }
}

#[test]
fn a_score_that_is_only_a_bound_or_a_leaning_is_compared_by_its_sign() {
    let state = setup("connect4").start(0).unwrap();
    let ranked = |mv, (score, proof)| {
        let mv = state.read_move(mv).unwrap();
        RankedMove { line: vec![mv.clone()], mv, score, proof }
    };
    for (played, best, loss, grade, is_in_doubt) in [
        ((1.0, Proof::Outcome), (9.0, Proof::Exact), 0.0, Grade::Best, false),
        ((-1.0, Proof::Outcome), (9.0, Proof::Exact), 2.0, Grade::Blunder, false),
        ((0.5, Proof::Estimate), (9.0, Proof::Exact), 0.5, Grade::Best, true),
        ((0.5, Proof::Estimate), (-2.0, Proof::Exact), 0.0, Grade::Best, false),
        ((-9.0, Proof::Exact), (0.5, Proof::Estimate), 1.5, Grade::Mistake, false),
    ] {
        let is_solved = best.1 == Proof::Exact;
        let it =
            ReviewedMove::new(state.clone(), ranked("1", played), ranked("4", best), is_solved);
        assert_eq!(
            (it.loss, it.grade, it.is_in_doubt(), it.exact),
            (loss, grade, is_in_doubt, false)
        );
    }
}

#[test]
fn accuracy_leaves_out_forced_moves() {
    // X's third move lets a win go, O's first gave it, and X's fifth is the only one left.
    let review = review(&played("tictactoe", "5 2 8 1 3 7 4 6 9"));
    assert_eq!(review.accuracy(Side::First), Some((100.0 + 30.0 + 100.0 + 100.0) / 4.0));
    assert_eq!(review.accuracy(Side::Second), Some(75.0));
    assert_eq!(super::review(&played("tictactoe", "5")).accuracy(Side::Second), None);
}

#[test]
fn accuracy_is_never_100_beside_a_loss() {
    // In Connect Four, a win that comes a move later is still graded best.
    let mut nearly_best = 0;
    for game in (0..40).map(|seed| ending("connect4", 2, seed)) {
        for step in game.steps().iter().filter(|it| it.before.position().len() >= 20) {
            let steps = std::slice::from_ref(step);
            let review = Review::new(steps, Resources::default(), &NEVER, |_, _| {}).unwrap();
            let (it, accuracy) = (&review.moves()[0], review.accuracy(step.side()));
            assert!(accuracy.is_none_or(|accuracy| (accuracy > 99.0) == (it.loss == 0.0)));
            nearly_best += usize::from(it.grade == Grade::Best && it.loss > 0.0);
        }
    }
    assert!(nearly_best > 0);
}

#[test]
fn a_stopped_review_gives_nothing_and_a_whole_one_reports_each_step() {
    let (game, stop, mut heard) =
        (played("tictactoe", "5 1 9"), AtomicBool::new(false), Vec::new());
    let listen = |done, total| heard.push((done, total));
    assert!(Review::new(game.steps(), Resources::default(), &stop, listen).is_some());
    assert_eq!(heard, [(1, 3), (2, 3), (3, 3)]);
    let interrupt = |_, _| stop.store(true, Ordering::Relaxed);
    assert!(Review::new(game.steps(), Resources::default(), &stop, interrupt).is_none());
}
