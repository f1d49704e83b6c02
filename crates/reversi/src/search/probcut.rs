//! Multi-ProbCut: a shallow search stands in for a deep one when it is far outside the window.

use super::tree::Node;
use super::{Halt, Searcher};
use crate::eval::{DISC, TEMPO};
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

/// The weights of [`spread_terms`] that give the standard deviation in discs, as printed by the
/// trainer's `margins` command.
const SPREAD: [f32; 7] = [3.209, -2.948, 1.268, 0.563, 1.375, -0.460, -0.557];

/// The depth of the search that stands in. It keeps the parity, as the side that moves last tends
/// to be overrated.
pub fn shallow_depth(depth: u32) -> u32 {
    if depth <= 3 { 0 } else { depth / 5 * 2 + depth % 2 }
}

#[inline(always)]
fn margin(deviations: f32, empties: u32, shallow: u32, deep: u32) -> i32 {
    let terms = spread_terms(empties, shallow, deep);
    let spread: f32 = terms.iter().zip(SPREAD).map(|(term, weight)| term * weight).sum();
    (deviations * spread.max(1.0) * DISC as f32) as i32
}

impl<K: Kernel> Searcher<'_, K> {
    /// The bound that a null-window search would very likely return, if there is one.
    #[inline(always)]
    pub(super) fn probcut(&mut self, node: &mut Node, alpha: i32) -> Result<Option<i32>, Halt> {
        let (empties, beta) = (node.board.empties(), alpha + 1);
        let deviations = match self.confidence {
            _ if node.depth < empties => 160,
            Confidence::Low => 80,
            Confidence::Medium => 130,
            Confidence::High => 200,
            Confidence::Certain => return Ok(None),
        } as f32
            * 0.01;
        let (estimate, depth) = (self.estimate(node) - TEMPO, shallow_depth(node.depth));
        let plain = margin(
            deviations * if depth == 0 { 1.0 } else { 150.0 * 0.01 },
            empties,
            0,
            node.depth,
        );
        if estimate >= beta + plain || estimate <= alpha - plain {
            return Ok(Some(estimate.clamp(alpha, beta)));
        }
        if depth == 0 {
            return Ok(None);
        }

        let (probe, margin) =
            (Node { depth, ..*node }, margin(deviations, empties, depth, node.depth));
        let (high, low) = (beta + margin, alpha - margin);
        Ok(if estimate >= beta && high < 63 * DISC && self.glance(probe, high - 1, high)? >= high {
            Some(beta)
        } else if estimate <= alpha && low > -63 * DISC && self.glance(probe, low, low + 1)? <= low
        {
            Some(alpha)
        } else {
            None
        })
    }
}
