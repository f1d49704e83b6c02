//! What a game implements so that the computer can play it.

use std::time::Duration;

use crate::interface::rules::Rules;
use crate::opponents::chooser::Chooser;
use crate::{Limits, RankedMove, Ranking, Resources, Status, Watch};

/// How the computer plays a game.
pub(crate) trait Strategy: Rules {
    /// What is kept from one search to the next, such as a table of positions.
    type Engine: Send + 'static;

    /// How long level 10 may think, in a game that needs a search.
    const THINKING_TIME: Option<Duration> = None;

    /// Makes an engine. Weak levels and hints make one for each search, so it should be cheap.
    fn engine(resources: Resources) -> Self::Engine;

    /// Ranks the moves of an unfinished game. However early it is stopped, it returns a move.
    fn rank(
        &self,
        engine: &mut Self::Engine,
        limits: Limits,
        watch: Watch<'_, Self::Move>,
    ) -> Ranking<Self::Move>;

    /// The move of a level from 1 to 9, in an unfinished game. It may depend on the position and the
    /// chooser alone, so any search needs a new engine, on one thread, with no limit of time.
    fn choose_like_a_person(
        &self,
        chooser: Chooser,
        watch: Watch<'_, Self::Move>,
    ) -> Option<Self::Move>;

    /// The value of a finished game for the side that would move next.
    fn final_score(&self) -> f32 {
        match self.status() {
            Status::Won(side) if side == self.to_move() => 1.0,
            Status::Won(_) => -1.0,
            _ => 0.0,
        }
    }

    /// What level 10 should say of the move that it plays here, if anything.
    fn remark(&self, _played: &RankedMove<Self::Move>) -> Option<String> {
        None
    }
}
