//! `games retry`: the position before each mistake, until a good move is found.

use anyhow::Result;
use parlour_app::review::Review;
use parlour_games::{Kind, Level, Side, quote};

use super::review::SourceArgs;
use crate::console::Console;
use crate::host::Host;
use crate::options::{SearchArgs, Usage};

const EXAMPLES: &str = "\
Examples:
  games retry reversi
  games retry reversi games.pgn --game 3 --side white
  games retry connect4 game.txt --level 8";

/// Play your mistakes again until you find a good move
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: SourceArgs,

    /// Retry only this side's mistakes: first, second, or a name such as black [default: your
    /// own side if that is known, or else both]
    #[arg(long)]
    side: Option<String>,

    /// Play on against this level [default: the game's own, or 5]
    #[arg(long, value_name = "N")]
    level: Option<Level>,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> Result<()> {
    let host = Host::new(args.search.resources());
    let played = args.source.game(&host)?;
    let side = args.side.as_deref().map(|side| read_side(played.kind(), side)).transpose()?;
    // The review itself reports a store that can't be read.
    let side = side.or_else(|| host.store.own_side(&played).ok()?);
    let mut console = Console::after_input(args.source.is_stdin());
    console.tell(played.heading())?;
    let review = Review::for_retry(played, side, args.level);
    console.converse(&host, Box::new(review)).map(drop)
}

fn read_side(game: &Kind, text: &str) -> Result<Side, Usage> {
    let names = |side: Side| {
        [["first", "second"][side.index()], ["1", "2"][side.index()], game.side(side).name]
    };
    let is_named = |&side: &Side| names(side).iter().any(|name| text.eq_ignore_ascii_case(name));
    Side::BOTH.into_iter().find(is_named).ok_or_else(|| {
        let [first, second] = game.sides.map(|side| side.name);
        Usage(format!("--side: {} is not first, second, {first} or {second}", quote(text)))
    })
}
