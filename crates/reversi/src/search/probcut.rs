//! Multi-ProbCut: a shallow search stands in for a deep one when it is far outside the window.

use super::tree::Node;
use super::{Halt, Searcher};
use crate::board::Board;
use crate::eval::DISK;
use crate::isa::Kernel;

/// How sure a search must be before it prunes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confidence {
    Low,
    Medium,
    High,
    /// It never prunes.
    Certain,
}

/// The terms of the linear model of how far two searches of one position differ.
pub fn spread_terms(empties: u32, shallow: u32, deep: u32) -> [f32; 7] {
    let (phase, root) = (empties as f32 / 30.0, (shallow as f32).sqrt());
    let gap = (deep as f32).sqrt() - root;
    [1.0, phase, phase * phase, root, gap, phase * root, phase * gap]
}

/// The weights of [`spread_terms`] that give the standard deviation in disks, as printed by the
/// trainer's `margins` command.
const SPREAD: [f32; 7] = [3.755, -2.754, 1.168, 0.185, 0.915, -0.391, -0.510];

/// The depth of the search that stands in. It keeps the parity, as the side that moves last tends
/// to be overrated.
pub fn shallow_depth(depth: u32) -> u32 {
    if depth <= 3 { 0 } else { (depth - 1) / 5 * 2 + depth % 2 }
}

/// So many standard deviations of the difference between a search of a node and a shallower one.
#[inline(always)]
fn margin(deviations: f32, node: Node, shallow: u32) -> i32 {
    let terms = spread_terms(node.board.empties(), shallow, node.depth);
    let spread: f32 = terms.iter().zip(SPREAD).map(|(term, weight)| term * weight).sum();
    (deviations * spread.max(1.0) * DISK as f32) as i32
}

/// The network likes a side to have few disks, and can't tell when it is about to lose them all. So
/// nothing is pruned in favour of a side with this many or fewer.
const FEW_DISKS: u32 = 6;

/// Whether the network may be believed that the mover, or else the opponent, stands well.
#[inline(always)]
pub(super) fn may_favour(board: Board, mover: bool) -> bool {
    (if mover { board.own } else { board.other }).count_ones() > FEW_DISKS
}

/// How many times further than usual values stray, where the game is as lopsided as this.
#[inline(always)]
fn unrest(alpha: i32) -> f32 {
    1.0 + 0.03 * (alpha.abs() - 12 * DISK).max(0) as f32 / DISK as f32
}

impl<K: Kernel> Searcher<'_, K> {
    /// The bound that a null-window search would very likely return, if there is one.
    #[inline(always)]
    pub(super) fn probcut(&mut self, node: &mut Node, alpha: i32) -> Result<Option<i32>, Halt> {
        let deviations = match self.confidence {
            _ if !node.reaches_end() => 1.65 * unrest(alpha),
            Confidence::Low => 0.9,
            Confidence::Medium => 1.3,
            Confidence::High => 2.0,
            Confidence::Certain => return Ok(None),
        };
        let (beta, depth) = (alpha + 1, shallow_depth(node.depth));

        let estimate = self.estimate(node);
        if !may_favour(node.board, estimate >= beta) {
            return Ok(None);
        }

        // Where a search could stand in, the network alone must be surer.
        let sure = margin(if depth == 0 { deviations } else { 1.7 * deviations }, *node, 0);
        if estimate >= beta + sure || estimate <= alpha - sure {
            return Ok(Some(estimate.clamp(alpha, beta)));
        }
        if depth == 0 {
            return Ok(None);
        }

        // Only the side of the window that the network leans to is worth a search.
        let (high, margin) = (estimate >= beta, margin(deviations, *node, depth));
        let bar = if high { alpha + margin } else { alpha - margin };
        if bar.abs() >= 63 * DISK {
            return Ok(None);
        }
        let above = self.probe(Node { depth, ..*node }, bar, bar + 1)? > bar;
        Ok((above == high).then_some(estimate.clamp(alpha, beta)))
    }
}
