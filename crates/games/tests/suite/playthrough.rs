//! History, players, and thinking in the background.

use std::time::Duration;

use parlour_games::{
    Engine, Level, Limits, Player, Playthrough, Proof, Resources, Side, Status, Task, Thought,
    Watch,
};

use crate::{BLACK_MUST_PASS, PEOPLE, moves, play, setup};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn reversi(players: [Player; 2], moves: &str) -> Playthrough {
    Playthrough::new(setup("reversi"), players, 1).unwrap().with_moves(moves).unwrap()
}

fn answer(game: &mut Playthrough) -> Thought {
    loop {
        match game.poll(Duration::from_secs(300)).expect("an answer comes") {
            Thought::Progress(_) => {}
            answer => return answer,
        }
    }
}

#[test]
fn a_new_move_after_an_undo_replaces_the_abandoned_line() {
    let mut game = reversi(PEOPLE, "f5d6");
    game.undo();
    play(&mut game, "f6");
    assert!(!game.redo());
    assert_eq!(moves(&game), "f5 f6");
}

#[test]
fn undo_and_redo_cross_the_computers_replies_and_passes() {
    let mut game = reversi([Player::Human, Player::Computer(level(1))], BLACK_MUST_PASS);
    play(&mut game, "e3");
    assert!(game.undo());
    assert_eq!(moves(&game), "d3 c3 b3 b2 f5 a3");
    assert!(game.redo());
    assert_eq!(moves(&game), "d3 c3 b3 b2 f5 a3 a1 c1 pass e3");
}

#[test]
fn the_computers_opening_move_is_not_undone() {
    assert!(!reversi([Player::Computer(level(1)), Player::Human], "f5").undo());
}

#[test]
fn a_level_takes_the_other_side_and_then_keeps_it() {
    let mut game = reversi(PEOPLE, "f5");
    assert_eq!(game.set_level(level(2)), Side::First);
    assert_eq!(game.set_level(level(4)), Side::First);
    assert_eq!(game.players(), [Player::Computer(level(4)), Player::Human]);
}

#[test]
fn a_reply_that_comes_after_an_undo_is_dropped() {
    let mut game = reversi(PEOPLE, "f5d6");
    game.think(Task::Move(level(1)));
    game.undo();
    assert_eq!((game.thinking(), game.poll(Duration::ZERO)), (None, None));
    // The worker answers in order, so the stale move arrives before this answer does.
    game.think(Task::Rank(Limits::NONE.depth(1)));
    assert!(matches!(answer(&mut game), Thought::Ranked(_)));
    assert_eq!(moves(&game), "f5");
}

#[test]
fn an_endless_search_shows_progress_and_can_be_hurried() {
    let mut game = reversi(PEOPLE, "f5d6");
    game.think(Task::Rank(Limits::NONE));
    assert!(matches!(game.poll(Duration::from_secs(300)), Some(Thought::Progress(_))));
    game.hurry();
    let Thought::Ranked(ranking) = answer(&mut game) else { panic!("a ranking was asked for") };
    assert_eq!(ranking.moves[0].proof, Proof::Estimate);
}

#[test]
fn hints_dont_change_how_the_computer_plays() {
    let game_with = |hints: bool| {
        let mut game = reversi(PEOPLE, "");
        for _ in 0..12 {
            if hints {
                game.think(Task::Hint);
                game.poll(Duration::from_secs(300));
            }
            game.think(Task::Move(level(5)));
            answer(&mut game);
        }
        moves(&game)
    };
    assert_eq!(game_with(true), game_with(false));
}

/// Plays a game of Reversi between two levels, and returns it finished.
fn finished(levels: [u8; 2], seed: u64) -> Playthrough {
    let (mut game, mut engine) = (reversi(PEOPLE, ""), Engine::new(Resources::default()));
    while let Status::Turn(side) = game.state().status() {
        let choice = engine.choose(game.state(), level(levels[side.index()]), seed, Watch::none());
        game.play(&choice.unwrap().mv).unwrap();
    }
    game
}

#[test]
fn an_exact_hint_is_the_same_fresh_and_after_other_positions() {
    let hint = |game: &mut Playthrough| {
        game.think(Task::Hint);
        let Thought::Hint(hint) = answer(game) else { panic!("a hint was asked for") };
        hint.text
    };
    let whole = finished([0, 0], 1);
    let mut browsed = whole.branch(usize::MAX);
    for _ in 0..8 {
        browsed.undo();
        let fresh = hint(&mut whole.branch(browsed.steps().len()));
        assert!(fresh.contains("(exact"), "{fresh}");
        assert_eq!(hint(&mut browsed), fresh);
    }
}

#[test]
fn a_random_mover_wins_some_games_against_level_1_but_not_most() {
    let won = |&seed: &u64| finished([0, 1], seed).state().status() == Status::Won(Side::First);
    let wins = (0..100).filter(won).count();
    assert!((5..50).contains(&wins), "{wins} of 100");
}

#[test]
fn a_clone_has_the_whole_history_and_no_thinking() {
    let resources = Resources::default().hash_mb(1);
    let mut game = reversi(PEOPLE, "f5d6c3").with_resources(resources);
    game.undo();
    game.think(Task::Move(level(1)));
    let mut clone = game.clone();
    assert_eq!((clone.thinking(), clone.resources()), (None, resources));
    assert!(clone.redo());
    assert_eq!(moves(&clone), "f5 d6 c3");
    assert!(matches!(answer(&mut game), Thought::Moved(_)));
}

#[test]
fn undo_stops_at_the_steps_that_are_kept() {
    let mut game = reversi(PEOPLE, "f5d6c3d3");
    game.keep_first(2);
    for mut game in [game.branch(3), game.clone()] {
        while game.undo() {}
        assert_eq!(moves(&game), "f5 d6");
    }
    // Black's last decision before c3 lies among the kept steps.
    game.set_players([Player::Human, Player::Computer(level(1))]);
    game.keep_first(1);
    assert!(game.undo() && !game.undo());
    assert_eq!(moves(&game), "f5 d6");

    let mut next = game.rematch().unwrap();
    play(&mut next, "f5");
    assert!(next.undo());
}
