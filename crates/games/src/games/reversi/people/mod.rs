//! How a person of a given strength chooses a move.
//!
//! A network that was fitted to tournament games gives each move an appeal, which depends on the
//! player's strength. The games come from WTHOR, the database of the French Othello Federation.
//! That has few beginners, so the lowest levels add a beginner's habits.

pub(super) mod finding;
pub mod inputs;
pub mod network;

use parlour_reversi::{Config, Engine, Position, Square};

use super::position_of;
use crate::{Level, Limits, Move, State, Stop, Watch};

#[derive(Clone, Copy)]
struct Person {
    /// In standard deviations from the average tournament player.
    strength: f32,
    /// From 0 to 1, how far a beginner's [habits](habit) take the place of judgement.
    naivety: f32,
}

const fn person(strength: f32, naivety: f32) -> Person {
    Person { strength, naivety }
}

/// Levels 1 to 9.
const PEOPLE: [Person; 9] = [
    person(-3.0, 0.93),
    person(-3.0, 0.58),
    person(-3.0, 0.17),
    person(-2.5, 0.0),
    person(-1.5, 0.0),
    person(-0.5, 0.0),
    person(0.5, 0.0),
    person(1.0, 0.0),
    person(1.5, 0.0),
];

/// How much a beginner likes a move: corners at once, then edges, and as many disks as may be.
fn habit(position: Position, square: Square) -> f32 {
    let edges = [square.row(), square.col()].iter().filter(|it| matches!(it, 0 | 7)).count();
    [0.0, 1.0, 14.0][edges] + 0.6 * position.flips(square).len() as f32
}

/// What people of all strengths make of a position's moves.
#[derive(Clone, Debug)]
pub struct Leanings {
    position: Position,
    scores: Vec<[f32; 2]>,
    /// What the longest of the short searches made of each move.
    values: Vec<f32>,
}

impl Leanings {
    /// It depends on the board alone, and not on the moves that led there.
    pub fn of(position: Position) -> Self {
        Self::within(position, Limits::NONE, Watch::<Move>::none().stop)
    }

    pub(super) fn within(position: Position, ceiling: Limits, stop: &dyn Stop) -> Self {
        let values = inputs::values(&mut engine(), position, ceiling, stop);
        let inputs = inputs::inputs(position, &values, None);
        let scores = inputs.iter().map(|inputs| network::score(network::BUILT_IN, inputs));
        let values = values.iter().map(|&[.., deepest]| deepest).collect();
        Self { position, scores: scores.collect(), values }
    }

    /// A legal move's worth in disks, by a short search.
    fn value(&self, square: Square) -> f32 {
        self.values[self.position.moves().take_while(|&it| it != square).count()]
    }

    /// A move that has 1 less appeal is played e (2.7) times less often.
    pub(super) fn appeals(&self, level: Level) -> impl Iterator<Item = (Square, f32)> {
        let Person { strength, naivety } = PEOPLE[usize::from(level.number().clamp(1, 9) - 1)];
        self.position.moves().zip(&self.scores).map(move |(square, [average, gain])| {
            let judgement = average + strength * gain;
            (square, (1.0 - naivety) * judgement + naivety * habit(self.position, square))
        })
    }

    /// The chance that a person of a level plays each square. Levels 0 and 10 count as 1 and 9.
    pub fn chances(&self, level: Level) -> Vec<(Square, f32)> {
        let most = self.appeals(level).fold(f32::MIN, |most, it| most.max(it.1));
        let odds = || self.appeals(level).map(|(square, appeal)| (square, (appeal - most).exp()));
        let sum: f32 = odds().map(|it| it.1).sum();
        odds().map(|(square, odds)| (square, odds / sum)).collect()
    }
}

/// An engine for the model's short searches. Paging in a table would take longer than they do.
pub fn engine() -> Engine {
    Engine::new(Config::default().hash_mb(0))
}

impl State {
    /// The chance that a person of a level from 1 to 9 makes each move. Only Reversi knows it.
    pub fn chances(&self, level: Level) -> Option<Vec<(Move, f32)>> {
        let position = position_of(self)?;
        if position.moves().is_empty() {
            return Some(self.moves().map(|pass| (pass, 1.0)).collect());
        }
        let chances = Leanings::of(position).chances(level);
        Some(chances.into_iter().map(|(square, chance)| (Move::new(square), chance)).collect())
    }
}
