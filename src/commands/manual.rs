//! `games completions` and `games man`, both generated from the command line's definition.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::options::Usage;

/// Write a shell's completion script
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  games completions fish > ~/.config/fish/completions/games.fish"
)]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

/// Write the manual page
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  games man | man -l -\n  games man solve > games-solve.1")]
pub struct ManArgs {
    /// Write the page of this command
    command: Option<String>,
}

pub fn completions(args: CompletionsArgs, mut cli: Command) -> Result<()> {
    // Into memory first, as the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "games", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man(args: ManArgs, cli: Command) -> Result<()> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let page = match &args.command {
        Some(name) => cli
            .find_subcommand(name)
            .ok_or_else(|| Usage(format!("there is no command {name:?}")))?,
        None => &cli,
    };
    Ok(Man::new(page.clone()).render(&mut io::stdout())?)
}
