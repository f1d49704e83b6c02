//! What a level's move depends on, and how it is drawn.

use rand::RngExt;

use crate::interface::random::Random;
use crate::{Level, Limits};

/// What decides a level's move, beside the position.
pub(crate) struct Chooser {
    pub(crate) level: Level,
    /// No search may go beyond it.
    pub(crate) ceiling: Limits,
    /// That of the game.
    pub(crate) seed: u64,
    /// That of this move.
    pub(crate) random: Random,
}

impl Chooser {
    /// The level's row, in a table of levels 1 to 9.
    pub(crate) fn among<T: Copy>(&self, levels: &[T; 9]) -> T {
        levels[usize::from(self.level.number() - 1)]
    }

    /// Draws one of some moves by their appeal. One that has 1 less is drawn e (2.7) times less often.
    pub(crate) fn draw<M>(&mut self, moves: impl IntoIterator<Item = (M, f32)>) -> Option<M> {
        // With Gumbel noise, the largest sum is a draw from the softmax.
        let mut noise = || -(-self.random.random_range(f64::MIN_POSITIVE..1.0).ln()).ln() as f32;
        let seeming = moves.into_iter().map(|(mv, appeal)| (mv, appeal + noise()));
        seeming.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }
}
