//! `games engine`: the Reversi engine for other programs, over standard input and output.

mod clock;
mod gtp;
mod inbox;
mod nboard;
mod thinker;

use std::io::{self, BufReader};

use anyhow::Result;
use clap::value_parser;
use parlour_games::Level;

use self::inbox::Inbox;
use self::thinker::Thinker;
use super::computer::{Computer, budget};
use crate::options::SearchArgs;

const EXAMPLES: &str = "\
Examples:
  games engine nboard
  echo genmove black | games engine gtp --level 5";

/// Be a Reversi engine for other programs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The protocol to speak
    protocol: Protocol,

    /// Play at this level, from 0 to 10
    #[arg(long, value_name = "N", default_value_t = Level::BEST)]
    level: Level,

    /// Look at most this many moves ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,

    /// Think for at most this many milliseconds
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    move_time: Option<u32>,

    /// Make the moves repeat, except where a clock limits the search
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Search even the positions that the opening book holds
    #[arg(long)]
    no_book: bool,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Protocol {
    /// The Go Text Protocol, as GoGui and Quarry use it for Othello
    Gtp,
    /// Version 2 of NBoard's protocol
    Nboard,
}

pub fn run(args: Args) -> Result<()> {
    let ceiling = budget(args.depth, args.move_time, None);
    let computer = Computer::new(args.level, ceiling, args.search.resources(), !args.no_book);
    let thinker = Thinker { computer, seed: args.seed.unwrap_or_else(rand::random) };
    let inbox = Inbox::new(BufReader::new(io::stdin()));
    Ok(match args.protocol {
        Protocol::Gtp => gtp::serve(thinker, inbox, io::stdout()),
        Protocol::Nboard => nboard::serve(thinker, inbox, io::stdout()),
    }?)
}
