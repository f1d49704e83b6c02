//! Where the search meets the evaluation: at its horizon, and one move before it.

use arrayvec::ArrayVec;

use super::Searcher;
use super::children::MAX_MOVES;
use super::probcut::may_favour;
use super::table::Key;
use super::tree::Node;
use crate::Squares;
use crate::board::Board;
use crate::eval::DISK;
use crate::isa::{Kernel, vectorized};

/// The most boards that are evaluated together.
pub(super) const GROUP: usize = 8;

/// One more move seldom changes the network's value by this much.
const MOVE_MARGIN: i32 = 9 * DISK / 2;
/// A move is seldom this much better than the policy expects.
const POLICY_MARGIN: i32 = 6 * DISK;

impl<K: Kernel> Searcher<'_, K> {
    /// The network's values of up to [`GROUP`] boards with the same number of empty squares.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, boards: &[Board]) -> [i32; GROUP] {
        self.nodes += boards.len() as u64;
        let (mut values, mut unknown) = ([0; GROUP], ArrayVec::<Board, GROUP>::new());
        let mut places = ArrayVec::<(usize, Key), GROUP>::new();
        for (place, &board) in boards.iter().enumerate() {
            let key = Key::of(board);
            if let Some(value) = self.memo.get(key) {
                values[place] = value;
            } else {
                unknown.push(board);
                places.push((place, key));
            }
        }
        if !unknown.is_empty() {
            let (kernel, network, unknown) = (self.kernel, self.network, &unknown[..]);
            let found: [i32; GROUP] = vectorized!(kernel, { network.evaluate(kernel, unknown) });
            for (&(place, key), value) in places.iter().zip(found) {
                self.memo.put(key, value);
                values[place] = value;
            }
        }
        values
    }

    #[inline(always)]
    pub(super) fn estimate(&mut self, node: &mut Node) -> i32 {
        *node.estimate.get_or_insert_with(|| self.evaluate(&[node.board])[0])
    }

    /// One move from the horizon, where the table would cost more than it saves.
    #[inline(always)]
    pub(super) fn search_last_move(
        &mut self,
        node: Node,
        moves: u64,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let Node { board, estimate, .. } = node;
        if let Some(estimate) = estimate
            && beta == alpha + 1
            && (estimate >= beta + MOVE_MARGIN || estimate <= alpha - MOVE_MARGIN)
            && may_favour(board, estimate >= beta)
        {
            return estimate.clamp(alpha, beta);
        }
        let losses = self.network.policy.judge(self.kernel, board, moves);
        let mut best = -self.evaluate(&[self.kernel.play(board, losses.best)])[0];
        if best >= beta {
            return best;
        }

        let mut rest = moves ^ losses.best.bit();
        if may_favour(board, false) {
            let level = estimate.map_or(best, |estimate| (3 * estimate + best) / 4);
            rest = losses.under(rest, level + POLICY_MARGIN - alpha.max(best));
        }
        let mut boards = ArrayVec::<Board, MAX_MOVES>::new();
        for square in Squares(rest) {
            boards.push(self.kernel.play(board, square));
        }
        for boards in boards.chunks(GROUP) {
            let values = self.evaluate(boards);
            best = values[..boards.len()].iter().fold(best, |best, value| best.max(-value));
        }
        best
    }
}
