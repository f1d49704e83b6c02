//! An exact Connect Four solver with a built-in opening book.
//!
//! A score is for the player to move: 0 is a draw, a win is 22 minus the winner's stones at the end
//! of the game, and a loss is the negative of that.
//!
//! ```
//! use parlour_connect_four::{Limits, Position, Proof, Solver};
//!
//! let position: Position = "4455".parse()?;
//! let analysis = Solver::new(64).search(position, Limits::default());
//!
//! // Three in a row with both ends open: the first player wins with the fourth stone.
//! let best = &analysis.moves[0];
//! assert!([3, 6].contains(&best.column));
//! assert_eq!((best.score, best.proof), (18.0, Proof::Exact));
//! # Ok::<(), parlour_connect_four::ParsePositionError>(())
//! ```

mod analysis;
mod bits;
mod book;
mod budget;
mod estimate;
mod position;
mod root;
mod search;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;

pub use analysis::{Analysis, Limits, Proof, RankedMove};
pub use position::{IllegalMove, ParsePositionError, Position};
pub use solver::Solver;
