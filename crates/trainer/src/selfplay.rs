//! The engine plays itself, with enough odd moves to meet the positions that a search meets.

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use parlour_reversi::{Color, Engine, Limits, Move, Position, RankedMove, Square};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::game::{self, Turn};

pub const GAMES_A_FILE: usize = 1_000;

/// How games are played.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub depth: u32,
    /// With this many empty squares or fewer, the players solve.
    pub exact: usize,
    /// The share of games with a [`Famine`], and likewise of those that become a rout.
    pub lopsided: f64,
}

/// A stretch of a game in which one side is left with as few disks as may be. Good play never
/// leads there, but a beginner's does, and so do a search's side lines.
struct Famine {
    side: Color,
    turns: Range<usize>,
}

impl Famine {
    fn random(rng: &mut impl Rng) -> Self {
        let side = if rng.random() { Color::Black } else { Color::White };
        let first = rng.random_range(2..30);
        Self { side, turns: first..first + rng.random_range(6..24) }
    }

    /// The move that leaves the side fewest disks, short of none.
    fn choose(&self, position: Position, rng: &mut impl Rng) -> Option<Square> {
        let left = |square| after(position, square).discs(self.side).len();
        let least = position.moves().map(left).filter(|&left| left > 0).min()?;
        position.moves().filter(|&square| left(square) == least).choose(rng)
    }
}

/// Plays the games of one file, and returns its bytes.
pub fn play_file(engine: &mut Engine, style: Style, rng: &mut impl Rng) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..GAMES_A_FILE {
        engine.clear();
        game::write(&play(engine, style, rng), &mut bytes);
    }
    bytes
}

pub fn play(engine: &mut Engine, style: Style, rng: &mut impl Rng) -> Vec<Turn> {
    let opening = rng.random_range(4..=14);
    // Random moves fall mostly to the side that is ahead, which keeps the game close. In a rout it
    // is the other way round.
    let lean = if rng.random_bool(style.lopsided) { -1.0 } else { 1.0 };
    let famine = rng.random_bool(style.lopsided).then(|| Famine::random(rng));
    let (mut position, mut game) = (Position::START, Vec::new());
    while !position.is_over() {
        let limits = match position.empties().len() <= style.exact {
            true => Limits::default(),
            false => Limits::default().depth(style.depth),
        };
        let RankedMove { mv: best, score: value, .. } = rank(engine, position, limits)[0];
        let chance = (0.08 + 0.012 * lean * f64::from(value)).clamp(0.03, 0.3);
        let starving = famine.as_ref().filter(|famine| famine.turns.contains(&game.len()));
        let square = match (starving.and_then(|famine| famine.choose(position, rng)), best) {
            (Some(square), _) if rng.random_bool(0.8) => square,
            (_, Move::Place(square)) if game.len() >= opening && !rng.random_bool(chance) => square,
            _ => position.moves().choose(rng).expect("forced passes have been played"),
        };
        game.push(Turn { square, value, random: Move::Place(square) != best });
        position = after(position, square);
    }
    game
}

pub fn after(position: Position, square: Square) -> Position {
    position.play(Move::Place(square)).expect("the move is legal").after_forced_pass()
}

/// The best moves, by a search that nobody watches or stops.
pub fn rank(engine: &mut Engine, position: Position, limits: Limits) -> Vec<RankedMove<Move>> {
    engine.search(position, limits, &AtomicBool::new(false), &mut |_| {}).moves
}

#[cfg(test)]
mod tests {
    use parlour_reversi::Config;
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;

    #[test]
    fn lopsided_games_often_leave_a_side_with_few_disks() {
        let [even, lopsided] = [0.0, 1.0].map(|lopsided| {
            let mut engine = Engine::new(Config::default().hash_mb(1));
            let (mut rng, mut starved) = (ChaCha8Rng::seed_from_u64(1), 0);
            for _ in 0..40 {
                let mut position = Position::START;
                for turn in play(&mut engine, Style { depth: 1, exact: 4, lopsided }, &mut rng) {
                    position = after(position, turn.square);
                    let disks = [Color::Black, Color::White].map(|side| position.discs(side).len());
                    starved += usize::from(disks[0] + disks[1] > 20 && disks[0].min(disks[1]) <= 4);
                }
            }
            starved
        });
        assert!(lopsided > 3 * even, "{lopsided} and {even}");
    }
}
