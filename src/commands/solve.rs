//! `games solve`: the exact value and a best move of each position.

use anyhow::Result;
use parlour_app::screen::line_of;
use parlour_games::{Limits, Proof};
use serde_json::json;

use super::positions::{Job, PositionArgs, Searched};
use crate::output::{json_moves, json_number};

const EXAMPLES: &str = "\
Examples:
  games solve reversi endgames.obf --json
  echo 4453 | games solve connect4 - --all
  echo 3 4 5 | games solve nim - --misere

Ctrl-C prints what is known so far, marked as not exact.";

/// Find the exact value and a best move of each position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    positions: PositionArgs,

    /// Score every move, and not only the best
    #[arg(long)]
    all: bool,

    /// Find only whether it is a win, a draw or a loss, which is faster
    #[arg(long, visible_alias = "wld")]
    outcome: bool,
}

pub fn run(args: Args) -> Result<()> {
    let limits = if args.outcome { Limits::NONE.outcome_only() } else { Limits::NONE };
    let job = Job { limits: if args.all { limits.all_moves() } else { limits }, solves: true };
    let report = if args.positions.json { to_json } else { to_text };
    args.positions.search_each(&job, |searched| report(searched, args.all))
}

/// The position's score, and how much of it is certain.
fn value(searched: &Searched) -> (f32, Proof) {
    match searched.ranking.best() {
        // Whatever is proven of this move, another may be better. But a win stays a win.
        Some(best) if searched.interrupted => {
            let at_most = if best.score > 0.0 { Proof::Outcome } else { Proof::Estimate };
            (best.score, best.proof.min(at_most))
        }
        Some(best) if best.proof == Proof::Outcome && best.score != 0.0 => {
            (best.score.signum(), Proof::Outcome)
        }
        Some(best) => (best.score, best.proof),
        None => (searched.state.final_score().unwrap_or_default(), Proof::Exact),
    }
}

fn outcome(score: f32) -> &'static str {
    match score {
        0.0 => "draw",
        ..0.0 => "loss",
        _ => "win",
    }
}

fn to_json(searched: &Searched, all: bool) -> String {
    let (best, (score, proof)) = (searched.ranking.best(), value(searched));
    let mut object = json!({
        "score": json_number(score),
        "best": best.map(|best| best.mv.as_str()),
        "nodes": searched.ranking.nodes,
        "seconds": searched.seconds(),
        "exact": proof == Proof::Exact,
        "outcome": (proof >= Proof::Outcome).then(|| outcome(score)),
        "line": json_moves(best.map_or(&[], |best| &best.line)),
        "input_line": searched.line,
    });
    if all {
        object["moves"] = searched.moves_json(&[]);
    }
    object.to_string()
}

fn to_text(searched: &Searched, all: bool) -> String {
    let value = match value(searched) {
        (score, proof) if searched.interrupted || proof == Proof::Estimate => {
            format!("not exact: {}", searched.state.verdict(score, proof))
        }
        (0.0, _) => "draw, score 0".into(),
        (score, Proof::Outcome) => outcome(score).into(),
        (score, _) => format!("{}, score {score:+}", outcome(score)),
    };
    let Some(best) = searched.ranking.best() else {
        let side = searched.state.kind().side(searched.state.to_move()).name;
        return format!("line {}: for {side}, {value}; the game is over", searched.line);
    };
    let details = match &best.line[..] {
        _ if all => searched.moves_table(&[]),
        [] | [_] => String::new(),
        line => format!("\n  {}", line_of(line)),
    };
    format!("line {}: {value}, best {} ({}){details}", searched.line, best.mv, searched.effort())
}
