//! The one mechanism that makes a level err.

use rand::RngExt;

use crate::interface::random::Random;
use crate::opponents::strategy::Strategy;
use crate::{Limits, RankedMove, Ranking};

/// One row of a game's table of levels.
///
/// A level ranks the moves as far as it can see, misjudges each a little, and plays the one that
/// then seems best. So it errs as people do: often between moves that are close, seldom by much,
/// and towards moves that look good. All amounts are in the unit of the game's scores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    limits: Limits,
    noise: f32,
    temptation: f32,
    opening_moves: usize,
    opening_noise: f32,
}

impl Skill {
    /// A level that searches within `limits` and plays the best move that it finds. Below level
    /// 10, they must limit work and not time. One that errs chooses among their `lines`.
    pub(crate) const fn new(limits: Limits) -> Self {
        Self { limits, noise: 0.0, temptation: 0.0, opening_moves: 0, opening_noise: 0.0 }
    }

    /// A move that is worse by `noise` is played e (2.7) times less often. Any amount above 0
    /// also breaks ties at random.
    pub(crate) const fn noise(self, noise: f32) -> Self {
        Self { noise, ..self }
    }

    /// How much of a move's [`appeal`](Strategy::appeal) is mistaken for worth.
    pub(crate) const fn temptation(self, temptation: f32) -> Self {
        Self { temptation, ..self }
    }

    /// For variety, use at least this noise, among all moves, until `moves` have been played.
    pub(crate) const fn opening(self, moves: usize, noise: f32) -> Self {
        Self { opening_moves: moves, opening_noise: noise, ..self }
    }

    /// The skill for the move that follows `ply` others.
    pub(crate) fn at(self, ply: usize) -> Self {
        if ply >= self.opening_moves {
            return self;
        }
        Self { limits: self.limits.all_moves(), noise: self.noise.max(self.opening_noise), ..self }
    }

    pub(crate) fn limits(self) -> Limits {
        self.limits
    }

    /// The move that seems best. Of equals, it is the one that is ranked first.
    pub(crate) fn pick<'a, G: Strategy>(
        self,
        game: &G,
        ranking: &'a Ranking<G::Move>,
        random: &mut Random,
    ) -> Option<&'a RankedMove<G::Move>> {
        let seeming = ranking.moves.iter().map(|ranked| {
            // With Gumbel noise, the largest sum is a draw from the softmax of the scores.
            let error = -(-random.random_range(f64::MIN_POSITIVE..1.0).ln()).ln() as f32;
            (ranked.score + self.temptation * game.appeal(ranked.mv) + self.noise * error, ranked)
        });
        seeming.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
    }
}
