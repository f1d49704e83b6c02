//! A game's history, its side lines and its players.

use std::time::Duration;

use parlour_games::reversi::Transcript;
use parlour_games::{
    Engine, Game, Level, Manner, Outcome, Player, ROOT, Resources, Side, Status, Watch,
};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::conformance::random_games;
use crate::{BLACK_MUST_PASS, PEOPLE, moves, play, setup};

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn reversi(players: [Player; 2], moves: &str) -> Game {
    Game::new(setup("reversi"), players, 1).unwrap().with_moves(moves).unwrap()
}

#[test]
fn a_move_that_is_made_after_an_undo_replaces_the_abandoned_line() {
    let mut game = reversi(PEOPLE, "f5d6").begun(None);
    game.undo();
    game.make(&game.state().read_move("f6").unwrap(), Duration::ZERO).unwrap();
    assert!(!game.redo());
    assert_eq!((moves(&game.main_line()).as_str(), game.imposed), ("f5 f6", 1));
    assert!(game.tree().child(game.steps()[0].id, "d6").is_none());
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
    assert_eq!(game.players, [Player::Computer(level(4)), Player::Human]);
}

#[test]
fn undo_stops_at_a_balanced_start() {
    let mut game = reversi(PEOPLE, "f5d6c3d3");
    (game.imposed, game.is_balanced) = (2, true);
    for mut game in [game.after(3), game.clone()] {
        while game.undo() {}
        assert_eq!(moves(&game), "f5 d6");
    }
    // Black's last decision before c3 lies among the imposed steps.
    (game.players[1], game.imposed) = (Player::Computer(level(1)), 1);
    assert!(game.undo() && !game.undo());
    assert_eq!(moves(&game), "f5 d6");
}

#[test]
fn a_result_stays_with_the_game_as_it_was_played() {
    let mut game = reversi(PEOPLE, "f5d6c3").begun(None);
    game.declare(Some(Outcome::lost_by(Side::Second, Manner::Resignation)));
    let end = game.at();
    play(&mut game, "d3");
    assert_eq!((game.is_over(), game.main_line().at()), (false, end));
    assert_eq!(game.main_line().result(), "Black won by resignation, 5 - 2");

    game.go_to(game.steps()[0].id);
    play(&mut game, "f6");
    game.promote(game.at());
    assert_eq!(
        (game.declared(), game.imposed, moves(&game.main_line())),
        (None, 1, "f5 f6".into())
    );
    assert_eq!(game.tree().note(end).comment, "Black won by resignation, 5 - 2.");
}

/// The twin is a list of whole lines, each replayed from the start.
#[test]
fn wherever_a_game_has_been_it_rests_where_a_plain_replay_does() {
    for (whole, seed) in random_games(3).zip(0..) {
        let (random, mut game) = (&mut ChaCha8Rng::seed_from_u64(seed), whole.bare());
        let mut lines = vec![(ROOT, moves(&game.after(0)))];
        lines.extend(
            (1..=game.steps().len()).map(|it| game.after(it)).map(|it| (it.at(), moves(&it))),
        );
        for _ in 0..60 {
            let (id, line) = lines.choose(random).unwrap().clone();
            game.go_to(id);
            assert_eq!(moves(&game), line);
            assert_eq!(
                game.steps().len(),
                whole.after(0).bare().with_moves(&line).unwrap().steps().len()
            );
            match (random.random_range(0..10), game.state().moves().choose(random)) {
                (0, _) => {
                    game.promote(id);
                    assert!(moves(&game.main_line()).starts_with(&line));
                }
                (1, _) if id != ROOT => {
                    lines.retain(|it| !game.tree().path(it.0).contains(&id));
                    game.remove(id);
                }
                (_, Some(mv)) => {
                    game.play(&mv).unwrap();
                    assert!(moves(&game).starts_with(format!("{line} {mv}").trim_start()));
                    lines.push((game.at(), moves(&game)));
                }
                _ => {}
            }
            let mut ids: Vec<_> = lines.iter().map(|it| it.0).collect();
            ids.sort_unstable();
            ids.dedup();
            let tokens = game.tree().nested().into_iter();
            assert_eq!(
                tokens.filter(|it| matches!(it, parlour_games::Token::Move(_))).count(),
                ids.len() - 1
            );
        }
    }
}

/// Plays a game of Reversi between two levels, and returns it finished.
fn finished(levels: [u8; 2], seed: u64) -> Game {
    let (mut game, mut engine) = (reversi(PEOPLE, ""), Engine::new(Resources::default()));
    while let Status::Turn(side) = game.state().status() {
        let choice = engine.choose(game.state(), level(levels[side.index()]), seed, Watch::none());
        game.play(&choice.unwrap().mv).unwrap();
    }
    game
}

#[test]
fn a_game_of_reversi_is_the_same_after_a_turn_on_bitboards() {
    for game in (0..40).map(|seed| finished([0, 0], seed)) {
        let twin = Transcript::of(&game).unwrap().to_game();
        assert!(twin == game && twin.steps() == game.steps());
        let mut moves = twin.steps().iter().filter(|step| !step.mv.is_pass());
        assert!(moves.all(|step| twin.tree().side(step.id) == step.side()));
    }
}

#[test]
fn an_exact_hint_is_the_same_fresh_and_after_other_positions() {
    let (mut game, used) = (finished([0, 0], 1), Engine::new(Resources::default()));
    for _ in 0..8 {
        game.undo();
        let hint = |engine: &Engine| engine.clues(game.state(), Watch::none()).pop().unwrap();
        let fresh = hint(&Engine::new(Resources::default()));
        assert!(fresh.workings.contains("(exact"), "{fresh:?}");
        assert_eq!(hint(&used), fresh);
    }
}

#[test]
fn a_random_mover_wins_some_games_against_level_1_but_not_most() {
    let won = |&seed: &u64| finished([0, 1], seed).state().status() == Status::Won(Side::First);
    let wins = (0..100).filter(won).count();
    assert!((5..50).contains(&wins), "{wins} of 100");
}
