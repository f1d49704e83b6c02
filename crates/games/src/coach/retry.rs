//! Another try at a move that was reviewed.

use serde::{Deserialize, Serialize};

use super::scoring::Scorer;
use super::{Grade, ReviewedMove};
use crate::{Move, Proof, Prose, RankedMove, Resources, Stop};

/// The verdict on a move that was tried in place of a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Whether it is about as good as the best.
    pub accepted: bool,
    /// The move, its value, and the best play after it.
    pub tried: RankedMove,
    /// As much of that line as the verdict speaks of.
    pub shown: Vec<Move>,
    /// The verdict in sentences. Unless the move is accepted, they don't name the best one.
    pub text: Prose,
}

impl ReviewedMove {
    /// Judges another move in this one's place, by a like search, which may take a second. There
    /// is no verdict if the move is illegal or `stop` is set.
    pub fn retry(&self, mv: &Move, stop: &dyn Stop) -> Option<Attempt> {
        let known = [&self.best, &self.played].into_iter().find(|known| known.mv == *mv);
        // Without the table that the review had built up, the same proof takes more work.
        let nodes = self.limits.nodes.filter(|_| self.best.proof > Proof::Estimate);
        let limits = nodes.map_or(self.limits, |nodes| self.limits.nodes(3 * nodes));
        let tried = match known {
            Some(known) => known.clone(),
            None => {
                Scorer::new(Resources::default(), false, stop).score(&self.before, mv, limits)?
            }
        };
        let other = Self::new(self.before.clone(), tried, self.best.clone(), self.exact);
        let is_close =
            other.grade < self.grade && self.scale().is_about_as_good(&other.played, &self.best);
        let accepted = (other.grade == Grade::Best || is_close) && !other.is_in_doubt();
        let worth = other.worth_clause();
        let text = if other.is_in_doubt() {
            "That is too hard to solve quickly, but another move is proven to be good.".into()
        } else if !accepted {
            other.fault()
        } else if other.loss == 0.0 && other.played.proof >= self.best.proof {
            format!("{worth}: no move is better.").into()
        } else {
            Prose::from(worth) + ": about as good as the best. " + self.answer()
        };
        Some(Attempt { accepted, shown: other.lines()[0].into(), tried: other.played, text })
    }
}
