//! Move counts, which check and time the move generator.

use crate::board::Board;
use crate::isa::{Disks, Kernel, vectorized, with_kernel};
use crate::{InstructionSet, Position, Squares};

/// Counts the lines of `depth` moves. A pass is a move, and a game that ends sooner is one line.
///
/// ```
/// use parlour_reversi::{InstructionSet, Position, count_lines};
///
/// assert_eq!(count_lines(Position::START, 5, InstructionSet::default()), 1396);
/// ```
pub fn count_lines(position: Position, depth: u32, set: InstructionSet) -> u64 {
    with_kernel!(set, |kernel| count(kernel, position.board, position.board.moves(), depth))
}

fn count(kernel: impl Kernel, board: Board, moves: u64, depth: u32) -> u64 {
    vectorized!(kernel, {
        if depth == 0 {
            return 1;
        }
        if moves == 0 {
            let replies = kernel.moves(board.pass());
            return if replies == 0 { 1 } else { count(kernel, board.pass(), replies, depth - 1) };
        }
        let (parent, mut lines) = (kernel.hold(board), 0);
        for square in Squares(moves) {
            let child = parent.play(square, Disks::flips(parent, square));
            let replies = Disks::reach(child) & (board.empty() ^ square.bit());
            lines += match depth {
                // The last moves are only counted. With none, the line ends or passes: one either way.
                2 => replies.count_ones().max(1).into(),
                _ => count(kernel, child.bits(), replies, depth - 1),
            };
        }
        lines
    })
}
