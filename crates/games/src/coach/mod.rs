//! Grading the moves of a game, saying why the bad ones were bad, and judging another try.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use parlour_games::review::{Grade, Review};
//! use parlour_games::{Game, Player, Playthrough, Resources, Setup};
//!
//! let setup = Setup::new(Game::named("tictactoe").expect("it is in the registry"));
//! let game = Playthrough::new(setup, [Player::Human; 2], 0)?.with_moves("5 2 1 9 7 3 4")?;
//!
//! let stop = AtomicBool::new(false);
//! let review = Review::new(game.steps(), Resources::default(), &stop, |_, _| {});
//! let review = review.expect("nothing stopped it");
//! let turning_point = review.turning_point().expect("a drawn game was lost");
//! assert_eq!((turning_point.number, turning_point.grade), (2, Grade::Blunder));
//!
//! let corner = turning_point.before.read_move("1")?;
//! assert!(turning_point.retry(&corner, &stop).is_some_and(|attempt| attempt.accepted));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
pub(crate) mod bridge;
mod grade;
mod reasons;
mod reviewed;
mod scoring;
#[cfg(test)]
mod tests;
pub(crate) mod threats;

use std::cmp::Ordering;
use std::sync::atomic::AtomicBool;

pub(crate) use self::advice::Advice;
pub use self::grade::Grade;
pub(crate) use self::grade::Scale;
pub(crate) use self::reasons::Reasons;
pub use self::reviewed::{Attempt, ReviewedMove};
use crate::{Resources, Side, Step};

/// A game with each of its moves graded.
#[derive(Clone, Debug)]
pub struct Review {
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// Reviews the [steps](crate::Playthrough::steps) of a game, finished or not, unless `stop`
    /// is set first. `progress` hears how many steps are done, and how many there are.
    ///
    /// It takes a second or two. It runs on the calling thread alone and is limited by work, not
    /// by the clock, so the same game and resources give the same review.
    pub fn new(
        steps: &[Step],
        resources: Resources,
        stop: &AtomicBool,
        progress: impl FnMut(usize, usize),
    ) -> Option<Self> {
        Some(Self { moves: scoring::score_game(steps, resources.threads(1), stop, progress)? })
    }

    /// The moves in order, without the passes.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The mistakes and blunders of both sides, in order.
    pub fn mistakes(&self) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|it| it.grade >= Grade::Mistake)
    }

    /// The game's value for the first side: at the start, and then after each of the
    /// [`moves`](Self::moves).
    pub fn course(&self) -> Vec<f32> {
        let start = self.moves.first().map(|it| (it.side(), it.best.score));
        let later = self.moves.iter().map(|it| (it.side(), it.played.score));
        let for_first = |(side, score)| if side == Side::First { score } else { 0.0 - score };
        start.into_iter().chain(later).map(for_first).collect()
    }

    /// How well a side played, from 0 to 100, if it ever had a choice. It is the mean over those
    /// moves of 100 for the best, 70 for an inaccuracy, 30 for a mistake and 0 for a blunder.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        let choices = self.moves.iter().filter(|it| it.side() == side && !it.is_forced());
        let credits: Vec<_> = choices.map(|it| it.grade.credit()).collect();
        (!credits.is_empty()).then(|| credits.iter().sum::<f32>() / credits.len() as f32)
    }

    /// The move that decided the game, if one did: the loser's costliest since they last weren't
    /// behind, or in a level game the last that let a win go.
    pub fn turning_point(&self) -> Option<&ReviewedMove> {
        let last = self.moves.last()?;
        let scale = last.scale();
        let loser = match scale.standing(&last.played) {
            Ordering::Less => last.side(),
            Ordering::Greater => !last.side(),
            Ordering::Equal => return self.mistakes().filter(|it| it.lets_a_win_go()).last(),
        };
        let moves: Vec<_> = self.moves.iter().filter(|it| it.side() == loser).collect();
        let since = moves.iter().rposition(|it| it.best.score >= 0.0).unwrap_or(0);
        let still_open = moves[since..].iter().filter(|it| scale.standing(&it.best).is_ge());
        let errors = still_open.filter(|it| it.grade > Grade::Best);
        errors.max_by(|a, b| a.loss.total_cmp(&b.loss)).copied()
    }
}
