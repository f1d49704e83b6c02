//! What a review picks out to learn from, and the themes that it names.

use std::collections::HashSet;

use super::{NEVER, ending, played, review, setup};
use crate::coach::{Grade, Options, Review, ReviewedMove, Theme, glossary, judge};
use crate::{GAMES, Level, Resources, Side};

fn numbers(moves: &[&ReviewedMove]) -> Vec<usize> {
    moves.iter().map(|it| it.number).collect()
}

#[test]
fn each_theme_is_found_by_its_id_and_is_in_the_glossary() {
    for game in GAMES {
        let terms = glossary(game);
        assert_eq!(terms.iter().map(|it| it.name).collect::<HashSet<_>>().len(), terms.len());
        for &theme in Theme::of(game) {
            assert_eq!(Theme::named(game, theme.id()), Some(theme));
            assert!(terms.iter().any(|it| it.definition == theme.definition));
        }
        assert_eq!(Theme::named(game, "luck"), None);
    }
}

#[test]
fn imposed_moves_are_not_graded() {
    // O's first move loses, and X's second lets the win go.
    let game = played("tictactoe", "5 2 8 1 3 7 4 6 9");
    let with = |imposed| {
        let options = Options { imposed, deep: false };
        Review::with(game.steps(), options, Resources::default(), &NEVER, |_| {}).unwrap()
    };
    let review = with(2);
    assert_eq!(numbers(&review.mistakes().collect::<Vec<_>>()), [3]);
    assert_eq!(review.accuracy(Side::Second), Some(100.0));
    let words: Vec<_> = review.moves().iter().map(ReviewedMove::verdict_word).collect();
    assert_eq!(words[..4], ["not graded", "not graded", "mistake", "best"]);
    let review = with(3);
    assert!(review.turning_point().is_none() && review.key_moments(None).is_empty());
    assert_eq!(review.lesson(None), None);
}

#[test]
fn the_key_moments_and_retries_are_few_and_hold_the_turning_point() {
    let (mut hopeless, mut lessons) = (0, 0);
    for seed in 0..20 {
        let review = review(&ending("reversi", 14, seed));
        for side in Side::BOTH {
            let (moments, retries) = (review.key_moments(side), review.to_retry(side));
            assert!(moments.len() <= 3 && retries.len() <= 5);
            for picked in [&moments, &retries] {
                assert!(numbers(picked).is_sorted());
                assert!(picked.iter().all(|it| it.side() == side && it.best.score >= -45.0));
                let point =
                    review.turning_point().filter(|it| it.side() == side && !it.is_hard_to_see());
                assert!(picked.iter().all(|it| !it.is_hard_to_see()));
                assert!(point.is_none_or(|it| numbers(picked).contains(&it.number)));
            }
            let themes: Vec<_> = moments.iter().filter_map(|it| it.theme()).collect();
            assert!(themes.is_empty() || themes.contains(&review.lesson(side).unwrap()));
            lessons += themes.len();
            let lost = review.moves().iter().filter(|it| it.side() == side).map(|it| it.loss).sum();
            assert_eq!(review.losses_by_phase(side), Some([0.0, 0.0, lost]));
        }
        hopeless += review.mistakes().filter(|it| it.best.score < -18.0).count();
    }
    assert!(hopeless > 0 && lessons > 0, "{hopeless} {lessons}");
    assert_eq!(review(&played("tictactoe", "5 2")).losses_by_phase(None), None);
}

#[test]
fn one_move_is_judged_as_a_review_would() {
    for it in review(&ending("reversi", 10, 3)).moves() {
        let judged =
            judge(&it.before, &it.played.mv, Level::BEST, Resources::default(), &NEVER).unwrap();
        assert_eq!((judged.grade, judged.loss), (it.grade, it.loss));
    }
    let state = setup("tictactoe").read_position("5").unwrap();
    let [side, taken] =
        ["2", "5"].map(|cell| setup("tictactoe").start(0).unwrap().read_move(cell).unwrap());
    assert!(judge(&state, &taken, Level::BEST, Resources::default(), &NEVER).is_none());
    let judged = judge(&state, &side, Level::BEST, Resources::default(), &NEVER).unwrap();
    assert_eq!(judged.grade, Grade::Blunder);
    assert_eq!(
        &*judged.fault(),
        "That is a loss. Cell 2 is a losing answer to the centre: X can force a fork."
    );
}

#[test]
fn a_mistake_with_no_motif_says_so_and_only_an_unlikely_find_is_called_hard() {
    let reviews: Vec<_> = (0..20).map(|seed| review(&ending("reversi", 14, seed))).collect();
    let worse: Vec<_> =
        reviews.iter().flat_map(Review::moves).filter(|it| it.grade > Grade::Best).collect();
    let mut kinds = HashSet::new();
    for it in worse {
        let (why, has_cause) = (it.why().unwrap(), it.reason().is_some());
        assert_eq!(why.contains("too deep") || why.contains("Few players"), it.is_hard_to_see());
        assert_eq!(why.contains("too deep") || why.contains("No one disk"), !has_cause);
        assert!(!it.is_hard_to_see() || it.findable().unwrap() < 0.3, "{:?}", it.findable());
        kinds.insert((has_cause, it.is_hard_to_see()));
    }
    assert!(kinds.len() >= 3, "{kinds:?}");
}

#[test]
fn a_stronger_player_is_likelier_to_find_a_good_move() {
    let game = super::seeded_game(&setup("reversi"), 2, 1);
    let mean = |level| {
        let judged = game.steps()[10..20].iter().filter_map(|step| {
            judge(&step.before, &step.mv, Level::new(level)?, Resources::default(), &NEVER)
        });
        judged.filter_map(|it| it.findable()).sum::<f32>() / 10.0
    };
    assert!(mean(1) + 0.1 < mean(4) && mean(4) + 0.05 < mean(9) && mean(9) < 1.0);
}

#[test]
fn a_beginner_is_sent_to_the_corners_more_often_than_to_finer_points() {
    let basics = &crate::coach::Theme::of(crate::reversi::kind())[..6];
    let lessons = (0..6).flat_map(|seed| {
        let level = crate::Player::Computer(crate::Level::new(1).unwrap());
        let mut game = crate::Game::new(super::setup("reversi"), [level; 2], seed).unwrap();
        let mut engine = crate::Engine::new(Default::default());
        while !game.is_over() {
            let choice = engine.choose(
                game.state(),
                crate::Level::new(1).unwrap(),
                seed,
                crate::Watch::none(),
            );
            game.play(&choice.unwrap().mv).unwrap();
        }
        let review = review(&game);
        Side::BOTH.map(|side| review.lesson(side).unwrap())
    });
    let count = lessons.filter(|it| basics.contains(it)).count();
    assert!(count > 6, "{count} of 12");
}
