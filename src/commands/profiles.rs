//! `games profiles`: the people who share this computer.

use anyhow::{Context, Result};
use parlour_app::profiles::Standing;
use parlour_app::screen::Block;
use parlour_app::store::Store;
use parlour_games::quote;
use serde_json::json;

use crate::console::page;
use crate::host;
use crate::output::{print, warn};

const EXAMPLES: &str = "\
Examples:
  games profiles add Ann
  games --profile Ann learn reversi
  games profiles use Ann
  games profiles rename Me 'Ms Lee'";

/// See how each person on this computer is getting on, or add one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// Write one JSON object for each profile
    #[arg(long)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add a profile, or bring back one that was removed
    Add { name: String },
    /// Play as this profile from now on, unless --profile names another
    Use { name: String },
    /// Give a profile another name
    Rename { name: String, new: String },
    /// Take a profile off the list; its files stay
    Remove { name: String },
}

pub fn run(args: Args) -> Result<()> {
    let store = host::store();
    let named = |name: &str| {
        store.profile(name)?.with_context(|| {
            format!("there is no profile {} (games profiles lists them)", quote(name))
        })
    };
    match args.command {
        None => list(&store, args.json),
        Some(Command::Add { name }) => print(store.add_profile(&name)?.1),
        Some(Command::Use { name }) => {
            let profile = named(&name)?;
            store.of(profile.number).choose()?;
            print(format_args!("You are playing as {}.", quote(&profile.name)))
        }
        Some(Command::Rename { name, new }) => {
            store.rename_profile(&named(&name)?, &new).and_then(|()| print("Renamed."))
        }
        Some(Command::Remove { name }) => print(store.remove_profile(&named(&name)?)?),
    }
}

fn list(store: &Store, is_json: bool) -> Result<()> {
    let all = Standing::all(store, warn)?;
    if is_json {
        return all.iter().try_for_each(|it| {
            print(json!({
                "name": it.profile.name,
                "current": store.is_of(&it.profile),
                "games": it.games[0],
                "won": it.games[1],
                "lessons": it.lessons,
                "puzzles": {"tried": it.puzzles.tried, "solved": it.puzzles.solved},
                "streak": it.streak,
                "last_seen": it.last_day.map(|it| it.to_string()),
                "theme": it.theme.map(|it| it.id()),
            }))
        });
    }
    let row =
        |it: &Standing| it.cells().map(|it| if it.is_empty() { "-".into() } else { it }).into();
    let rows = [Standing::COLUMNS.map(String::from).into()].into_iter().chain(all.iter().map(row));
    let advice = match store.owner() {
        Some(name) => {
            format!("You are playing as {name}. To change that, run: games profiles use NAME")
        }
        None => "To add a person, run: games profiles add NAME".into(),
    };
    print(page::text(&[Block::Table(rows.collect()), Block::text(advice)]))
}
