//! `games analyze`: every move of each position, ranked within a depth or a time.

use anyhow::{Result, ensure};
use clap::value_parser;
use parlour_games::{Level, Move, reversi};
use serde_json::json;

use super::computer::budget;
use super::positions::{Job, PositionArgs, Searched};
use crate::options::Usage;
use crate::output::json_number;

const EXAMPLES: &str = "\
Examples:
  echo f5d6c3 | games analyze reversi - --depth 12
  echo f5d6c3 | games analyze reversi - --like 5
  games analyze connect4 positions.txt --move-time 500 --json";

/// The milliseconds for each position when no limit is given.
const DEFAULT_MOVE_TIME: u32 = 1000;

/// Rank every move of each position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    positions: PositionArgs,

    /// Look this many moves ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,

    /// Spend at most this many milliseconds on a position [default: 1000, without --depth]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    move_time: Option<u32>,

    /// In Reversi, add the chance that a person of this level, from 1 to 9, plays each move
    #[arg(long, value_name = "LEVEL", value_parser = value_parser!(u8).range(1..=9))]
    like: Option<u8>,
}

pub fn run(args: Args) -> Result<()> {
    let like = args.like.and_then(Level::new);
    ensure!(
        like.is_none() || args.positions.game == reversi::kind(),
        Usage(format!(
            "--like knows how people play Reversi, but not {}",
            args.positions.game.name
        ))
    );
    let time = args.move_time.or(args.depth.is_none().then_some(DEFAULT_MOVE_TIME));
    let job = Job { limits: budget(args.depth, time, None).all_moves(), solves: false };
    let report = if args.positions.json { to_json } else { to_text };
    args.positions.search_each(&job, |searched| {
        let chances = like.and_then(|level| searched.state.chances_with_care(level));
        report(searched, &chances.unwrap_or_default())
    })
}

fn to_json(searched: &Searched, chances: &[(Move, f32)]) -> String {
    let best = searched.ranking.best().map(|best| best.score);
    let object = json!({
        "moves": searched.moves_json(chances),
        "score": best.or(searched.state.final_score()).map(json_number),
        "depth": searched.ranking.depth,
        "nodes": searched.ranking.nodes,
        "seconds": searched.seconds(),
        "input_line": searched.line,
    });
    object.to_string()
}

fn to_text(searched: &Searched, chances: &[(Move, f32)]) -> String {
    let Searched { line, state, ranking, .. } = searched;
    if let Some(score) = state.final_score() {
        let (score, side) = (json_number(score), state.kind().side(state.to_move()).name);
        return format!("line {line}: the game is over, score {score} for {side}");
    }
    let (mover, depth) = (state.kind().side(state.to_move()).name, ranking.depth);
    let (effort, moves) = (searched.effort(), searched.moves_table(chances));
    format!("line {line}: {mover} to move (depth {depth}, {effort}){moves}")
}
