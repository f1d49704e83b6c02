//! A Reversi engine with a built-in evaluation and an exact solver.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use parlour_reversi::{Config, Engine, Limits, Position};
//!
//! let position = Position::START.play("f5".parse()?)?;
//! let mut engine = Engine::new(Config::default());
//! let limits = Limits::default().depth(8).lines(3);
//! let ranking = engine.search(position, limits, &AtomicBool::new(false), &mut |_| {});
//! for ranked in &ranking.moves {
//!     println!("{} is worth {:+.1} disks", ranked.mv, ranked.score);
//! }
//! assert_eq!(ranking.moves.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
pub mod book;
mod engine;
mod eval;
mod isa;
mod memory;
mod position;
mod search;
mod square;
#[cfg(test)]
mod testing;
#[cfg(feature = "training")]
pub mod training;

pub use engine::{Config, Engine};
pub use isa::InstructionSet;
pub use parlour_search::{Limits, Proof, RankedMove, Ranking, Stop};
pub use position::{Color, IllegalMove, ParsePositionError, Position};
pub use search::perft::count_lines;
pub use square::{Move, ParseMoveError, Square, Squares};
