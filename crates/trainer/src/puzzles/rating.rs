//! A puzzle's rating: that at which Elo's formula expects the score of the levels at it.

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

pub fn estimate(turns: &[Turn], random: &mut ChaCha8Rng) -> u32 {
    by_model(turns).unwrap_or_else(|| by_tries(turns, random))
}

/// Where there is a model of people, it gives each level's chance of finding every move.
pub fn by_model(turns: &[Turn]) -> Option<u32> {
    let finds = |turn: &Turn, level| {
        let chances = turn.state.chances(Level::new(level)?)?;
        Some(chances.iter().filter(|it| turn.answers.contains(&it.0)).map(|it| it.1).sum::<f32>())
    };
    let solves = |&level: &u8| turns.iter().map(|turn| finds(turn, level)).product::<Option<f32>>();
    let levels: Vec<_> = (1..=9).collect();
    let score: f32 = levels.iter().map(solves).sum::<Option<_>>()?;
    Some(fit(&levels, score.into(), 0.1))
}

/// The next try goes to a lower level after a success and to a higher one after a failure, so most
/// fall where they tell the most.
fn by_tries(turns: &[Turn], random: &mut ChaCha8Rng) -> u32 {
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
    fit(&tried, solved.into(), 1.0)
}

/// A perfect score, or none, would put the rating out of all bounds, so it is kept a `margin` away.
fn fit(levels: &[u8], score: f64, margin: f64) -> u32 {
    let score = score.clamp(margin, levels.len() as f64 - margin);
    let chance = |level, rating: f64| 1.0 / (1.0 + 10_f64.powf((rating - strength(level)) / 400.0));
    let expected = |rating: u32| levels.iter().map(|&it| chance(it, rating.into())).sum::<f64>();
    (0..).step_by(10).find(|&rating| expected(rating) <= score).expect("the chances fall to 0")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_that_of_the_level_that_solves_half_the_time() {
        assert_eq!(fit(&[5; 20], 10.0, 1.0), 1400);
        assert_eq!(fit(&[5; 20], 5.0, 1.0), 1600);
        assert_eq!(fit(&[9; 20], 0.0, 1.0), 2720);
    }
}
