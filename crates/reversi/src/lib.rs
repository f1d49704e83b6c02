//! A Reversi engine with a built-in evaluation, an exact solver and game records.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use parlour_reversi::{Config, Engine, Limits, Position};
//!
//! let position = Position::START.play("f5".parse()?)?;
//! let mut engine = Engine::new(Config::default());
//! let limits = Limits::default().depth(8).lines(3);
//! let analysis = engine.search(position, limits, &AtomicBool::new(false), &mut |_| {});
//! for ranked in &analysis.moves {
//!     println!("{} is worth {:+.1} disks", ranked.mv, ranked.score);
//! }
//! assert_eq!(analysis.moves.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
pub mod book;
mod engine;
mod eval;
mod isa;
mod limits;
mod memory;
mod position;
pub mod record;
mod search;
mod square;
#[cfg(test)]
mod testing;
#[cfg(feature = "training")]
pub mod training;

pub use analysis::{Analysis, Proof, RankedMove};
pub use engine::{Config, Engine};
pub use isa::InstructionSet;
pub use limits::Limits;
pub use position::{Color, IllegalMove, ParsePositionError, Position};
pub use search::perft::count_lines;
pub use square::{Move, ParseMoveError, Square, Squares};
