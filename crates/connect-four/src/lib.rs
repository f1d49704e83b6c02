//! An exact Connect Four solver with a built-in opening book.
//!
//! A score is for the player to move: 0 is a draw, a win is 22 minus the winner's stones at the end
//! of the game, and a loss is the negative of that. A move is a column, from 1 to 7. An estimate
//! lies between -1 and 1, unless its search was cut short. A depth above 12 solves the position,
//! since that is then quicker, and any less leaves the book shut.
//!
//! ```
//! use parlour_connect_four::{Limits, Position, Proof, Solver};
//!
//! let position: Position = "4455".parse()?;
//! let ranking = Solver::new(64).search(position, Limits::default());
//!
//! // Three in a row with both ends open: the first player wins with the fourth stone.
//! let best = &ranking.moves[0];
//! assert!([3, 6].contains(&best.mv));
//! assert_eq!((best.score, best.proof), (18.0, Proof::Exact));
//! # Ok::<(), parlour_connect_four::ParsePositionError>(())
//! ```

mod bits;
mod book;
mod budget;
mod estimate;
mod position;
mod root;
mod search;
mod sight;
mod solver;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;

pub use parlour_search::{Limits, Proof, RankedMove, Ranking};
pub use position::{IllegalMove, ParsePositionError, Position};
pub use sight::{Direction, Line, Sight};
pub use solver::Solver;
