//! Each reason is read back from its words, and checked without the code that wrote it.

mod grading;

use std::sync::atomic::AtomicBool;

use super::Review;
use crate::{Engine, Game, Level, Player, Playthrough, Resources, Setup, Watch};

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
