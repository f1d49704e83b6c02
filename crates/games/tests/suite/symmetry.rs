//! Equality, keys and orientations.

use std::collections::{HashMap, HashSet};

use parlour_games::{Setup, State};

use crate::conformance::{random_games, states};
use crate::{at, setup};

#[test]
fn a_turned_game_goes_the_same_way_and_has_the_same_keys() {
    for game in random_games(3) {
        for orientation in 0..game.start().orientations() {
            let mut image = game.start().turned(orientation);
            for step in game.steps() {
                image = image.play(&game.start().turn_move(&step.mv, orientation)).unwrap();
                assert_eq!(image, step.after.turned(orientation));
                assert_eq!(image.view(), step.after.turned(orientation).view());
                assert_eq!((image.key(), image.status()), (step.after.key(), step.after.status()));
            }
        }
    }
}

#[test]
fn orientations_differ_and_the_first_changes_nothing() {
    for game in random_games(1) {
        let count = game.start().orientations();
        let images = |state: &State| {
            assert_eq!((&state.turned(0), &state.turned(count)), (state, state));
            (0..count).map(|it| state.turned(it).position()).collect::<HashSet<_>>().len()
        };
        assert_eq!(game.steps().iter().map(|step| images(&step.after)).max(), Some(count));
    }
    let start = at("reversi", "start");
    assert!((0..8).all(|orientation| (start.turned(orientation) == start) == (orientation < 4)));
}

#[test]
fn a_key_outlasts_writing_the_position_and_is_shared_only_with_its_images() {
    let mut seen = HashMap::new();
    for state in states(20) {
        let copy = Setup::new(state.kind()).read_position(&state.position()).unwrap();
        assert_eq!(copy.key(), state.key());
        let first: &State = seen.entry(state.key()).or_insert_with(|| state.clone());
        let count = state.orientations();
        assert!(count == 1 || (0..count).any(|orientation| state.turned(orientation) == *first));
    }
}

/// Tic-tac-toe is well known to have 765 positions, and Reversi 1, 3, 14 and 60 after each move.
#[test]
fn keys_count_the_positions_that_differ() {
    let counts = |game, moves| {
        let mut layer = HashMap::from([(String::new(), at(game, "start"))]);
        let mut next_layer = |_| {
            let next = layer.values().flat_map(|it| it.moves().map(|mv| it.play(&mv).unwrap()));
            layer = next.map(|state| (state.key(), state)).collect();
            layer.len()
        };
        (0..moves).map(&mut next_layer).collect::<Vec<_>>()
    };
    assert_eq!(1 + counts("tictactoe", 9).iter().sum::<usize>(), 765);
    assert_eq!(counts("reversi", 4), [1, 3, 14, 60]);
    assert_eq!(counts("connect4", 4), [4, 25, 121, 568]);
}

#[test]
fn the_order_of_the_moves_makes_no_difference() {
    for (game, one, other) in [
        ("connect4", "123", "321"),
        ("tictactoe", "152", "251"),
        ("reversi", "f5d6c3d3c4", "f5d6c4d3c3"),
    ] {
        assert_eq!(at(game, one), at(game, other));
    }
    assert_ne!(at("nim", "3 4 5"), at("nim", "5 4 3"));
}

#[test]
fn the_variants_of_nim_differ() {
    let variant = |name, value| {
        setup("nim").with_option(name, value).unwrap().read_position("3 4 5").unwrap()
    };
    let all = [("misere", "false"), ("misere", "true"), ("max-take", "2"), ("max-take", "3")];
    for one in all {
        for other in all {
            let (first, second) = (variant(one.0, one.1), variant(other.0, other.1));
            assert_eq!([first == second, first.key() == second.key()], [one == other; 2]);
        }
    }
}

/// People's files hold keys. If this fails, change the code back.
#[test]
fn keys_keep_their_spelling() {
    let nim = setup("nim").with_option("misere", "true").unwrap();
    let nim = nim.with_option("max-take", "2").unwrap().read_position("5 0 10 3").unwrap();
    assert_eq!(nim.key(), "nim:3,5,10;misere;max-take=2");
    assert_eq!(at("nim", "4 3").key(), "nim:3,4");
    assert_eq!(at("tictactoe", "15").key(), "tictactoe:----O---X");
    assert_eq!(at("connect4", "14").key(), format!("connect4:{:->42}", "O--X"));
    assert_eq!(at("reversi", "f5").key(), "reversi:00000008180800000000001000000000w");
}
