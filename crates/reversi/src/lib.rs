//! A Reversi engine with a built-in evaluation, an exact solver and game records.

mod analysis;
mod board;
mod engine;
mod limits;
mod position;
pub mod record;
mod square;

pub use analysis::{Analysis, Proof, RankedMove};
pub use engine::{Config, Engine};
pub use limits::Limits;
pub use position::{Color, IllegalMove, ParsePositionError, Position};
pub use square::{Move, ParseMoveError, Square, Squares};
