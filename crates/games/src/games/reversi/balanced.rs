//! Random openings that leave the game level, in the manner of XOT.

use std::sync::atomic::AtomicBool;

use parlour_reversi::{Config, Engine, Limits, Move, Position};
use rand::seq::IteratorRandom;

use crate::interface::random::Random;

const MOVES: usize = 8;

/// Each depth, and the most disks that either side may lead by there. The shallow search spares
/// the deep one most of its work.
const TESTS: [(u32, f32); 2] = [(4, 2.0), (8, 2.0)];

pub(super) fn start(random: &mut Random) -> Vec<crate::Move> {
    // On one thread and with no clock, a search finds the same on every machine.
    let mut engine = Engine::new(Config::default().hash_mb(1));
    let never = AtomicBool::new(false);
    loop {
        let Some((moves, end)) = random_opening(random) else { continue };
        let is_level = |(depth, lead)| {
            let analysis = engine.search(end, Limits::default().depth(depth), &never, &mut |_| {});
            analysis.moves.first().is_some_and(|best| best.score.abs() <= lead)
        };
        if TESTS.into_iter().all(is_level) {
            return moves;
        }
    }
}

/// Some random moves and the position after them, unless they lead to a pass.
fn random_opening(random: &mut Random) -> Option<(Vec<crate::Move>, Position)> {
    let (mut moves, mut position) = (Vec::new(), Position::START);
    for _ in 0..MOVES {
        let mv = Move::Place(position.moves().choose(random)?);
        position = position.play(mv).ok()?;
        moves.push(crate::Move::new(mv));
    }
    (!position.must_pass()).then_some((moves, position))
}
