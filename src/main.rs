//! `games`: arguments in, exit status out.

mod cli;
mod commands;
mod console;
mod export;
mod host;
mod input;
mod interrupt;
mod master;
mod options;
mod output;
mod signals;
mod tui;
mod web;

use std::process::ExitCode;

fn main() -> ExitCode {
    // A file that passes the system's limit on size is then a failure to write, and not the end.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());

    let result = cli::Cli::read_and_run();
    host::close();
    let Err(error) = result else { return ExitCode::SUCCESS };
    if output::is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    output::warn(&error);
    ExitCode::from(if error.is::<options::Usage>() { 2 } else { 1 })
}
