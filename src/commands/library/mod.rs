//! `games library`: keeping Reversi games, and finding them again.

mod import;
mod removal;
mod report;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use parlour_app::activity::Link;
use parlour_app::library::{self, Filter, Name};
use parlour_app::screen::safe;
use parlour_app::store::Store;
use parlour_formats::Format;
use parlour_games::Side;

use crate::console::Console;
use crate::host::Host;
use crate::input::ReadArgs;
use crate::options::{FilterArgs, Usage};
use crate::output::{buffered, padded};

const EXAMPLES: &str = "\
Examples:
  games library add ~/wthor my-games.pgn
  games library list --player tastet --year 1990-1999
  games library list --event 'world' --json | games convert - --to pgn
  games library report 'tastet marc'
  games library remove --event 'club night'
  games library restore";

/// How many games are held at once while they are listed.
const PART: usize = 8192;

/// Keep a library of Reversi games, and search or browse it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add the games of files and folders; a game that is there already is kept once
    Add {
        /// A file of any format, or a folder of such files; - is standard input
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,

        #[command(flatten)]
        reading: ReadArgs,
    },
    /// List games with their numbers, in the order in which they were added
    List {
        #[command(flatten)]
        filter: FilterArgs,

        /// Write one JSON object a game
        #[arg(long)]
        json: bool,
    },
    /// Report on one player: their openings, where they leave the book, and where they lose most
    Report {
        /// The player's name, or enough of it to fit nobody else
        name: Name,

        /// Instead, play black or white against their openings, and then at their strength
        #[arg(long, value_name = "SIDE", value_parser = Filter::colour, conflicts_with = "json")]
        play: Option<Side>,

        /// Write their results as one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Remove games: by their numbers, by a search, or all
    Remove {
        /// A game's number, as the list gives it
        #[arg(value_name = "N", conflicts_with_all = ["all", "Filter"])]
        #[arg(value_parser = clap::value_parser!(i64).range(1..))]
        numbers: Vec<i64>,

        #[command(flatten)]
        filter: FilterArgs,

        /// Empty the library
        #[arg(long, conflicts_with = "Filter")]
        all: bool,

        /// Don't ask before removing the games of a search, or all
        #[arg(long)]
        yes: bool,
    },
    /// Bring back the games that the last remove took; run it again for the one before
    Restore,
}

pub fn run(args: Args) -> Result<()> {
    let host = Host::default();
    match args.command {
        None => Console::stdio().visit(&host, &Link::to(["library"])).map(drop),
        Some(Command::Add { paths, reading }) => import::run(&host.store, &paths, reading),
        Some(Command::List { filter, json }) => list(&host.store, &filter.filter(), json),
        Some(Command::Remove { numbers, filter, all, yes }) => {
            let filter = filter.filter();
            let advice =
                "say which games to remove: their numbers, a search such as --player, or --all";
            ensure!(all || !numbers.is_empty() || !filter.is_empty(), Usage(advice.into()));
            match numbers.is_empty() {
                true => removal::by_search(&host.store, &filter, yes),
                false => removal::by_numbers(&host.store, &numbers),
            }
        }
        Some(Command::Report { name, play, json }) => report::run(&host, &name, json, play),
        Some(Command::Restore) => removal::restore(&host.store),
    }
}

fn list(store: &Store, filter: &Filter, json: bool) -> Result<()> {
    let ids = store.find_games(filter, None)?;
    let mut out = buffered();
    for part in ids.chunks(PART) {
        for (id, game) in store.library_games(part)? {
            if json {
                let object = Format::Json.write(&game)?;
                writeln!(out, "{},\"id\":{id}}}", &object[..object.len() - 1])?;
                continue;
            }
            let [black, white, result, year, event, opening] = library::cells(&game);
            let (black, white, event) =
                (padded(&black, 19), padded(&white, 19), padded(&event, 25));
            let line =
                format!("{id:>6}  {black}  {white}  {result:>5}  {year:4}  {event}  {opening}");
            writeln!(out, "{}", safe(line.trim_end()))?;
        }
    }
    if ids.is_empty() && !json {
        let advice = "The library is empty. Fill it with: games library add PATH";
        writeln!(out, "{}", if filter.is_empty() { advice } else { "No game was found." })?;
    }
    Ok(out.flush()?)
}
