//! How the computer plays Nim.

use super::Nim;
use crate::level::Skill;
use crate::ranking::Strategy;
use crate::{Limits, Ranking, Resources, Watch, search};

impl Strategy for Nim {
    type Engine = ();

    const LEVELS: [Skill; 10] = search::LEVELS;

    fn engine(_: Resources) {}

    fn rank(&self, _: &mut (), limits: Limits, watch: Watch<Self::Move>) -> Ranking<Self::Move> {
        search::rank(self, limits, watch)
    }
}
