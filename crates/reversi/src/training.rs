//! What the trainer needs from inside the engine. It is not part of the stable API.

use std::sync::Arc;

use crate::board::Board;
pub use crate::eval::patterns::{FEATURES, FIRST_ROW, ROWS, Rows, VIEWS};
use crate::eval::{DISK, TEMPO};
pub use crate::eval::{HIDDEN, Head, Network, PHASES, VALUE_BYTES, WIDTH, phase, policy};
use crate::isa::{Kernel, Portable, vectorized, with_kernel};
pub use crate::search::probcut::{shallow_depth, spread_terms};
use crate::{Config, Engine, InstructionSet, Position, Square, Squares};

/// The length of the policy's part of a file of weights.
pub const POLICY_BYTES: usize =
    FIRST_ROW[policy::FEATURES] * policy::WIDTH + policy::PHASES * size_of::<policy::Head>();

/// An engine with other weights than the built-in ones.
pub fn engine(config: Config, network: Arc<Network>) -> Engine {
    Engine::with_network(config, network)
}

/// The network's value of a position in disks, as it is fitted.
pub fn evaluate(network: &Network, position: Position) -> f32 {
    estimate(network, position) - TEMPO as f32 / DISK as f32
}

/// The same as the search takes it, with a bonus for having the move.
pub fn estimate(network: &Network, position: Position) -> f32 {
    network.evaluate::<1>(Portable, &[position.board])[0] as f32 / DISK as f32
}

/// The rows of the network's table that the mover's and the opponent's disks pick.
pub fn rows(set: InstructionSet, own: u64, other: u64) -> Rows {
    let board = Board { own, other };
    with_kernel!(set, |kernel| vectorized!(kernel, {
        kernel.rows(board, kernel.moves(board), kernel.moves(board.pass()))
    }))
}

/// Each legal move, and the network's value of it in disks.
pub fn moves(set: InstructionSet, network: &Network, own: u64, other: u64) -> Vec<(Square, f32)> {
    let board = Board { own, other };
    with_kernel!(set, |kernel| vectorized!(kernel, {
        let mut moves = Vec::new();
        for square in Squares(kernel.moves(board)) {
            let [score] = network.evaluate(kernel, &[kernel.play(board, square)]);
            moves.push((square, (TEMPO - score) as f32 / DISK as f32));
        }
        moves
    }))
}

/// The move that the policy likes best. There must be one.
pub fn choice(network: &Network, position: Position) -> Square {
    network.policy.judge(Portable, position.board, position.moves().0).best
}
