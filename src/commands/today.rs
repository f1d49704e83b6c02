//! `games today`: the day's short session.

use anyhow::Result;
use parlour_app::activity::Link;
use parlour_games::Kind;

use crate::console::Console;
use crate::host::Host;
use crate::options::GameParser;

/// Do the day's few minutes: what is due, a lesson, some puzzles
#[derive(clap::Args)]
pub struct Args {
    /// The game [default: the one that you are learning, or last played]
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,
}

pub fn run(args: Args) -> Result<()> {
    Console::stdio().visit(&Host::default(), &Link::to_page("today", args.game)).map(drop)
}
