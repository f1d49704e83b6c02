//! `games resume`: go on with the last unfinished game.

use anyhow::Result;
use parlour_app::activity::Link;
use parlour_games::Kind;

use crate::console::Console;
use crate::host::Host;
use crate::options::{GameParser, SearchArgs};

/// Go on with the last unfinished game
#[derive(clap::Args)]
pub struct Args {
    /// Look only at games of this kind
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> Result<()> {
    let host = Host::new(args.search.resources());
    Console::stdio().visit(&host, &Link::to_page("resume", args.game)).map(drop)
}
