//! Advice in Connect Four: what each column leads to, and the threats on the board.

use std::time::Duration;

use super::KIND;
use super::cells::{cells, place};
use super::rules::{Column, ConnectFour};
use super::strategy::SCORE_BASE;
use crate::coach::Advice;
use crate::coach::threats::Threats;
use crate::interface::rules::Rules;
use crate::interface::text::{join, list};
use crate::{Limits, Proof, Ranking, Side};

impl Advice for ConnectFour {
    const HINT: Limits = Limits::NONE.all_moves().time(Duration::from_millis(2800));

    fn hint(&self, ranking: &Ranking<Column>) -> String {
        let mover = KIND.side(self.to_move()).name;
        let mut lines = vec![format!(
            "{mover}'s moves, best first, with perfect play (counting the winner's moves):"
        )];
        lines.extend(ranking.moves.iter().map(|ranked| {
            let (verdict, idea) = (self.verdict(ranked.score, ranked.proof), self.idea(ranked.mv));
            format!("  column {}: {verdict:<12}  {idea}", ranked.mv).trim_end().to_owned()
        }));
        if ranking.moves.iter().any(|ranked| ranked.proof == Proof::Estimate) {
            lines.push(
                "Not all were solved in time: \"about\" is a guess, and above 0 is good.".into(),
            );
        }
        lines.extend(
            [self.to_move(), !self.to_move()]
                .into_iter()
                .filter_map(|side| self.name_threats(side)),
        );
        lines.join("\n")
    }

    fn verdict(&self, score: f32, proof: Proof) -> String {
        let outcome = if score > 0.0 { "a win" } else { "a loss" };
        match proof {
            // Adding 0 turns -0, which rounding can give, into 0.
            Proof::Estimate => format!("about {:+.2}", (score * 100.0).round() / 100.0 + 0.0),
            _ if score == 0.0 => "a draw".into(),
            Proof::Outcome => outcome.into(),
            Proof::Exact => format!("{outcome} in {}", self.counters_to_win(score)),
        }
    }

    fn winners_moves(&self, score: f32) -> Option<i32> {
        Some(self.counters_to_win(score))
    }

    fn label(&self, score: f32, proof: Proof) -> String {
        match proof {
            Proof::Estimate => {
                format!("{:+.1}", (score.clamp(-9.9, 9.9) * 10.0).round() / 10.0 + 0.0)
            }
            _ if score == 0.0 => "draw".into(),
            Proof::Outcome => (if score > 0.0 { "win" } else { "loss" }).into(),
            Proof::Exact => {
                format!("{}{}", if score > 0.0 { 'W' } else { 'L' }, self.counters_to_win(score))
            }
        }
    }
}

impl ConnectFour {
    /// How many more counters the winner drops, given the exact score for the side to move.
    fn counters_to_win(&self, score: f32) -> i32 {
        let played = self.played().len() as i32;
        let so_far = if score > 0.0 { played / 2 } else { (played + 1) / 2 };
        SCORE_BASE - score.abs() as i32 - so_far
    }

    /// What a move does at once, or what it allows.
    fn idea(&self, column: Column) -> String {
        let (mover, after) = (self.to_move(), self.after(column));
        let other = KIND.side(!mover).name;
        if !after.winning_line().is_empty() {
            return "makes four now".into();
        }
        let mut ideas = Vec::new();
        if self.wins(!mover).contains(&column) {
            ideas.push(format!("blocks {other}'s four"));
        }
        match (&after.wins(!mover)[..], &after.wins(mover)[..]) {
            (wins, _) if wins.contains(&column) => {
                ideas.push(format!("lets {other} win on top of it"))
            }
            ([win, ..], _) => ideas.push(format!("lets {other} win in column {win}")),
            ([], []) => {}
            ([], [block]) => ideas.push(format!("forces a block in column {block}")),
            ([], wins) => ideas.push(format!("a double threat, in columns {}", list(wins))),
        }
        ideas.join("; ")
    }

    /// The empty cells that would make four for `side`, if there are any.
    fn name_threats(&self, side: Side) -> Option<String> {
        let places = join(cells().filter(|&spot| self.is_threat(spot, side)).map(place), "; ");
        let name = KIND.side(side).name;
        (!places.is_empty())
            .then(|| format!("{name} threatens four at {places} (row 1 is the bottom)."))
    }
}
