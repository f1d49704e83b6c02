//! Examples for the ordering network: what each move costs to prove, at nodes that a search meets.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Rng;
use crate::Position;
use crate::budget::{Budget, Spent};
use crate::root::{Goal, Root};
use crate::search::isa::Isa;
use crate::search::memory::Memory;
use crate::search::node::{Children, LANES, Node};
use crate::search::order::Network;
use crate::search::{Columns, NETWORK_HORIZON, Search, horizon};

/// A move that costs this many times the cheapest is no better than one that fails.
pub(super) const HOPELESS: u64 = 6;
/// Nodes with a cheaper proof teach nothing that matters.
const TRIVIAL: u64 = 8;

/// A node that reaches `target`.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub(super) node: Node,
    pub(super) target: i32,
    /// The nodes that each column's proof took; none if it failed or was hopeless.
    pub(super) costs: [Option<u32>; LANES],
}

pub(super) struct Labeller<'a> {
    network: &'a Network,
    memory: Memory,
    rng: &'a mut Rng,
    /// Positions that take more nodes to solve are passed over.
    hardest: u64,
    nodes: u64,
    examples: Vec<Example>,
}

/// Labels random positions, and parts of their proofs, until about `nodes` have been searched.
pub(super) fn examples(network: &Network, nodes: u64, rng: &mut Rng) -> Vec<Example> {
    let memory = Memory::new(64 << 20);
    let mut labeller =
        Labeller { network, memory, rng, hardest: nodes / 2500, nodes: 0, examples: Vec::new() };
    while labeller.nodes < nodes {
        labeller.label_random_position();
    }
    labeller.examples
}

fn solve(search: &mut Search, position: Position) -> Result<i32, Spent> {
    let mut root = Root::new(position, false);
    while root.step(search, 1, Goal::Score)? {}
    Ok(root.ranking()[0].score as i32)
}

impl Labeller<'_> {
    fn search<T>(&mut self, most_nodes: u64, job: impl FnOnce(&mut Search) -> T) -> (T, u64) {
        self.memory.clear();
        let budget = Budget::new(most_nodes, None, None);
        let search = &mut Search {
            memory: &mut self.memory,
            budget,
            network: self.network,
            isa: Isa::fastest(),
        };
        let result = job(search);
        self.nodes += search.budget.nodes();
        (result, search.budget.nodes())
    }

    fn label_random_position(&mut self) {
        let mut position = Position::default();
        for _ in 0..self.rng.random_range(6..20) {
            let node = Node::new(position);
            // The better of two columns gives the crowded centre that real games have.
            let choices = [(); 2].map(|()| Columns(node.moves).choose(self.rng));
            let choices = choices.into_iter().flatten().take(self.rng.random_range(1..=2));
            let Some(lane) = choices.min_by_key(|lane| lane.abs_diff(3)) else { return };
            position = position.with(node.moves & crate::bits::column(lane));
        }
        let node = Node::new(position);
        if node.moves != 0
            && let (Ok(score), _) = self.search(self.hardest, |search| solve(search, position))
        {
            let slack = [0, 0, 0, 1, 3][self.rng.random_range(0..5)];
            self.label(&node, score - slack, self.hardest);
            self.label_replies(&node, score + 1 + slack, self.hardest);
        }
    }

    /// Tries each move of a node that reaches `target`, and goes on down the cheapest.
    fn label(&mut self, node: &Node, target: i32, most_nodes: u64) {
        let children = Children::of(node, target);
        if horizon(node, target) <= NETWORK_HORIZON
            || children.floor.iter().any(|&floor| floor >= i64::from(target))
        {
            return;
        }
        let mut lanes: Vec<_> = Columns(node.moves).collect();
        let ratings = self.network.ratings(node, target, &children);
        lanes.sort_by_key(|&lane| -ratings[lane]);

        let mut costs = [None; LANES];
        let mut limit = most_nodes;
        for &lane in &lanes {
            let child = children.node(node, lane);
            if let (Ok(score), nodes) = self.search(limit, |search| search.test(&child, 1 - target))
                && -score >= target
            {
                costs[lane] = Some(nodes as u32);
                limit = limit.min(nodes * HOPELESS);
            }
        }
        let proven = lanes.iter().filter_map(|&lane| Some((u64::from(costs[lane]?), lane)));
        let Some((cheapest, lane)) = proven.min() else { return };
        if cheapest > TRIVIAL {
            // Small proofs are many, and would crowd out the large ones.
            if lanes.len() > 1 && self.rng.random_range(0..100) < cheapest {
                self.examples.push(Example { node: *node, target, costs });
            }
            self.label_replies(&children.node(node, lane), 1 - target, cheapest * HOPELESS);
        }
    }

    /// Labels some children of a node that falls short of `target`.
    fn label_replies(&mut self, node: &Node, target: i32, most_nodes: u64) {
        let children = Children::of(node, target);
        let mut lanes: Vec<_> =
            Columns(node.moves).filter(|&lane| children.replies[lane] != 0).collect();
        for _ in 0..lanes.len().min(3) {
            let lane = lanes.swap_remove(self.rng.random_range(0..lanes.len()));
            self.label(&children.node(node, lane), 1 - target, most_nodes);
        }
    }
}
