//! The engine plays itself, with enough random moves to meet the positions that a search meets.

use std::sync::atomic::AtomicBool;

use parlour_reversi::{Engine, Limits, Move, Position};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::game::Turn;

/// How hard the players think.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub depth: u32,
    /// With this many empty squares or fewer, they solve.
    pub exact: usize,
}

pub fn play(engine: &mut Engine, effort: Effort, rng: &mut impl Rng) -> Vec<Turn> {
    let opening = rng.random_range(4..=14);
    // Random moves fall mostly to the side that is ahead, which keeps the game close. A few games
    // have it the other way round, so that the network also knows a rout.
    let lean = if rng.random_bool(0.06) { -1.0 } else { 1.0 };
    let (mut position, mut game) = (Position::START, Vec::new());
    while !position.is_over() {
        let limits = match position.empties().len() <= effort.exact {
            true => Limits::default(),
            false => Limits::default().depth(effort.depth),
        };
        let analysis = engine.search(position, limits, &AtomicBool::new(false), &mut |_| {});
        let (best, value) = (analysis.moves[0].mv, analysis.score());
        let chance = (0.08 + 0.012 * lean * f64::from(value)).clamp(0.03, 0.3);
        let square = match best {
            Move::Place(square) if game.len() >= opening && !rng.random_bool(chance) => square,
            _ => position.moves().choose(rng).expect("forced passes have been played"),
        };
        game.push(Turn { square, value, random: Move::Place(square) != best });
        position =
            position.play(Move::Place(square)).expect("the move is legal").after_forced_pass();
    }
    game
}
