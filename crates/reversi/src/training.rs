//! What the trainer needs from inside the engine. It is not part of the stable API.

use std::sync::Arc;

use crate::board::Board;
pub use crate::eval::patterns::{FEATURES, FIRST_ROW, ROWS, Rows, TURNS};
use crate::eval::{DISK, TEMPO};
pub use crate::eval::{HIDDEN, INPUTS, Network, PHASES, WIDTH, phase};
use crate::isa::{Kernel, Portable, vectorized, with_kernel};
pub use crate::search::probcut::{shallow_depth, spread_terms};
use crate::{Config, Engine, InstructionSet, Position};

/// An engine with other weights than the built-in ones.
pub fn engine(config: Config, network: Arc<Network>) -> Engine {
    Engine::with_network(config, network)
}

/// The network's value of a position in disks, with no search.
pub fn evaluate(network: &Network, position: Position) -> f32 {
    let [score] = network.evaluate(Portable, &[position.board]);
    (score - TEMPO) as f32 / DISK as f32
}

/// The rows of the network's table that the mover's and the opponent's disks pick.
pub fn rows(set: InstructionSet, own: u64, other: u64) -> Rows {
    let board = Board { own, other };
    with_kernel!(set, |kernel| vectorized!(kernel, {
        kernel.rows(board, kernel.moves(board), kernel.moves(board.pass()))
    }))
}
