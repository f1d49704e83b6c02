//! Each reason is read back from its words, and checked without the code that wrote it.

mod grading;
mod nim;
mod reversi;
mod threats;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use super::Review;
use crate::{Engine, Game, Level, Move, Player, Playthrough, Resources, Setup, State, Watch};

static NEVER: AtomicBool = AtomicBool::new(false);

fn setup(game: &str) -> Setup {
    Setup::new(Game::named(game).unwrap())
}

/// A whole game between two players of one level.
fn seeded_game(setup: &Setup, level: u8, seed: u64) -> Playthrough {
    let mut game = Playthrough::new(setup.clone(), [Player::Human; 2], seed).unwrap();
    let (mut engine, level) = (Engine::new(Resources::default()), Level::new(level).unwrap());
    while let Some(choice) = engine.choose(game.state(), level, seed, Watch::none()) {
        game.play(&choice.mv).unwrap();
    }
    game
}

fn review(game: &Playthrough) -> Review {
    Review::new(game.steps(), Resources::default(), &NEVER, |_, _| {}).unwrap()
}

fn after(state: &State, mv: &str) -> State {
    state.play(&state.read_move(mv).unwrap()).unwrap()
}

fn after_line(state: &State, line: &[Move]) -> State {
    line.iter().fold(state.clone(), |state, mv| state.play(mv).unwrap())
}

/// What stands for each `{}` of a pattern, if the text fits it.
fn fit<'a>(text: &'a str, pattern: &str) -> Option<Vec<&'a str>> {
    let mut parts = pattern.split("{}");
    let mut rest = text.strip_prefix(parts.next()?)?;
    let holes = parts.map(|part| {
        let hole;
        (hole, rest) = if part.is_empty() { (rest, "") } else { rest.split_once(part)? };
        Some(hole)
    });
    holes.collect::<Option<_>>().filter(|_| rest.is_empty())
}

/// The wording of a reason, and a check of what it says about a case.
type Claim<Case> = (&'static str, fn(&Case, &[&str]) -> bool);

/// Checks each sentence of each reason, and that every claim was made at least once.
fn check_claims<Case: std::fmt::Debug>(
    claims: &[Claim<Case>],
    reasons: impl IntoIterator<Item = (Case, String)>,
) {
    let mut made = BTreeMap::new();
    for (case, reason) in reasons {
        for sentence in reason.split_inclusive('.').map(str::trim) {
            let fits = |claim: &Claim<Case>| Some((*claim, fit(sentence, claim.0)?));
            let ((pattern, holds), holes) = claims.iter().find_map(fits).expect(sentence);
            assert!(holds(&case, &holes), "{sentence:?} is untrue of {case:?}");
            *made.entry(pattern).or_insert(0) += 1;
        }
    }
    assert_eq!(made.len(), claims.len(), "only these were made: {made:#?}");
}
