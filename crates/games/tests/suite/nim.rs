//! Nim's set-up, and its level 0.

use std::collections::{BTreeMap, BTreeSet};

use parlour_games::{Engine, Game, Level, Resources, Watch};

use crate::{PEOPLE, setup};

#[test]
fn a_new_game_has_3_to_5_rows_of_3_to_8_pins() {
    let (mut rows, mut pins) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..500 {
        let view = setup("nim").start(seed).unwrap().view();
        rows.insert(view.rows.len());
        pins.extend(view.rows.iter().map(Vec::len));
    }
    assert_eq!((rows, pins), ((3..=5).collect(), (3..=8).collect()));
}

/// If this fails, a new version of a dependency has changed what everyone's seeds mean.
#[test]
fn seeds_keep_their_meaning() {
    let rows = |seed| setup("nim").start(seed).unwrap().position();
    assert_eq!([rows(0), rows(1), rows(u64::MAX)], ["7 6 6 4", "8 4 5 7", "6 3 6 6 6"]);
}

#[test]
fn level_0_picks_each_row_equally_and_then_each_number_of_its_pins() {
    const GAMES: u64 = 24_000;
    let state = setup("nim").read_position("1 0 2 8").unwrap();
    let mut engine = Engine::new(Resources::default());
    let mut counts = BTreeMap::<_, u64>::new();
    for seed in 0..GAMES {
        let choice = engine.choose(&state, Level::RANDOM, seed, Watch::none()).unwrap();
        *counts.entry(choice.mv.to_string()).or_default() += 1;
    }
    assert_eq!(counts.len(), 11);
    for (row, pins) in [(0, 1), (2, 2), (3, 8)] {
        let expected = GAMES / 3 / pins;
        for count in (1..=pins).map(|taken| counts[&format!("{row} {taken}")]) {
            assert!(count.abs_diff(expected) < 4 * expected.isqrt(), "{counts:?}");
        }
    }
}

#[test]
fn play_is_limited_to_100_rows_of_1000_pins() {
    let start = |rows: &str| {
        let setup = setup("nim").with_option("rows", rows).unwrap();
        Game::new(setup, PEOPLE, 0).map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(start(&"1000,".repeat(100)), Ok(()));
    assert_eq!(start(&"1,".repeat(101)).unwrap_err(), "101 rows are too many: the limit is 100");
    assert_eq!(start("1001").unwrap_err(), "1001 pins in a row are too many: the limit is 1000");
}
