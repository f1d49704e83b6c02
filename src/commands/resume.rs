//! `games resume`: go on with the last unfinished game.

use anyhow::{Context, Result};
use parlour_games::Game;

use crate::console::{Console, ConsoleGame, Leave};
use crate::options::{SearchArgs, game_parser};
use crate::output::warn;
use crate::store::Store;

/// Go on with the last unfinished game
#[derive(clap::Args, Default)]
pub struct Args {
    /// Look only at games of this kind
    #[arg(value_parser = game_parser())]
    game: Option<&'static Game>,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> Result<()> {
    resume(&args, &mut Console::stdio()).map(drop)
}

/// The entry in the games master's menu.
pub fn from_menu(console: &mut Console) -> Result<Leave> {
    resume(&Args::default(), console)
}

fn resume(args: &Args, console: &mut Console) -> Result<Leave> {
    let found = Store::open().latest(
        |saved| saved.outcome.is_none() && args.game.is_none_or(|game| game == saved.game),
        |damaged| warn(format_args!("{damaged:#}")),
    )?;
    let (game, save) = found.context("there is no unfinished game to resume")?;
    let game = game.with_resources(args.search.resources());
    Ok(ConsoleGame::new(console, game, save).conversation()?)
}
