//! A Reversi engine with a built-in evaluation, an exact solver and game records.

mod board;
mod position;
pub mod record;
mod square;

pub use position::{Color, IllegalMove, ParsePositionError, Position};
pub use square::{Move, ParseMoveError, Square, Squares};
