//! Move counts, which check and time the move generator.

use crate::board::Board;
use crate::isa::{Kernel, Lanes, vectorized, with_kernel};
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
        let mut lines = 0;
        if depth == 2 {
            // The last two moves are made side by side, and the very last only counted.
            let mut left = moves;
            while left != 0 {
                let bits = kernel.take_bits(&mut left);
                let parent = Board { own: bits.splat(board.own), other: bits.splat(board.other) };
                let replies = parent.after(bits, parent.flips_by_shifts(bits)).moves();
                // With no reply, the line ends or passes: one line either way.
                let none = bits.splat(1) ^ bits.splat(1).if_overlap(replies, replies);
                let mut counts = [0; 8];
                (replies.count() + none).if_overlap(bits, bits).store(&mut counts);
                lines += counts.iter().sum::<u64>();
            }
        } else {
            for square in Squares(moves) {
                let child = kernel.play(board, square);
                lines += count(kernel, child, kernel.moves(child), depth - 1);
            }
        }
        lines
    })
}
