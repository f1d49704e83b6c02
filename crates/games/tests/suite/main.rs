//! Tests of the library through its public interface.

mod book;
mod conformance;
mod game;
mod levels;
mod lost_games;
mod nim;
mod reversi;
mod symmetry;
mod traps;
mod words;

use parlour_games::{Game, Kind, Player, Setup, State};

const PEOPLE: [Player; 2] = [Player::Human; 2];

/// After these moves of Reversi, Black must pass, and White has e3 and f6.
const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";

fn setup(game: &str) -> Setup {
    Setup::new(Kind::named(game).unwrap())
}

fn at(game: &str, position: &str) -> State {
    setup(game).read_position(position).unwrap()
}

fn play(game: &mut Game, mv: &str) {
    game.play(&game.state().read_move(mv).unwrap()).unwrap();
}

fn moves(game: &Game) -> String {
    game.steps().iter().map(|step| step.mv.as_str()).collect::<Vec<_>>().join(" ")
}
