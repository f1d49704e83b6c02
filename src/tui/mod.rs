//! `games tui`: the games in full screen.
//!
//! The [`app`] shows the session's view as a [`screen`], which turns [`input`] into commands and
//! draws on a [`canvas`]. A board is described as a scene, which [`board`] paints. Nothing here
//! knows a rule of any game, or what any activity does.

mod app;
mod blocks;
mod board;
mod canvas;
mod chrome;
mod form;
mod graph;
mod help;
mod input;
mod list;
mod move_list;
mod panel;
mod picker;
mod screen;
mod scroller;
mod terminal;
mod theme;

use std::path::PathBuf;
use std::task::Waker;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use parlour_app::activity::Message;
use parlour_app::home::{Home, WELCOME};
use parlour_app::play::Play;

use self::app::App;
use self::theme::{Colors, Theme};
use crate::host::{Host, open_path};
use crate::input::ReadArgs;
use crate::options::{PlayCommand, SearchArgs, Usage};

/// The computer's move waits this long, so that the one before it can be seen.
const COURTESY: Duration = Duration::from_millis(350);

const EXAMPLES: &str = "\
Examples:
  games tui                      the menu
  games tui reversi --level 5    straight into a game
  games tui my-games.pgn         a file on the analysis board
  games tui --ascii connect4     with no characters beyond ASCII";

/// Play in full screen, by keys or mouse
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES, subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
pub struct Args {
    #[command(subcommand)]
    game: Option<PlayCommand>,

    /// Open this file of games, or a position, on the analysis board
    file: Option<PathBuf>,

    #[command(flatten)]
    reading: ReadArgs,

    /// Draw with ASCII characters only [default: where the locale isn't UTF-8]
    #[arg(long, global = true)]
    ascii: bool,

    /// How many colours to use [default: what the terminal says that it has]
    #[arg(long, global = true, value_name = "N")]
    colors: Option<Colors>,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> Result<()> {
    if let Some(file) = args.file.as_ref().filter(|file| !file.exists()) {
        bail!(Usage::no_game(file, true));
    }
    ensure!(
        args.file.is_none() || args.game.is_none(),
        Usage("name a game or a file, not both".into())
    );
    let file = args.file.as_deref().map(|path| open_path(path, args.reading)).transpose()?;
    let search = args.game.as_ref().map_or(args.search, |game| game.search().or(args.search));
    let host = Host::new(search.resources()).with_paths();
    let settings = host.store.settings();
    let usual = settings.as_ref().cloned().unwrap_or_default();
    let game = args.game.map(|it| it.played(|game| usual.players_on_screen(game))).transpose()?;
    terminal::require()?;

    let mut session = host.session(COURTESY, Waker::noop());
    session.open(Box::new(Home::default()));
    if file.is_some() || game.is_some() {
        // What the menu has to say is for those who see it.
        session.news().clear();
    } else if host.store.is_unused() {
        session.news().push(Message::Note(WELCOME.into()));
    }
    if let Some(file) = file {
        session.open(file);
    }
    if let Some(game) = game {
        if let Err(error) = settings {
            session.report(&error);
        }
        session.open(Box::new(Play::new(game)));
    }
    terminal::run(App::new(Theme::detect(args.colors, args.ascii), session))
}
