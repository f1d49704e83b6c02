//! `games practice`: the cards that are due.

use anyhow::Result;
use parlour_app::activity::Link;
use parlour_games::Kind;

use crate::console::Console;
use crate::host::Host;
use crate::options::game_parser;

/// Practise your mistakes, missed puzzles and openings when due
#[derive(clap::Args)]
pub struct Args {
    /// Practise only this game
    #[arg(value_parser = game_parser())]
    game: Option<&'static Kind>,
}

pub fn run(args: Args) -> Result<()> {
    let host = Host::default();
    Console::stdio().visit(&host, &Link::to_page("practice", args.game))?;
    Ok(())
}
