//! Reversi's opening book: what it holds, and who uses it.

use std::sync::atomic::AtomicBool;

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_games::{Engine, Level, Limits, Ranking, Resources, Watch};
use parlour_reversi::Move;
use parlour_reversi::book::{Book, Entry, Key, OPENINGS};

use crate::{at, setup};

#[test]
fn each_move_that_stays_in_the_book_is_worth_the_best_reply() {
    let entries = Book::built_in().entries().unwrap();
    assert!(entries.len() >= 10_000);
    for (key, Entry { values, .. }) in &entries {
        let position = key.position();
        assert_eq!((Key::of(position), values.len()), (*key, position.moves().len()));
        for (square, &value) in position.moves().zip(values) {
            let replies = entries.get(&Key::of(position.play(Move::Place(square)).unwrap()));
            let best = replies.and_then(|replies| replies.values.iter().copied().reduce(f32::max));
            assert!(value.abs() <= 64.0 && best.is_none_or(|best| value == -best), "{position}");
        }
    }
}

#[test]
fn every_named_opening_has_the_same_values_in_each_orientation() {
    for (moves, name) in OPENINGS {
        let state = at("reversi", moves);
        let known = state.book_moves();
        assert_eq!(known.len(), state.moves().count(), "{name}");
        assert!(known.is_sorted_by(|a, b| a.score >= b.score), "{name}");
        for orientation in 0..state.orientations() {
            let turned = state.turned(orientation).book_moves();
            for ranked in &known {
                let mv = state.turn_move(&ranked.mv, orientation);
                assert!(turned.iter().any(|it| it.mv == mv && it.score == ranked.score), "{name}");
            }
        }
    }
    assert!(setup("connect4").start(0).unwrap().book_moves().is_empty());
}

#[test]
fn it_answers_limited_searches_that_are_neither_weak_nor_deeper_than_it() {
    let state = at("reversi", "f5d6c3");
    // A search that is stopped at once still visits some nodes, and the book none.
    let rank = |resources, limits| -> Ranking {
        Engine::new(resources).rank(&state, limits, Watch::until(&AtomicBool::new(true)))
    };
    let (usual, all) = (Resources::default().hash_mb(1), Limits::NONE.all_moves());
    for limits in [all.depth(8), all.depth(14), all.nodes(9), all.time(Duration::from_secs(9))] {
        assert_eq!(rank(usual, limits).moves, state.book_moves());
        assert!(rank(usual.without_book(), limits).nodes > 0);
    }
    for limits in [all, all.outcome_only(), all.depth(7), all.depth(57)] {
        assert!(rank(usual, limits).nodes > 0, "{limits:?}");
    }
    let hint = Engine::new(usual).clues(&state, Watch::none()).pop().unwrap();
    assert_eq!(hint.mv.as_ref(), Some(&state.book_moves()[0].mv));
}

#[test]
fn level_ten_varies_by_its_seed_among_the_best_moves_alone() {
    let mut engine = Engine::new(Resources::default().hash_mb(1));
    let mut opening = |seed| {
        let mut state = at("reversi", "f5");
        // It may search where the book ends.
        while let Some(best) = state.book_moves().first().filter(|best| best.line.len() > 2) {
            let mv = engine.choose(&state, Level::BEST, seed, Watch::none()).unwrap().mv;
            let played = state.book_moves().into_iter().find(|it| it.mv == mv).unwrap();
            assert!(played.score >= best.score - 0.5, "{mv} in {}", state.position());
            state = state.play(&mv).unwrap();
        }
        state.key()
    };
    assert_eq!(opening(1), opening(1));
    assert!((0..30).map(opening).collect::<BTreeSet<_>>().len() >= 4);
}
