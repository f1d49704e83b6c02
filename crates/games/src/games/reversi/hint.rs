//! The engine's advice in Reversi.

use std::time::Duration;

use parlour_reversi::Move;

use super::Reversi;
use super::rules::both_names;
use crate::coach::Advice;
use crate::interface::text::{join, plural};
use crate::{Limits, Proof, Ranking};

/// How many moves of the expected line a hint shows.
const LINE_SHOWN: usize = 16;

impl Advice for Reversi {
    const HINT: Limits = Limits::NONE.lines(3).time(Duration::from_millis(1500));

    fn hint(&self, ranking: &Ranking<Move>) -> String {
        let basis = if ranking.moves.iter().all(|ranked| ranked.proof == Proof::Exact) {
            "exact, with perfect play".into()
        } else {
            format!("not exact, looking {} ahead", plural(ranking.depth, "move"))
        };
        let mut lines =
            vec![format!("Best moves for {}, in disks at the end ({basis}):", self.turn())];
        lines.extend(ranking.moves.iter().map(|ranked| {
            let name = if let Move::Place(at) = ranked.mv { both_names(at) } else { "pass".into() };
            format!("  {name}  {}", self.verdict(ranked.score, ranked.proof))
        }));
        if let Some(best) = ranking.best() {
            let more = if best.line.len() > LINE_SHOWN { " ..." } else { "" };
            let line = join(best.line.iter().take(LINE_SHOWN), " ");
            lines.push(format!("Expected line: {line}{more}"));
        }
        lines.join("\n")
    }

    fn verdict(&self, score: f32, proof: Proof) -> String {
        match proof {
            Proof::Estimate if score.abs() < 0.05 => "about even".into(),
            Proof::Estimate => format!("about {score:+.1}"),
            _ if score == 0.0 => "a draw".into(),
            Proof::Outcome => (if score > 0.0 { "a win" } else { "a loss" }).into(),
            Proof::Exact if score > 0.0 => format!("a win by {score}"),
            Proof::Exact => format!("a loss by {}", -score),
        }
    }

    fn label(&self, score: f32, _: Proof) -> String {
        format!("{:+}", score.round() as i32)
    }
}
