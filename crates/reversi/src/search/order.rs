//! Which moves the tree search tries, and in what order.

use arrayvec::ArrayVec;

use super::children::{Children, MAX_MOVES, odd_quarters};
use super::horizon::GROUP;
use super::probcut::may_favour;
use super::table::Key;
use super::tree::Node;
use super::{Halt, INFINITY, Searcher};
use crate::board::Board;
use crate::eval::DISK;
use crate::isa::Kernel;
use crate::{Square, Squares};

/// A move that waits to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub square: Square,
    pub node: Node,
    /// The lowest goes first.
    pub cost: i32,
    /// What the policy expects it to lose.
    pub loss: i32,
}

pub(super) type Candidates = ArrayVec<Candidate, MAX_MOVES>;

/// Takes out the cheapest. Most lists are dropped after one move, so sorting wouldn't pay.
#[inline(always)]
pub(super) fn take_cheapest(candidates: &mut Candidates) -> Option<Candidate> {
    let ranks = candidates.iter().zip(0..).map(|(candidate, place)| candidate.cost << 6 | place);
    ranks.min().map(|rank| candidates.swap_remove(rank as usize % 64))
}

/// In a solve, a node with this many empty squares or fewer doesn't repay evaluating its moves.
const SMALL: u32 = 13;

/// Whether the order matters too little to repay the networks: in a solve, where it seems that no
/// move will do, and so all will be searched, or that any will.
#[inline(always)]
fn is_foregone(node: Node, alpha: i32) -> bool {
    let doubt = node.depth as i32 * DISK;
    let lead = node.estimate.map(|estimate| estimate - alpha);
    lead.is_some_and(|lead| lead < 13 * DISK - doubt || lead > 11 * DISK + doubt)
}

/// A move that the policy expects to lose this much or more won't reach `alpha`, and is pruned. The
/// policy's own choice never is.
#[inline(always)]
fn hopeless(node: Node, alpha: i32) -> i32 {
    let margin = (node.depth as i32 + 1) * 3 * DISK / 2;
    match node.estimate.filter(|_| may_favour(node.board, false)) {
        Some(estimate) => (estimate + margin - alpha).max(1),
        None => i32::MAX,
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Lists those of a node's moves that are `left` and have a chance, for a search that stops short
    /// of the end. The best has the highest value.
    #[inline(always)]
    pub(super) fn order_by_value(
        &mut self,
        node: Node,
        (moves, left): (u64, u64),
        alpha: i32,
        candidates: &mut Candidates,
    ) -> Result<(), Halt> {
        let losses = self.network.policy.judge(self.kernel, node.board, moves);
        for square in Squares(losses.under(left, hopeless(node, alpha))) {
            let (loss, board) = (losses.of(square), self.kernel.play(node.board, square));
            if node.depth > 2 {
                self.table.prefetch(Key::of(board));
            }
            let node = Node::new(board, node.depth - 1);
            candidates.push(Candidate { square, node, cost: loss, loss });
        }

        // The likeliest moves get a closer look, and a large node repays a search of each.
        self.evaluate_below(candidates, node.depth as i32 * DISK * 7 / 8);
        let mut least = INFINITY;
        for candidate in candidates.iter_mut() {
            let look = node.depth.saturating_sub(8) / 3;
            if let Some(value) = self.look(candidate.node, look, alpha)? {
                candidate.cost = (3 * value + candidate.loss) / 4;
                least = least.min(candidate.cost);
            }
        }
        for candidate in candidates.iter_mut().filter(|it| it.node.estimate.is_some()) {
            candidate.cost -= least;
        }
        Ok(())
    }

    /// Likewise for a search to the end, where the best move has a small proof: it is good enough,
    /// and leaves few replies.
    #[inline(always)]
    pub(super) fn order_for_proof(
        &mut self,
        node: Node,
        (moves, left): (u64, u64),
        alpha: i32,
        candidates: &mut Candidates,
    ) -> Result<(), Halt> {
        let mut children = Children::<MAX_MOVES>::new();
        children.fill(self.kernel, node.board, left, odd_quarters(node.board.empty()));
        for child in children.all() {
            self.table.prefetch(Key::of(child.board));
            let (node, cost) = (Node::new(child.board, node.depth - 1), 6 * i32::from(child.cost));
            candidates.push(Candidate { square: child.square, node, cost, loss: 0 });
        }
        if candidates.len() == 1 || is_foregone(node, alpha) {
            return Ok(());
        }

        let losses = self.network.policy.judge(self.kernel, node.board, moves);
        for candidate in candidates.iter_mut() {
            candidate.loss = losses.of(candidate.square);
            candidate.cost += candidate.loss * 3 / 4;
        }
        if node.depth <= SMALL {
            return Ok(());
        }

        let least = candidates.iter().fold(i32::MAX, |least, candidate| least.min(candidate.cost));
        // A move that costs much more than the cheapest is seldom tried, and so gets no closer look.
        self.evaluate_below(candidates, least + (node.depth as i32 - 8) * 3 * DISK / 4);
        for candidate in candidates {
            let value = self.look(candidate.node, node.depth.saturating_sub(18) / 3, alpha)?;
            candidate.cost += value.map_or(2 * INFINITY, |value| {
                // Once a cut is nearly sure, more value is worth little.
                let surplus = (-alpha - value - 6 * DISK).max(0);
                value + surplus * 5 / 8 - candidate.loss / 4
            });
        }
        Ok(())
    }

    /// Gives an estimate to each move that costs less than `bar`, unless it has no rival.
    #[inline(always)]
    fn evaluate_below(&mut self, candidates: &mut Candidates, bar: i32) {
        let mut boards = ArrayVec::<Board, MAX_MOVES>::new();
        boards.extend(candidates.iter().filter(|it| it.cost < bar).map(|it| it.node.board));
        if boards.len() > 1 {
            let mut likely = candidates.iter_mut().filter(|it| it.cost < bar);
            for boards in boards.chunks(GROUP) {
                for (&estimate, candidate) in self.evaluate(boards).iter().zip(&mut likely) {
                    candidate.node.estimate = Some(estimate);
                }
            }
        }
    }

    /// The value of a move that has an estimate, for the opponent, by a search this deep.
    #[inline(always)]
    fn look(&mut self, child: Node, depth: u32, alpha: i32) -> Result<Option<i32>, Halt> {
        if depth == 0 || child.estimate.is_none() {
            return Ok(child.estimate);
        }
        // Far from the window, the order of two moves no longer matters.
        let floor = (-alpha - 12 * DISK).max(-INFINITY);
        let ceiling = (-alpha + 8 * DISK).min(INFINITY);
        self.probe(Node { depth, ..child }, floor, ceiling).map(Some)
    }
}
