//! What Connect Four adds to its review.

use std::sync::Arc;

use super::rules::Column;
use super::{ConnectFour, motifs, themes};
use crate::coach::threats::{Tactic, Threats};
use crate::coach::{AnyCause, Area, Reasons, Scale, Searches, Theme};
use crate::{Limits, Side, Spot};

impl Reasons for ConnectFour {
    const SCALE: Scale = Scale { inaccuracy: 3.0, margins: None, lead: 3.0, has_defences: true };

    fn searches(&self, deep: bool) -> Searches {
        let effort = if deep { 40 } else { 1 };
        let [solving, estimating] = [5_000_000, 300_000].map(|it| Limits::NONE.nodes(effort * it));
        Searches { solving: Some(solving), choosing: estimating, estimating }
    }

    fn causes(&self, played: &[Column], best: &[Column]) -> Vec<AnyCause> {
        // Beside a quick win by force, nothing slower matters.
        match Tactic::find(self, played, best).or_else(|| Tactic::prepared(self, played, best)) {
            Some(tactic) => vec![Arc::new(tactic)],
            None => motifs::find(self, played, best),
        }
    }

    fn area(&self, Column(col): Column) -> Option<Area> {
        let (name, first) = match col {
            0..=1 => ("left", 0),
            2..=4 => ("middle", 2),
            _ => ("right", 4),
        };
        let spots = (first..first + 3).filter_map(|col| self.landing(Column(col))).collect();
        Some(Area { name: format!("the {name} three columns"), spots })
    }

    fn subject(column: Column) -> String {
        format!("Column {column}")
    }
}

impl Threats for ConnectFour {
    const PLACE: &'static str = "column";
    const FORK: &'static str = "a double threat";

    fn completes(&self, column: Column, side: Side) -> bool {
        self.landing(column).is_some_and(|spot| self.line_through(spot, side).is_some())
    }

    fn spot(&self, column: Column) -> Spot {
        self.landing(column).expect("the move is legal")
    }

    fn theme(tactic: &Tactic<Self>) -> Theme {
        match tactic {
            Tactic::WinMissed(_) | Tactic::BlockMissed(..) => themes::WIN_AND_BLOCK,
            Tactic::Underneath(_) => themes::UNDER_A_THREAT,
            Tactic::Allowed(attack) | Tactic::Missed(attack) => match attack.threats.len() {
                _ if attack.is_a_run() => themes::FORCING_RUN,
                1 => themes::STACKED_THREATS,
                _ => themes::DOUBLE_THREAT,
            },
        }
    }
}
