//! The exact search: does a position reach a given score?

pub(crate) mod features;
pub(crate) mod isa;
pub(crate) mod memory;
pub(crate) mod node;
pub(crate) mod order;
mod pairing;
pub(crate) mod table;

use crate::bits::{self, win_score};
use crate::budget::{Budget, Spent};
use isa::Isa;
use memory::Memory;
use node::{Children, LANES, Node};
use order::Network;
use table::Bounds;

/// Nearer to the horizon than this, the network costs more than it saves.
pub(crate) const NETWORK_HORIZON: i32 = 11;

pub(crate) struct Search<'a> {
    pub(crate) memory: &'a mut Memory,
    pub(crate) budget: Budget<'a>,
    pub(crate) network: &'a Network,
    pub(crate) isa: Isa,
}

impl Search<'_> {
    /// A bound on the score of `node`, which must have a safe move: a lower bound if it is `target`
    /// or more, and otherwise an upper bound.
    pub(crate) fn test(&mut self, node: &Node, target: i32) -> Result<i32, Spent> {
        self.isa.run(
            #[inline(always)]
            || self.expand(node, target),
        )
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node, target: i32) -> Result<i32, Spent> {
        self.budget.count_node()?;
        let children = Children::of(node, target);
        let mut best = children.floor.into_iter().fold(i64::MIN, i64::max) as i32;
        // A win with the mover's second stone would show in the floors.
        let ceiling = win_score(node.stones + 4).max(0);
        if best >= target {
            return Ok(best);
        } else if ceiling < target {
            return Ok(best.max(ceiling));
        }

        // Every child is looked up before any is searched. Rating them hides the wait for memory.
        let horizon = horizon(node, target);
        let table = self.memory.table(horizon);
        let keys = children.keys(node);
        let mut slots = [0; LANES];
        for (lane, slot) in slots.iter_mut().enumerate().take(bits::COLUMNS) {
            *slot = table.index(keys.get(lane));
            table.prefetch(*slot);
        }
        let ratings = if horizon > NETWORK_HORIZON && node.has_choice() {
            self.network.ratings(node, target, &children)
        } else {
            order::quick_ratings(&children)
        };

        let mut known = [Bounds::UNKNOWN; LANES];
        // A rating with the lane in its low bits, for each move that is still worth searching.
        let mut ranks = [i32::MIN; LANES];
        for lane in Columns(node.moves) {
            known[lane] = self.memory.table(horizon).get(slots[lane], keys.get(lane));
            let Bounds { lower: at_least, upper: at_most } = known[lane].negated();
            if at_least >= target {
                self.memory.history.reward(node, children.cell[lane]);
                return Ok(at_least);
            }
            let rating = ratings[lane] + self.memory.history.bonus(node, children.cell[lane]);
            ranks[lane] = if at_most < target { i32::MIN } else { rating & !7 | lane as i32 };
            best = if at_most < target { best.max(at_most) } else { best };
        }

        while let rank = ranks.into_iter().fold(i32::MIN, i32::max)
            && rank != i32::MIN
        {
            let lane = rank as usize % LANES;
            ranks[lane] = i32::MIN;
            let before = self.budget.nodes();
            let score = -self.test(&children.node(node, lane), 1 - target)?;
            let bounds = if score >= target {
                Bounds { upper: -score, ..known[lane] }
            } else {
                Bounds { lower: -score, ..known[lane] }
            };
            self.memory.table(horizon).put(keys.get(lane), bounds, self.budget.nodes() - before);
            if score >= target {
                self.memory.history.reward(node, children.cell[lane]);
                return Ok(score);
            }
            best = best.max(score);
        }
        Ok(best)
    }
}

/// About how many moves ahead it is settled whether `node` reaches `target`.
#[inline(always)]
pub(crate) fn horizon(node: &Node, target: i32) -> i32 {
    44 - 2 * target.max(1 - target) - node.stones
}

/// The columns of a set of moves, counted from 0, which are also their lanes.
pub(crate) struct Columns(pub(crate) u64);

impl Iterator for Columns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let cell = std::num::NonZero::new(self.0)?;
        self.0 &= self.0.wrapping_sub(1);
        Some(cell.trailing_zeros() as usize / 8)
    }
}
