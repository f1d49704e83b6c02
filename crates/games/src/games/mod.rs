//! One folder for each game, which holds all that is particular to it.

pub(crate) mod connect_four;
pub(crate) mod nim;
pub mod reversi;
pub(crate) mod tictactoe;
