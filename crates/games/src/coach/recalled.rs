//! A reviewed move, made again from what was stored of it.

use super::ReviewedMove;
use crate::{Move, Proof, RankedMove, State};

impl ReviewedMove {
    /// The move that has these values, with no search. Each is a score, its proof, and a line from
    /// `before`. There is none if a line is empty or illegal.
    pub fn recalled(
        before: &State,
        played: (f32, Proof, Vec<Move>),
        best: (f32, Proof, Vec<Move>),
    ) -> Option<Self> {
        let ranked = |(score, proof, line): (f32, Proof, Vec<Move>)| {
            line.iter().try_fold(before.clone(), |state, mv| state.play(mv)).ok()?;
            Some(RankedMove { mv: line.first()?.clone(), score, proof, line })
        };
        let (played, best) = (ranked(played)?, ranked(best)?);
        let searches = before.play(&played.mv).ok()?.erased().searches(false);
        let solving = searches.solving.filter(|_| played.proof > Proof::Estimate);
        let (limits, is_solved) =
            (solving.unwrap_or(searches.estimating), best.proof == Proof::Exact);
        let mut it = Self::new(before.clone(), played, best, is_solved);
        it.limits = limits;
        Some(it)
    }
}
