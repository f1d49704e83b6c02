//! Levels 1 to 9 have a person's blind spots, and each beats the one below.

use parlour_games::{Engine, GAMES, Level, Move, Resources, Side, State, Status, Watch};

use crate::{at, setup};

fn choice(state: &State, level: u8, seed: u64) -> Move {
    let mut engine = Engine::new(Resources::default());
    engine.choose(state, Level::new(level).unwrap(), seed, Watch::none()).unwrap().mv
}

/// In how many of 200 games a level plays one of these moves.
fn count(game: &str, position: &str, level: u8, moves: &[&str]) -> usize {
    let state = at(game, position);
    (0..200).filter(|&seed| moves.contains(&choice(&state, level, seed).as_str())).count()
}

/// The share of the points that one level takes from another.
fn score(game: &str, levels: [u8; 2], games: u64) -> f64 {
    let points = (0..games).map(|seed| {
        let (mut state, own) =
            (setup(game).start(seed / 2).unwrap(), Side::BOTH[seed as usize % 2]);
        while let Status::Turn(side) = state.status() {
            state = state.play(&choice(&state, levels[usize::from(side != own)], seed)).unwrap();
        }
        [Status::Won(!own), Status::Drawn].iter().position(|&it| it == state.status()).unwrap_or(2)
    });
    points.sum::<usize>() as f64 / (2 * games) as f64
}

#[test]
fn the_ratings_rise_and_foretell_the_scores() {
    for &game in GAMES {
        assert!(Level::all().map(|it| it.rating(game)).is_sorted_by(|a, b| a < b), "{}", game.id);
        let rating = |level| f64::from(Level::new(level).unwrap().rating(game));
        for level in 1..=5 {
            let expected = 1.0 / (1.0 + 10_f64.powf((rating(level - 1) - rating(level)) / 400.0));
            let scored = score(game.id, [level, level - 1], 200);
            assert!((scored - expected).abs() < 0.1, "{} {level}: {scored}, {expected}", game.id);
        }
    }
}

/// The states of a game of Reversi between two players of one level.
fn reversi_game(level: u8, seed: u64) -> impl Iterator<Item = State> {
    let next =
        move |it: &State| (!it.is_over()).then(|| it.play(&choice(it, level, seed)).unwrap());
    std::iter::successors(setup("reversi").start(seed).ok(), next).filter(|it| !it.is_over())
}

fn chances(state: &State, level: u8) -> Vec<(Move, f32)> {
    state.chances(Level::new(level).unwrap()).unwrap()
}

#[test]
fn every_move_of_reversi_has_a_chance_and_they_add_up() {
    for (state, level) in (0..6).flat_map(|seed| reversi_game(0, seed)).zip((1..=9).cycle()) {
        let (moves, chances): (Vec<_>, Vec<_>) = chances(&state, level).into_iter().unzip();
        assert_eq!(moves, state.moves().collect::<Vec<_>>());
        let is_whole = (chances.iter().sum::<f32>() - 1.0).abs() < 1e-4;
        assert!(is_whole && chances.iter().all(|&it| it > 0.0), "{}", state.position());
    }
    assert_eq!(at("connect4", "4").chances(Level::BEST), None);
}

#[test]
fn a_reversi_level_plays_each_move_as_often_as_its_chance() {
    let position = "f5d6c3d3c4f4f6b4f3e6";
    for level in [1, 4, 6] {
        for (mv, chance) in chances(&at("reversi", position), level) {
            let share = count("reversi", position, level, &[mv.as_str()]) as f32 / 200.0;
            assert!((share - chance).abs() < 0.1, "{level} {mv}: {share}, {chance}");
        }
    }
}

#[test]
fn reversi_opens_as_people_do_in_every_orientation() {
    assert!(chances(&at("reversi", ""), 7).iter().all(|it| (it.1 - 0.25).abs() < 0.01));
    for (first, parallel) in [("f5", "f4"), ("e6", "d6"), ("d3", "e3"), ("c4", "c5")] {
        for (mv, chance) in chances(&at("reversi", first), 8) {
            let expected = if mv.as_str() == parallel { 0.0..0.05 } else { 0.2..0.8 };
            assert!(expected.contains(&chance), "{first} {mv}: {chance}");
        }
    }
}

#[test]
fn a_beginner_takes_the_first_corner_on_offer() {
    let is_corner = |mv: &Move| ["a1", "h1", "a8", "h8"].contains(&mv.as_str());
    for level in 1..=3 {
        let takes = |&seed: &u64| {
            let offer = reversi_game(level, seed).find(|it| it.moves().any(|mv| is_corner(&mv)));
            offer.is_some_and(|state| is_corner(&choice(&state, level, seed)))
        };
        let taken = (0..100).filter(takes).count();
        assert!(taken >= 70, "level {level}: {taken}");
    }
}

#[test]
fn connect_four_sees_a_column_before_a_row_and_a_row_before_a_diagonal() {
    let threats = [("17171", "1"), ("17273", "4"), ("12234334747", "4")];
    let blocks = |level| threats.map(|(moves, block)| count("connect4", moves, level, &[block]));
    for [column, row, diagonal] in [1, 2].map(blocks) {
        assert!(column > row && row > diagonal && diagonal > 20, "{column} {row} {diagonal}");
    }
    assert_eq!([3, 4, 5].map(blocks), [[200; 3]; 3]);
}

#[test]
fn from_level_3_connect_four_blocks_when_it_is_lost_too() {
    let (mut engine, mut lost) = (Engine::new(Resources::default()), 0);
    let winning = |state: &State| {
        let wins = |mv: &Move| state.play(mv).unwrap().status() == Status::Won(state.to_move());
        state.moves().filter(wins).collect::<Vec<_>>()
    };
    for seed in 0..60 {
        let mut state = setup("connect4").start(seed).unwrap();
        while let Some(next) = engine.choose(&state, Level::RANDOM, seed, Watch::none()) {
            let threats = |mv| winning(&state.play(&mv).unwrap());
            if winning(&state).is_empty() && state.moves().all(|mv| !threats(mv).is_empty()) {
                // A column that wins after some other move is a threat now.
                let is_block =
                    |mv: &Move| state.moves().any(|it| it != *mv && threats(it).contains(mv));
                if state.moves().any(|mv| is_block(&mv)) {
                    lost += 1;
                    let blocks = |level| is_block(&choice(&state, level, seed));
                    assert!((3..=10).all(blocks), "{}", state.position());
                }
            }
            state = state.play(&next.mv).unwrap();
        }
    }
    assert!(lost > 20, "{lost}");
}

#[test]
fn from_level_3_connect_four_rarely_opens_at_the_edge() {
    for level in [3, 4, 5, 8] {
        for moves in ["", "4"] {
            assert!(count("connect4", moves, level, &["1", "7"]) <= 10, "{level} after {moves:?}");
        }
    }
}

#[test]
fn a_line_that_is_overlooked_stays_overlooked() {
    // The same diagonal is open in both, and the second has two idle moves more.
    let states = ["12234334747", "1223433474766"].map(|moves| at("connect4", moves));
    let blocks = |seed| states.each_ref().map(|it| choice(it, 2, seed).as_str() == "4");
    let alike = (0..200).map(blocks).filter(|[before, after]| before == after).count();
    assert!(alike > 150, "{alike}");
}

#[test]
fn tic_tac_toe_learns_to_win_then_to_block_then_to_stop_a_fork() {
    let by_level = |moves, right| [1, 3, 6, 9].map(|level| count("tictactoe", moves, level, right));
    let (win, block) = (by_level("1425", &["3"]), by_level("152", &["3"]));
    let fork = by_level("159", &["2", "4", "6", "8"]);
    assert!(win[0] > 150 && block[0] < 100, "{win:?} {block:?}");
    assert!(block[1] > 150 && fork[1] < 100, "{block:?} {fork:?}");
    assert!(fork[2] > fork[1] && fork[3] > 180, "{fork:?}");
}

#[test]
fn nim_knows_larger_safe_positions_at_each_level() {
    let knows = |rows, mv| [1, 4, 7, 9].map(|level| count("nim", rows, level, &[mv]) > 150);
    assert_eq!(knows("0 7", "1 7"), [true; 4]);
    assert_eq!(knows("2 8", "1 6"), [false, true, true, true]);
    assert_eq!(knows("1 2 8", "2 5"), [false, false, true, true]);
    assert_eq!(knows("3 4 9", "2 2"), [false, false, false, true]);
    let misere = setup("nim").with_option("misere", "true").unwrap().read_position("5").unwrap();
    assert!((1..=9).all(|level| choice(&misere, level, 1).as_str() == "0 4"));
}
