//! A puzzle's rating, from which levels solve it.

use parlour_games::{Level, Move, State, Watch};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;

/// How many times a level tries each puzzle.
const TRIES: usize = 16;

/// A position in which the player has to find a move.
pub struct Turn {
    pub state: State,
    /// The move of the puzzle's line.
    pub best: Move,
    /// Every move that keeps the goal.
    pub answers: Vec<Move>,
}

/// A level scores about 75% against the one below it, which is about 200 points.
fn strength(level: u8) -> f64 {
    400.0 + 200.0 * f64::from(level)
}

/// The next try goes to a lower level after a success and to a higher one after a failure, so most
/// fall where they tell the most. The rating is that at which Elo's formula expects their score.
pub fn estimate(turns: &[Turn], random: &mut ChaCha8Rng) -> u32 {
    let (mut number, mut engine) = (5, super::engine());
    let (mut tried, mut solved) = (Vec::new(), 0);
    for _ in 0..TRIES {
        let level = Level::new(number).expect("it is a level");
        let solves = turns.iter().all(|turn| {
            let choice = engine.choose(&turn.state, level, random.random(), Watch::none());
            choice.is_some_and(|it| turn.answers.contains(&it.mv))
        });
        tried.push(number);
        solved += u32::from(solves);
        number = (if solves { number - 1 } else { number + 1 }).clamp(1, 9);
    }
    fit(&tried, solved)
}

fn fit(levels: &[u8], solved: u32) -> u32 {
    // A perfect score, or none, would put the rating out of all bounds.
    let score = f64::from(solved).clamp(1.0, levels.len() as f64 - 1.0);
    let chance = |level, rating: f64| 1.0 / (1.0 + 10_f64.powf((rating - strength(level)) / 400.0));
    let expected = |rating: u32| levels.iter().map(|&it| chance(it, rating.into())).sum::<f64>();
    (0..).step_by(10).find(|&rating| expected(rating) <= score).expect("the chances fall to 0")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_that_of_the_level_that_solves_half_the_time() {
        assert_eq!(fit(&[5; 20], 10), 1400);
        assert_eq!(fit(&[5; 20], 5), 1600);
        assert_eq!(fit(&[9; 20], 0), 2720);
    }
}
