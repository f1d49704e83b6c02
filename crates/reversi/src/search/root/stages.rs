//! The rounds in which a search deepens.

use crate::search::probcut::Confidence;
use crate::{Limits, Proof};

/// One round of deepening.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stage {
    pub depth: u32,
    pub confidence: Confidence,
}

/// The rounds that lead up to a depth. A solve first searches part of the way, then to the end with
/// less and less pruning: each round orders the next one's moves and guesses its score.
pub(super) fn stages(empties: u32, limits: Limits) -> impl Iterator<Item = Stage> {
    let solves = limits.most_depth() >= empties;
    let last = if solves { empties.saturating_sub(12) } else { limits.most_depth() };
    // Where no limit can cut a round short, every second one is enough.
    let step = if limits.time.is_none() && limits.nodes.is_none() { 2 } else { 1 };
    let partial = (1..empties)
        .filter(move |&depth| depth == 1 || depth <= last && (last - depth) % step == 0)
        .map(|depth| Stage { depth, confidence: Confidence::Low });
    // Each with the fewest empty squares at which it saves more than it costs.
    let selective = [(Confidence::Low, 17), (Confidence::Medium, 20), (Confidence::High, 22)];
    let selective = selective.into_iter().filter(move |&(_, least)| empties >= least);
    // The proof is nine tenths of the work, and seldom changes the score.
    let proves = limits.proof > Proof::Estimate || selective.clone().next().is_none();
    let whole = selective.map(|(confidence, _)| confidence);
    let whole = whole.chain(proves.then_some(Confidence::Certain)).filter(move |_| solves);
    partial.chain(whole.map(move |confidence| Stage { depth: empties, confidence }))
}
