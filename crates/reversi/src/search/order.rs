//! The order in which the tree search tries moves.

use arrayvec::ArrayVec;

use super::batch::{Batch, Child, MAX_MOVES, odd_quarters};
use super::table::Key;
use super::tree::{GROUP, Node};
use super::{Halt, INFINITY, Searcher};
use crate::Square;
use crate::board::Board;
use crate::eval::{DISK, TEMPO};
use crate::isa::Kernel;

/// A move that waits to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub square: Square,
    pub node: Node,
    /// The lowest goes first.
    pub cost: i32,
}

pub(super) type Candidates = ArrayVec<Candidate, MAX_MOVES>;

/// Takes out the cheapest. Most lists are dropped after one move, so sorting wouldn't pay.
#[inline(always)]
pub(super) fn take_cheapest(candidates: &mut Candidates) -> Option<Candidate> {
    let ranks = candidates.iter().zip(0..).map(|(candidate, place)| candidate.cost << 6 | place);
    ranks.min().map(|rank| candidates.swap_remove(rank as usize % 64))
}

/// In a solve, a move that costs this much more than the cheapest is seldom tried, and so isn't
/// worth the network's time. It is two more replies.
const LONG_SHOT: i32 = 32;

/// Whether the order matters too little to repay the network: in a solve, where it seems that no
/// move will do, and so all will be searched, or that any will.
#[inline(always)]
fn is_foregone(node: Node, alpha: i32) -> bool {
    let doubt = node.depth as i32 * DISK;
    let lead = node.estimate.map(|estimate| estimate - TEMPO - alpha);
    lead.is_some_and(|lead| lead < 14 * DISK - doubt || lead > 8 * DISK + doubt)
}

impl<K: Kernel> Searcher<'_, K> {
    /// Lists these moves of a node. The best has a high value, and leaves few replies.
    #[inline(always)]
    pub(super) fn order(
        &mut self,
        node: Node,
        moves: u64,
        alpha: i32,
        candidates: &mut Candidates,
    ) -> Result<(), Halt> {
        let to_end = node.reaches_end();
        let odd = if to_end { odd_quarters(node.board.empty()) } else { 0 };
        let mut batch = Batch::<MAX_MOVES>::new();
        let children = batch.fill(self.kernel, node.board, moves, odd);
        // A large node repays a search of each move. In a solve, the size of the proof counts most.
        let (depth, weight) = match to_end {
            true => (node.depth.saturating_sub(17) * 2 / 5, 6),
            false => (node.depth.saturating_sub(8) / 3, 2),
        };
        let mut least = i32::MAX;
        for place in 0..children.len() {
            let Child { square, board, cost, .. } = children.get(place);
            if node.depth > 2 {
                self.table.prefetch(Key::of(board));
            }
            let node = Node::new(board, node.depth - 1);
            candidates.push(Candidate { square, node, cost: cost * weight });
            least = least.min(cost);
        }
        if to_end && is_foregone(node, alpha) {
            return Ok(());
        }

        let bar = if to_end && depth == 0 { (least + LONG_SHOT) * weight } else { i32::MAX };
        let mut boards = ArrayVec::<Board, MAX_MOVES>::new();
        boards.extend(candidates.iter().filter(|it| it.cost <= bar).map(|it| it.node.board));
        if boards.len() == 1 {
            return Ok(());
        }
        let mut likely = candidates.iter_mut().filter(|it| it.cost <= bar);
        for boards in boards.chunks(GROUP) {
            for (&estimate, candidate) in self.evaluate(boards).iter().zip(&mut likely) {
                candidate.node.estimate = Some(estimate);
            }
        }

        // Far from the window, the order of two moves no longer matters.
        let floor = (-alpha - 12 * DISK).max(-INFINITY);
        let ceiling = (-alpha + 8 * DISK).min(INFINITY);
        for Candidate { node, cost, .. } in candidates {
            let value = match depth {
                // A long shot is taken to fall a little short.
                0 => node.estimate.unwrap_or(-alpha + 2 * DISK),
                _ => self.probe(Node { depth, ..*node }, floor, ceiling)?,
            };
            // Once a cut is nearly sure, more value is worth little.
            let surplus = (-alpha - value - 6 * DISK).max(0);
            *cost += value + surplus * 5 / 8;
        }
        Ok(())
    }
}
