//! `games drill`: learning and rehearsing a Reversi opening.

use anyhow::{Context, Result};
use parlour_app::library::{Filter, fold};
use parlour_app::openings::{Drills, Line, exercise};
use parlour_formats::read_game;
use parlour_games::{Player, Setup, Side, quote, reversi};
use serde_json::json;

use crate::console::Console;
use crate::host::Host;
use crate::options::Usage;
use crate::output::print;

const EXAMPLES: &str = "\
Examples:
  games drill tiger
  games drill rose --side black
  games drill --moves f5d6c3d3c4f4f6";

/// Learn and rehearse a Reversi opening, from one side
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An opening's name, or a part of it [default: choose from a list]
    opening: Option<String>,

    /// Drill this line of your own
    #[arg(long, value_name = "TEXT", conflicts_with = "opening")]
    moves: Option<String>,

    /// Play black or white [default: the side that makes the line's last move]
    #[arg(long, value_parser = Filter::colour)]
    side: Option<Side>,

    /// Make the replies repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// List the openings and their moves
    #[arg(long, conflicts_with_all = ["opening", "moves"])]
    list: bool,
    /// List them as one JSON object each
    #[arg(long, requires = "list")]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    if args.list {
        return Line::named().try_for_each(|Line { name, moves, .. }| match args.json {
            true => print(json!({"opening": name, "moves": moves.replace(' ', "")})),
            false => print(format_args!("{name:18}{moves}")),
        });
    }
    let (host, mut console) = (Host::default(), Console::stdio());
    let line = match (&args.opening, &args.moves) {
        (Some(name), _) => named(name)?,
        (_, Some(moves)) => {
            let setup = Setup::new(reversi::kind());
            let game = read_game(&setup, moves, [Player::Human; 2], 0).context("--moves")?;
            let last = game.steps().iter().rfind(|step| !step.mv.is_pass());
            Line::of(&game, last.context("--moves: there is no move to drill")?.side())
        }
        _ => {
            let list = Box::new(Drills::new(args.side.unwrap_or(Side::First)));
            return console.converse(&host, list).map(drop);
        }
    };
    let line = Line { side: args.side.unwrap_or(line.side), ..line };
    let drill = Box::new(exercise(line, args.seed.unwrap_or_else(rand::random), &host.store)?);
    console.converse(&host, drill).map(drop)
}

/// The opening with this name, or else the only one whose name holds it.
fn named(text: &str) -> Result<Line, Usage> {
    let bare = |name: &str| fold(name).replace(|c: char| !c.is_alphanumeric(), "");
    let found: Vec<_> = Line::named().filter(|it| bare(&it.name).contains(&bare(text))).collect();
    match (found.iter().find(|it| bare(&it.name) == bare(text)), &found[..]) {
        (Some(line), _) | (_, [line]) => Ok(line.clone()),
        (_, []) => {
            Err(Usage(format!("{} is not an opening: games drill --list names them", quote(text))))
        }
        _ => {
            let names: Vec<_> = found.iter().map(|it| it.name.as_str()).collect();
            Err(Usage(format!("{} could be any of: {}", quote(text), names.join(", "))))
        }
    }
}
