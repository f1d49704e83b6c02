//! The opponents' part of the [bridge](crate::interface::bridge).

use std::fmt::Display;

use parlour_search::Shortlist;

use super::chooser::Chooser;
use super::strategy::Strategy;
use crate::{Choice, Engine, Level, Limits, Move, Ranking, Watch};

/// The twin of [`Strategy`]. [`Engine`] documents the methods.
pub(crate) trait AnyStrategy {
    fn rank(&self, engine: &mut Engine, limits: Limits, watch: Watch<'_>) -> Ranking;
    fn choose(&self, engine: &mut Engine, chooser: Chooser, watch: Watch<'_>) -> Option<Choice>;
    fn final_score(&self) -> f32;
}

impl<G: Strategy> AnyStrategy for G {
    fn rank(&self, engine: &mut Engine, limits: Limits, watch: Watch<'_>) -> Ranking {
        erase(&search(self, engine, limits, watch))
    }

    fn choose(
        &self,
        engine: &mut Engine,
        mut chooser: Chooser,
        watch: Watch<'_>,
    ) -> Option<Choice> {
        let (mv, remark) = match chooser.level {
            Level::RANDOM => (self.random_move(&mut chooser.random)?, None),
            Level::BEST => {
                let limits = Limits { time: G::THINKING_TIME, ..Limits::NONE };
                let limits = limits.shortlist(Shortlist::Best).within(chooser.ceiling);
                let equals = search(self, engine, limits, watch).moves;
                // A book may offer moves that are nearly as good, which are played less often.
                let played = chooser.draw(equals.iter().map(|it| (it, 2.0 * it.score)))?;
                (played.mv, self.remark(played))
            }
            _ => (watching(watch, |watch| self.choose_like_a_person(chooser, watch))?, None),
        };
        Some(Choice { mv: Move::new(mv), remark })
    }

    fn final_score(&self) -> f32 {
        Strategy::final_score(self)
    }
}

/// A ranking in the game's own moves, for a caller that hears of its progress in text.
pub(crate) fn search<G: Strategy>(
    game: &G,
    engine: &mut Engine,
    limits: Limits,
    watch: Watch<'_>,
) -> Ranking<G::Move> {
    watching(watch, |watch| Strategy::rank(game, engine.load::<G>(), limits, watch))
}

/// Runs `work` under a watch for the game's own moves.
fn watching<M: Display, T>(mut watch: Watch<'_>, work: impl FnOnce(Watch<'_, M>) -> T) -> T {
    let stop = watch.stop;
    work(Watch::new(stop, &mut |ranking| watch.report(&erase(ranking))))
}

/// A ranking with its moves as text.
pub(crate) fn erase(ranking: &Ranking<impl Display>) -> Ranking {
    ranking.map(|mv| Move::new(mv))
}
