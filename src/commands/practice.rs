//! `games practice`: the cards that are due.

use anyhow::Result;
use parlour_app::activity::Link;
use parlour_games::Kind;

use crate::console::Console;
use crate::host::Host;
use crate::options::GameParser;

/// Practise your mistakes, missed puzzles and openings when due
#[derive(clap::Args)]
pub struct Args {
    /// Practise only this game
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,
}

pub fn run(args: Args) -> Result<()> {
    Console::stdio().visit(&Host::default(), &Link::to_page("practice", args.game)).map(drop)
}
