//! `games retry`: the position before each mistake, until a good move is found.

use anyhow::Result;
use parlour_games::{Game, Level, Side, quote};

use crate::coach::{Lesson, SourceArgs};
use crate::console::{Console, Leave};
use crate::options::{SearchArgs, Usage};

const EXAMPLES: &str = "\
Examples:
  games retry reversi
  games retry reversi games.pgn --game 3 --side white
  games retry connect4 game.txt --level 8";

/// Play your mistakes again until you find a good move
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: SourceArgs,

    /// Retry only this side's mistakes: first, second, or a name such as black [default: each
    /// side that a person played]
    #[arg(long)]
    side: Option<String>,

    /// Play on against this level [default: the game's own, or 5]
    #[arg(long, value_name = "N")]
    level: Option<Level>,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> Result<()> {
    retry(&args, &mut Console::after_input(args.source.is_stdin())).map(drop)
}

/// The entry in the games master's menu.
pub fn from_menu(console: &mut Console) -> Result<Leave> {
    retry(&Args::default(), console)
}

fn retry(args: &Args, console: &mut Console) -> Result<Leave> {
    let played = args.source.game()?;
    let side = args.side.as_deref().map(|side| read_side(played.game.setup().game(), side));
    let side = side.transpose()?;
    let review = played.review_in_view(args.search.resources())?;
    console.say(played.heading())?;
    Lesson::new(console, &played, args.level, args.search.resources()).retry(&review, side)
}

fn read_side(game: &Game, text: &str) -> Result<Side, Usage> {
    let names = |side: Side| {
        [["first", "second"][side.index()], ["1", "2"][side.index()], game.side(side).name]
    };
    let is_named = |&side: &Side| names(side).iter().any(|name| text.eq_ignore_ascii_case(name));
    Side::BOTH.into_iter().find(is_named).ok_or_else(|| {
        let [first, second] = game.sides.map(|side| side.name);
        Usage(format!("--side: {} is not first, second, {first} or {second}", quote(text)))
    })
}
