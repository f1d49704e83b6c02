//! `games practice`: the cards that are due.

use anyhow::Result;
use parlour_app::activity::Link;
use parlour_games::{Kind, plural};

use crate::console::Console;
use crate::host::Host;
use crate::options::GameParser;
use crate::output::print;

/// Practise your mistakes, missed puzzles and openings when due
#[derive(clap::Args)]
pub struct Args {
    /// Practise only this game
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,

    /// First bring back the cards that you put aside
    #[arg(long)]
    bring_back: bool,
}

pub fn run(args: Args) -> Result<()> {
    let host = Host::default();
    if args.bring_back {
        print(format_args!(
            "Brought back {}.",
            plural(host.store.bring_back_cards(args.game)?, "card")
        ))?;
    }
    Console::stdio().visit(&host, &Link::to_page("practice", args.game)).map(drop)
}
