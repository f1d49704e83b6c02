//! The opponents' part of the [bridge](crate::interface::bridge).

use std::fmt::Display;

use super::strategy::Strategy;
use crate::interface::random::Random;
use crate::{Choice, Engine, Level, Limits, Move, Ranking, Resources, Watch};

/// The twin of [`Strategy`]. [`Engine`] documents the methods.
pub(crate) trait AnyStrategy {
    fn rank(&self, engine: &mut Engine, limits: Limits, watch: Watch<'_>) -> Ranking;
    fn choose(&self, engine: &mut Engine, chooser: Chooser, watch: Watch<'_>) -> Option<Choice>;
    fn final_score(&self) -> f32;
}

/// What decides a level's move, beside the position.
pub(crate) struct Chooser {
    pub(crate) level: Level,
    /// How many moves came before.
    pub(crate) ply: usize,
    pub(crate) ceiling: Limits,
    pub(crate) random: Random,
}

impl<G: Strategy> AnyStrategy for G {
    fn rank(&self, engine: &mut Engine, limits: Limits, watch: Watch<'_>) -> Ranking {
        erase(&search(self, engine, limits, watch))
    }

    fn choose(&self, engine: &mut Engine, chooser: Chooser, watch: Watch<'_>) -> Option<Choice> {
        let Chooser { level, ply, ceiling, mut random } = chooser;
        let Some(row) = level.number().checked_sub(1) else {
            return Some(Choice { mv: Move::new(self.random_move(&mut random)?), remark: None });
        };
        let skill = G::LEVELS[usize::from(row)].at(ply);
        // Threads, the table's size and what it remembers would all change what a limited search
        // finds, so the levels that must repeat get a plain new engine.
        let plain = Resources::default();
        let mut fresh = Engine::new(G::LEVEL_HASH_MB.map_or(plain, |mb| plain.hash_mb(mb)));
        let engine = if level == Level::BEST { engine } else { &mut fresh };
        let ranking = search(self, engine, skill.limits().within(ceiling), watch);
        let played = skill.pick(self, &ranking, &mut random)?;
        let remark = if level == Level::BEST { self.remark(played) } else { None };
        Some(Choice { mv: Move::new(played.mv), remark })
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
    mut watch: Watch<'_>,
) -> Ranking<G::Move> {
    let stop = watch.stop;
    let mut progress = |ranking: &Ranking<G::Move>| watch.report(&erase(ranking));
    Strategy::rank(game, engine.load::<G>(), limits, Watch::new(stop, &mut progress))
}

/// A ranking with its moves as text.
pub(crate) fn erase(ranking: &Ranking<impl Display>) -> Ranking {
    ranking.map(|mv| Move::new(mv))
}
