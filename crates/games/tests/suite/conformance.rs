//! What every game in the registry must do.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlour_games::{
    Engine, GAMES, Game, Kind, Level, Limits, Move, MoveError, Passage, Proof, Ranking, Reply,
    Resources, Setup, State, Status, Watch,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{PEOPLE, moves, setup};

fn engine() -> Engine {
    Engine::new(Resources::default())
}

fn random_game(game: &'static Kind, seed: u64) -> Game {
    let mut game = Game::new(Setup::new(game), PEOPLE, seed).unwrap();
    while let Some(choice) = engine().choose(game.state(), Level::RANDOM, seed, Watch::none()) {
        game.play(&choice.mv).unwrap();
        assert!(game.steps().len() < 200, "the game doesn't end: {}", moves(&game));
    }
    game
}

pub fn random_games(each: u64) -> impl Iterator<Item = Game> {
    GAMES.iter().flat_map(move |game| (0..each).map(|seed| random_game(game, seed)))
}

/// The unfinished states of some random games.
pub fn states(each: u64) -> impl Iterator<Item = State> {
    random_games(each).flat_map(|game| game.steps().to_vec()).map(|step| step.before)
}

#[test]
fn each_game_is_found_by_its_id_and_its_name() {
    for &game in GAMES {
        assert_eq!(Kind::named(game.id), Some(game));
        assert_eq!(Kind::named(&game.name.to_uppercase()), Some(game));
        assert!(game.aliases.iter().all(|alias| Kind::named(alias) == Some(game)));
    }
    for name in ["othello", "Othello", "OTHELLO"] {
        assert_eq!(Kind::named(name).map(|game| game.id), Some("reversi"));
    }
    assert_eq!(GAMES.iter().map(|game| game.id).collect::<HashSet<_>>().len(), GAMES.len());
}

#[test]
fn random_games_end_and_then_allow_nothing() {
    for game in random_games(50) {
        let (end, last) = (game.state(), game.steps().last().unwrap());
        assert!(end.is_over() && game.mover().is_none());
        assert_eq!(end.moves().count(), 0);
        assert_eq!(end.play(&last.mv), Err(MoveError::GameOver));
        assert!(matches!(end.ending(game.voices()).last(), Some(Passage::Words(_))));
        let score = end.final_score().unwrap();
        match end.status() {
            Status::Won(side) => assert!(score != 0.0 && (score > 0.0) == (side == end.to_move())),
            _ => assert_eq!(score, 0.0),
        }
        assert!(game.steps().iter().all(|step| step.after.to_move() == !step.side()));
    }
}

#[test]
fn undo_and_redo_restore_each_state() {
    for mut game in random_games(20) {
        let decisions = game.steps().iter().filter(|step| !step.mv.is_pass());
        let mut states: Vec<_> = decisions.map(|step| step.before.clone()).collect();
        states.push(game.state().clone());
        for state in states.iter().rev().skip(1) {
            assert!(game.undo());
            assert_eq!(game.state(), state);
        }
        assert!(!game.undo());
        for state in &states[1..] {
            assert!(game.redo());
            assert_eq!(game.state(), state);
        }
        assert!(!game.redo());
    }
}

#[test]
fn moves_and_positions_round_trip_through_text() {
    for state in states(5) {
        for mv in state.moves() {
            assert_eq!(state.read_move(mv.as_str()).as_ref(), Ok(&mv));
            assert_eq!(state.respond(&[], &format!(" {mv}\t").to_uppercase()), Reply::Play(mv));
        }
        let copy = Setup::new(state.kind()).read_position(&state.position()).unwrap();
        assert_eq!(copy.view(), state.view());
        assert!(copy.moves().eq(state.moves()));
    }
}

#[test]
fn a_game_replays_from_any_of_its_positions() {
    for game in random_games(5) {
        for (made, step) in game.steps().iter().enumerate() {
            let rest: Vec<_> = game.steps()[made..].iter().map(|step| step.mv.as_str()).collect();
            let setup = game.setup().clone().with_position(Some(&step.before.position()));
            let copy = Game::new(setup, PEOPLE, 0).unwrap().with_moves(&rest.join(", "));
            assert_eq!(copy.unwrap().state().view(), game.state().view());
        }
    }
}

#[test]
fn the_cells_stand_for_exactly_the_legal_moves() {
    for state in states(5) {
        let view = state.view();
        let pointed: HashSet<_> =
            view.cells().filter_map(|(at, _)| state.move_at(at).ok()).collect();
        assert_eq!(pointed, state.moves().filter(|mv| !mv.is_pass()).collect());
        for mv in &pointed {
            let effect = state.effect(mv).unwrap();
            assert!(!effect.placed.is_empty() || !effect.removed.is_empty());
            assert_eq!(state.move_at(state.spot_of(mv).unwrap()).as_ref(), Ok(mv));
        }
    }
}

#[test]
fn a_search_stopped_at_once_still_gives_legal_lines() {
    let stop = AtomicBool::new(true);
    for state in states(2) {
        let ranking = engine().rank(&state, Limits::NONE, Watch::until(&stop));
        let best = ranking.best().unwrap();
        assert_eq!(best.line[0], best.mv);
        best.line.iter().try_fold(state.clone(), |state, mv| state.play(mv)).unwrap();
        assert!(!engine().clues(&state, Watch::until(&stop)).is_empty());
        let choice = engine().choose(&state, Level::BEST, 0, Watch::until(&stop)).unwrap();
        state.play(&choice.mv).unwrap();
    }
}

#[test]
fn a_ranking_of_all_moves_has_each_once_and_the_best_first() {
    for state in states(2) {
        let ranking = engine().rank(&state, Limits::NONE.depth(2).all_moves(), Watch::none());
        let ranked: HashSet<_> = ranking.moves.iter().map(|ranked| ranked.mv.clone()).collect();
        assert_eq!((ranked.len(), ranked), (ranking.moves.len(), state.moves().collect()));
        assert!(ranking.moves.is_sorted_by(|a, b| a.score >= b.score), "{ranking:?}");
        assert!(ranking.moves.iter().all(|it| state.label(it.score, it.proof).len() <= 4));
    }
}

#[test]
fn exact_scores_match_minimax_near_the_end() {
    fn minimax(state: &State, budget: &mut u32) -> Option<f32> {
        *budget = budget.checked_sub(1)?;
        let mut scores = state.moves().map(|mv| minimax(&state.play(&mv).unwrap(), budget));
        state.final_score().or_else(|| scores.try_fold(f32::MIN, |best, it| Some(best.max(-it?))))
    }
    for &game in GAMES {
        let mut compared = 0;
        for game in (0..100).map(|seed| random_game(game, seed)) {
            let state = &game.steps()[game.steps().len().saturating_sub(4)].before;
            let Some(score) = minimax(state, &mut 2000) else { continue };
            let ranking = engine().rank(state, Limits::NONE, Watch::none());
            assert_eq!((ranking.moves[0].score, ranking.moves[0].proof), (score, Proof::Exact));
            compared += 1;
        }
        assert!(compared > 0, "no position of {} was small enough", game.name);
    }
}

#[test]
fn below_the_top_level_a_seed_repeats_the_move_whatever_the_resources() {
    let mut large = Engine::new(Resources::default().threads(2).hash_mb(1));
    for game in random_games(1) {
        let state = &game.steps()[3].before;
        for level in (0..10).filter_map(Level::new) {
            let first = engine().choose(state, level, 5, Watch::none());
            assert_eq!(large.choose(state, level, 5, Watch::none()), first);
        }
    }
}

#[test]
fn a_ceiling_shortens_a_levels_search_and_never_lengthens_it() {
    let deepest = |state: &State, level, ceiling| {
        let (never, mut depth) = (AtomicBool::new(false), 0);
        let mut progress = |ranking: &Ranking| depth = depth.max(ranking.depth);
        let watch = Watch::new(&never, &mut progress);
        let choice = engine().choose_within(state, Level::new(level).unwrap(), 5, ceiling, watch);
        (depth, choice.unwrap().mv)
    };
    let high = Limits::NONE.depth(99).nodes(u64::MAX);
    for game in random_games(1) {
        let state = &game.steps()[3].before;
        for level in 0..8 {
            assert_eq!(deepest(state, level, high), deepest(state, level, Limits::NONE));
        }
    }
    // The opening book doesn't hold this, so it has to be searched.
    let state = setup("reversi").read_position("d3c3b3e3f3c5f6g2").unwrap();
    for level in [9, 10] {
        assert_eq!(deepest(&state, level, Limits::NONE.depth(2)).0, 2);
        assert!(deepest(&state, level, Limits::NONE.nodes(100)).0 < 7);
        assert!(deepest(&state, level, Limits::NONE.time(Duration::ZERO)).0 < 7);
    }
}

#[test]
fn a_balanced_start_repeats_varies_and_is_level_for_a_deeper_search() {
    for &game in GAMES {
        let setup = Setup::new(game);
        let starts: Vec<_> = (0..6).filter_map(|seed| setup.balanced_start(seed)).collect();
        let distinct = starts.iter().collect::<HashSet<_>>().len();
        assert_eq!(distinct, if game.has_balanced_starts() { 6 } else { 0 });
        for (moves, seed) in starts.iter().zip(0..) {
            assert_eq!(setup.balanced_start(seed).as_ref(), Some(moves));
            assert!(moves.len() == 8 && !moves.iter().any(Move::is_pass));
            let end = moves.iter().fold(setup.start(0).unwrap(), |it, mv| it.play(mv).unwrap());
            let lead = engine().rank(&end, Limits::NONE.depth(12), Watch::none()).moves[0].score;
            assert!(lead.abs() <= 5.0, "{moves:?} is worth {lead}");
        }
    }
    assert!(setup("reversi").kind().has_balanced_starts());
    assert_eq!(setup("reversi").with_position(Some("f5")).balanced_start(0), None);
}

#[test]
fn weak_levels_vary_their_openings() {
    for &game in GAMES {
        let start = Setup::new(game).start(0).unwrap();
        for level in (0..=3).filter_map(Level::new) {
            let choose = |seed| engine().choose(&start, level, seed, Watch::none()).unwrap().mv;
            assert!((1..40).any(|seed| choose(seed) != choose(0)), "{} at {level}", game.name);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_text_is_a_legal_move_or_gets_a_printable_refusal(
        text in r"[0-9a-hXO ,:;()+-]{0,8}|[0-9 ]{0,50}|[XO-]{60,66} [XO]|(?s).{0,6}",
    ) {
        let is_one_line = |message: String| !message.contains(char::is_control);
        for &game in GAMES {
            let start = Setup::new(game).start(0).unwrap();
            match start.respond(&[], &text) {
                Reply::Play(mv) => prop_assert!(start.play(&mv).is_ok()),
                Reply::Refuse(reason) => prop_assert!(is_one_line(reason)),
                Reply::Say(_) | Reply::Ask(_) => {}
            }
            let errors = [
                start.read_moves(&text).err(),
                Setup::new(game).read_position(&text).err(),
                Setup::new(game).start(0).unwrap().read_moves(&text).err(),
            ];
            prop_assert!(errors.iter().flatten().all(|error| is_one_line(error.to_string())));
        }
    }
}
