//! `games tui`: the games in full screen.
//!
//! The [`app`] keeps a stack of [`screens`]. Each takes [`input`], and draws on a [`canvas`]. Those
//! that show a game describe it as a scene, which [`board`] paints. No rule of any game is here.

mod app;
mod board;
mod canvas;
mod chrome;
mod input;
mod job;
mod move_list;
mod panel;
mod picker;
mod screens;
mod scroller;
mod terminal;
mod theme;
mod values;

use anyhow::Result;

use self::app::App;
use self::screens::{Play, Screen};
use self::theme::{Colors, Theme};
use crate::console::{Console, Leave};
use crate::options::PlayCommand;
use crate::store::Store;

const EXAMPLES: &str = "\
Examples:
  games tui                      the menu
  games tui reversi --level 5    straight into a game
  games tui --ascii connect4     with no characters beyond ASCII";

/// Play in full screen, by keys or mouse
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES, subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
pub struct Args {
    #[command(subcommand)]
    game: Option<PlayCommand>,

    /// Draw with ASCII characters only [default: where the locale isn't UTF-8]
    #[arg(long, global = true)]
    ascii: bool,

    /// How many colours to use [default: what the terminal says that it has]
    #[arg(long, global = true, value_name = "N")]
    colors: Option<Colors>,
}

pub fn run(args: Args) -> Result<()> {
    let store = Store::open();
    let mut opening: Option<Box<dyn Screen>> = None;
    if let Some(command) = &args.game {
        let settings = store.settings();
        let game = command.playthrough(&settings.as_ref().cloned().unwrap_or_default())?;
        opening = Some(Box::new(Play::new(game, store.new_save()).reporting(settings.err())));
    }
    terminal::require()?;
    terminal::run(App::new(Theme::detect(args.colors, args.ascii), opening))
}

/// The entry in the games master's menu.
pub fn from_menu(_: &mut Console) -> Result<Leave> {
    run(Args::default()).map(|()| Leave::Menu)
}
