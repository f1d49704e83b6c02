//! A position's moves with their values. Opponents, hints, analysis and review all work from this.

use serde::{Deserialize, Serialize};

/// How much of a score is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Proof {
    /// Nothing: it is the engine's opinion.
    Estimate,
    /// Its sign, which says win, draw or loss.
    Outcome,
    /// All of it: it is the score of perfect play.
    Exact,
}

/// A move and its value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedMove<M> {
    /// The move.
    pub mv: M,
    /// Its value for the side that makes it, in the game's own unit. Above 0 is winning.
    pub score: f32,
    /// How much of the score is certain.
    pub proof: Proof,
    /// The expected play, starting with this move, with passes written out.
    pub line: Vec<M>,
}

/// The result of a search, or what it has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranking<M> {
    /// The best moves, best first. There are none only if the game is over.
    pub moves: Vec<RankedMove<M>>,
    /// How many moves ahead the search looked.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

impl<M> Ranking<M> {
    /// The best move, unless the game is over.
    pub fn best(&self) -> Option<&RankedMove<M>> {
        self.moves.first()
    }

    /// The same ranking, with its moves in another form.
    pub fn map<N>(&self, convert: impl Fn(&M) -> N) -> Ranking<N> {
        let moves = self.moves.iter().map(|ranked| RankedMove {
            mv: convert(&ranked.mv),
            score: ranked.score,
            proof: ranked.proof,
            line: ranked.line.iter().map(&convert).collect(),
        });
        Ranking { moves: moves.collect(), depth: self.depth, nodes: self.nodes }
    }
}
