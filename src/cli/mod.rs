//! The command line.

mod help;

use std::io::{self, Write};

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::commands::{
    analyze, backup, bench, convert, drill, engine, explore, history, learn, levels, library,
    manual, matches, play, practice, profiles, progress, puzzle, resume, retry, review, solve,
    today,
};
use crate::options::{PlayCommand, Usage};
use crate::{host, master, tui, web};

/// Play and learn Nim, Reversi, Connect Four and Tic-tac-toe.
/// With no command, a menu offers all that there is to do.
#[derive(Parser)]
#[command(name = "games", version, verbatim_doc_comment, after_help = help::EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// Make games repeat: the same seed and input play alike
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Play as this person; a new name adds a profile
    #[arg(long, value_name = "NAME", global = true)]
    profile: Option<String>,
}

// The help lists them in this order.
#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Play(PlayCommand),
    Tui(tui::Args),
    Web(web::Args),
    Resume(resume::Args),
    Levels(levels::Args),
    Today(today::Args),
    Learn(learn::Args),
    Puzzle(puzzle::Args),
    Practice(practice::Args),
    Progress(progress::Args),
    Review(review::Args),
    Retry(retry::Args),
    History(history::Args),
    Profiles(profiles::Args),
    Backup(backup::BackupArgs),
    Restore(backup::RestoreArgs),
    Library(library::Args),
    Explore(explore::Args),
    Drill(drill::Args),
    Convert(convert::Args),
    Analyze(analyze::Args),
    Solve(solve::Args),
    Match(Box<matches::Args>),
    Engine(engine::Args),
    Bench(bench::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

impl Cli {
    /// Does what the program's arguments say. Wrong usage ends the program.
    pub fn read_and_run() -> Result<()> {
        let matches = help::in_groups(Self::command()).try_get_matches();
        match matches.and_then(|matches| Self::from_arg_matches(&matches)) {
            Ok(cli) => cli.run()?,
            Err(usage) if usage.use_stderr() => usage.exit(),
            // Clap's own exit would ignore a failure to write.
            Err(help) => help.print()?,
        }
        Ok(io::stdout().flush()?)
    }

    fn run(self) -> Result<()> {
        self.profile.as_deref().map_or(Ok(()), host::use_profile)?;
        let Some(command) = self.command else { return master::run(self.seed) };
        match command {
            Command::Play(args) => play::run(args.or_seed(self.seed)),
            _ if self.seed.is_some() => {
                Err(Usage("--seed goes after the command, if that takes one".into()).into())
            }
            Command::Tui(args) => tui::run(args),
            Command::Web(args) => web::run(args),
            Command::Resume(args) => resume::run(args),
            Command::Levels(args) => levels::run(args),
            Command::History(args) => history::run(args),
            Command::Profiles(args) => profiles::run(args),
            Command::Backup(args) => backup::backup(args),
            Command::Restore(args) => backup::restore(args, self.profile.is_some()),
            Command::Review(args) => review::run(args),
            Command::Retry(args) => retry::run(args),
            Command::Today(args) => today::run(args),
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
            Command::Completions(args) => manual::completions(args, Self::command()),
            Command::Man(args) => manual::man(args, Self::command()),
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
