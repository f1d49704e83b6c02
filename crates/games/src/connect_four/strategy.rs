//! How the computer plays Connect Four.

use super::ConnectFour;
use crate::level::Skill;
use crate::ranking::Strategy;
use crate::{Limits, Ranking, Resources, Watch, search};

impl Strategy for ConnectFour {
    type Engine = ();

    const LEVELS: [Skill; 10] = search::LEVELS;

    fn engine(_: Resources) {}

    fn rank(&self, _: &mut (), limits: Limits, watch: Watch<Self::Move>) -> Ranking<Self::Move> {
        search::rank(self, limits, watch)
    }

    fn final_score(&self) -> f32 {
        let winners_stones = self.played().len().div_ceil(2);
        if self.winning_line().is_empty() { 0.0 } else { winners_stones as f32 - 22.0 }
    }
}
