//! Grading the moves of a game, saying why the bad ones were bad, and judging another try.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use parlour_games::coach::{Grade, Review};
//! use parlour_games::{Game, Kind, Player, Resources, Setup};
//!
//! let setup = Setup::new(Kind::named("tictactoe").expect("it is in the registry"));
//! let game = Game::new(setup, [Player::Human; 2], 0)?.with_moves("5 2 1 9 7 3 4")?;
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
mod cause;
mod clue;
mod grade;
mod motif;
mod outlook;
mod reasons;
mod recalled;
mod retry;
mod review;
mod reviewed;
mod scoring;
mod seeing;
mod takeaways;
#[cfg(test)]
mod tests;
mod theme;
pub(crate) mod threats;
mod words;

pub(crate) use self::advice::Advice;
pub(crate) use self::cause::{AnyCause, Cast, Cause, Way, found};
pub use self::clue::Clue;
pub use self::grade::Grade;
pub(crate) use self::grade::Scale;
pub use self::motif::Motif;
pub use self::outlook::Lead;
pub(crate) use self::reasons::{Area, Reasons, Searches};
pub use self::retry::Attempt;
pub use self::review::{Options, Review, SoFar, judge};
pub use self::reviewed::ReviewedMove;
pub(crate) use self::seeing::{Odds, SHORT_WIN};
pub(crate) use self::theme::Syllabus;
pub use self::theme::{Term, Theme, glossary};
