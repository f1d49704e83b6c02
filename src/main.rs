//! `games`: arguments in, exit status out.

mod activity;
mod cli;
mod clock;
mod commands;
mod console;
mod export;
mod host;
mod input;
mod interrupt;
mod library;
mod master;
mod options;
mod output;
mod puzzles;
mod records;
mod study;
mod tui;
mod web;

use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(error) = cli::Cli::read().run() else { return ExitCode::SUCCESS };
    if output::is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    output::warn(format_args!("{error:#}"));
    ExitCode::from(if error.is::<options::Usage>() { 2 } else { 1 })
}
