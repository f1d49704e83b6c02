//! Makes the built-in data: weights, the margins of Reversi's selective search, opening books and
//! puzzles.

// These macros panic on a closed pipe. See `say`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod book;
mod connect_four;
mod files;
mod fit;
mod game;
mod margins;
mod math;
mod model;
mod people;
mod policy;
mod puzzles;
mod samples;
mod selfplay;
mod stock;
mod themes;
mod tournaments;
mod weights;
mod wthor;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

#[derive(Parser)]
#[command(about)]
struct Cli {
    /// The same seed gives the same result, on any number of threads.
    #[arg(long, default_value_t = 1, global = true)]
    seed: u64,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Add games of Reversi's self-play to a folder, going on from what it holds.
    Play(stock::Args),
    /// Fit Reversi's weights to such games.
    Fit(weights::Args),
    /// Grow Reversi's opening book, going on from what its file holds.
    Book {
        #[arg(default_value = "crates/reversi/src/book/book.bin")]
        file: PathBuf,
        /// Stop at this many positions.
        #[arg(long)]
        positions: usize,
        /// Search this deep, starting with the positions that the book holds at less.
        #[arg(long, value_parser = clap::value_parser!(u8).range(1..=30))]
        depth: u8,
    },
    /// Count the openings of people's games in Reversi tournaments, for the explorer.
    Tournaments(tournaments::Args),
    /// Fit the model of how people choose their moves in Reversi.
    People(people::Args),
    /// Compute Connect Four's opening book, going on from what its file holds.
    Connect4Book {
        #[arg(default_value = "crates/connect-four/data/book.txt")]
        file: PathBuf,
    },
    /// Train the network that orders Connect Four's moves, from nothing.
    Connect4Order {
        #[arg(default_value = "crates/connect-four/data/order.bin")]
        file: PathBuf,
        /// Replace the file if it exists.
        #[arg(long)]
        force: bool,
    },
    /// Make puzzles, going on from what their files hold.
    Puzzles(puzzles::Args),
    /// Print ProbCut's constants for the built-in weights.
    Margins {
        /// The games to take positions from.
        #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(4..))]
        games: u64,
    },
    /// Print how many mistakes have a motif, and each theme's share and reverse test.
    Themes {
        /// The game: reversi, connect4 or tictactoe.
        game: String,
        /// What `games review GAME --json` wrote, for games from the usual start.
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Also print this many reasons at random, with their boards.
        #[arg(long, default_value_t = 0)]
        sample: usize,
    },
}

fn main() -> Result<()> {
    let Cli { seed, command } = Cli::parse();
    match command {
        Command::Play(args) => stock::grow(&args, seed)?,
        Command::Fit(args) => weights::fit(&args, seed)?,
        Command::Book { file, positions, depth } => book::grow(&file, positions, depth)?,
        Command::Tournaments(args) => tournaments::count(&args)?,
        Command::People(args) => people::run(&args, seed)?,
        Command::Connect4Book { file } => connect_four::grow_book(&file)?,
        Command::Connect4Order { file, force } => {
            ensure!(force || !file.exists(), "{file:?} exists already: add --force to replace it");
            connect_four::train_order(&file, seed)?
        }
        Command::Puzzles(args) => puzzles::run(&args, seed)?,
        Command::Margins { games } => say(format!("SPREAD = {:.3?}", margins::fit(games, seed)))?,
        Command::Themes { game, files, sample } => themes::report(&game, &files, sample, seed)?,
    }
    Ok(())
}

/// Prints a line. If nobody reads it, as after `| head`, the work still goes on to its end.
fn say(line: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("can't write to standard output"),
    }
}

/// Each part of the work has its own stream, so the result doesn't depend on the threads.
fn random(seed: u64, stream: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

fn progress_bar(message: String, len: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
    ProgressBar::new(len as u64)
        .with_message(message)
        .with_style(style.expect("the template is valid"))
}
