//! The command line.

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::commands::{
    analyze, bench, convert, drill, engine, explore, history, learn, library, manual, matches,
    play, practice, progress, puzzle, resume, retry, review, solve,
};
use crate::options::{PlayCommand, Usage};
use crate::{master, tui, web};

const EXAMPLES: &str = "\
Examples:
  games                               the games master's menu
  games reversi --level 5             play Black against level 5
  games nim --rows 3,4,5 --misere     Nim, where the last pin loses
  games learn reversi                 learn Reversi from its rules up
  games tui                           play in full screen
  games web                           play in a browser
  games review reversi                see where your last game went wrong
  echo 4453 | games analyze connect4 -

Environment:
  GAMES_HOME   the folder for saves and settings
  NO_COLOR     turns colour off

Exit status: 0 fine, 1 bad input or a failure, 2 wrong usage.";

/// Play and learn Nim, Reversi, Connect Four and Tic-tac-toe in a terminal.
///
/// With no command, the games master offers a menu of them.
#[derive(Parser)]
#[command(name = "games", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Make the games repeat: the same seed and input give the same games
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Play(PlayCommand),
    Tui(tui::Args),
    Web(web::Args),
    Resume(resume::Args),
    History(history::Args),
    Review(review::Args),
    Retry(retry::Args),
    Learn(learn::Args),
    Puzzle(puzzle::Args),
    Practice(practice::Args),
    Progress(progress::Args),
    Drill(drill::Args),
    Explore(explore::Args),
    Library(library::Args),
    Analyze(analyze::Args),
    Solve(solve::Args),
    Convert(convert::Args),
    Match(Box<matches::Args>),
    Engine(engine::Args),
    Bench(bench::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

impl Cli {
    pub fn run(self) -> Result<()> {
        let Some(command) = self.command else { return master::run(self.seed) };
        match command {
            Command::Play(args) => play::run(args.or_seed(self.seed)),
            _ if self.seed.is_some() => {
                Err(Usage("--seed goes after the command, if that takes one".into()).into())
            }
            Command::Tui(args) => tui::run(args),
            Command::Web(args) => web::run(args),
            Command::Resume(args) => resume::run(args),
            Command::History(args) => history::run(args),
            Command::Review(args) => review::run(args),
            Command::Retry(args) => retry::run(args),
            Command::Learn(args) => learn::run(args),
            Command::Puzzle(args) => puzzle::run(args),
            Command::Practice(args) => practice::run(args),
            Command::Progress(args) => progress::run(args),
            Command::Drill(args) => drill::run(args),
            Command::Explore(args) => explore::run(args),
            Command::Library(args) => library::run(args),
            Command::Analyze(args) => analyze::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Convert(args) => convert::run(args),
            Command::Match(args) => matches::run(*args),
            Command::Engine(args) => engine::run(args),
            Command::Bench(args) => bench::run(args),
            Command::Completions(args) => manual::completions::<Self>(args),
            Command::Man(args) => manual::man::<Self>(args),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn no_two_options_of_a_command_clash() {
        super::Cli::command().debug_assert();
    }
}
