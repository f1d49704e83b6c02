//! What a review picks out to learn from, and the themes that it names.

use std::collections::HashSet;

use super::{NEVER, ending, played, review, setup};
use crate::coach::{Grade, Options, Review, ReviewedMove, Theme, glossary, judge};
use crate::{GAMES, Resources, Side};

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
                assert!(picked.iter().all(|it| it.side() == side && it.best.score >= -18.0));
                let point = review.turning_point().filter(|it| it.side() == side);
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
        let judged = judge(&it.before, &it.played.mv, Resources::default(), &NEVER).unwrap();
        assert_eq!((judged.grade, judged.loss), (it.grade, it.loss));
    }
    let state = setup("tictactoe").read_position("5").unwrap();
    let [side, taken] =
        ["2", "5"].map(|cell| setup("tictactoe").start(0).unwrap().read_move(cell).unwrap());
    assert!(judge(&state, &taken, Resources::default(), &NEVER).is_none());
    let judged = judge(&state, &side, Resources::default(), &NEVER).unwrap();
    assert_eq!(judged.grade, Grade::Blunder);
    assert_eq!(
        &*judged.fault(),
        "That is a loss. Cell 2 is a losing answer to the centre: X can force a fork. After cell \
         2, best play is X 1, O 9, X 4, O 6, X 7."
    );
}

#[test]
fn a_mistake_with_no_motif_is_a_matter_of_calculation() {
    let reviews: Vec<_> = (0..20).map(|seed| review(&ending("reversi", 14, seed))).collect();
    let worse = reviews.iter().flat_map(Review::moves).filter(|it| it.grade > Grade::Best);
    let bare: Vec<_> = worse.filter(|it| it.motifs().is_empty()).collect();
    assert!(bare.iter().all(|it| it.reason().is_none()));
    assert!(bare.iter().all(|it| it.explanation().contains("It is a matter of calculation.")));
    assert!(bare.iter().any(|it| it.explanation().contains("in the best line")));
}
