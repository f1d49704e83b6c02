//! `games review`: each move of each game, graded.

mod list;
mod report;
mod source;

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Once};

use anyhow::{Context, Result};
use parlour_app::play::play_on::{game_from, step_of};
use parlour_app::review::{annotated, html};
use parlour_formats::{Entry, Format};
use parlour_games::Level;
use parlour_games::coach::{Options, Review, SoFar};

pub use self::source::SourceArgs;
use crate::console::{Console, ConsoleGame};
use crate::host::Host;
use crate::interrupt::Interrupt;
use crate::options::{SearchArgs, Usage, cores};
use crate::output::{Batch, print, warn};

const EXAMPLES: &str = "\
Examples:
  games review reversi
  echo f5d6c3d3c4 | games review reversi -
  games review reversi --to html > game.html
  games review WTH_2025.wtb --list
  games review reversi WTH_2025.wtb --game 12 --play 31
  echo '3 4 5: 0 2, 1 4, 2 1' | games review nim - --json";

/// How many games may wait for each thread, so that one slow game doesn't idle the others.
const QUEUED: usize = 4;

/// Grade each move of a game, and explain the mistakes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: SourceArgs,

    /// List the games with their numbers, and review none
    #[arg(long)]
    list: bool,

    /// Show every mistake and the value of every move, and not only what decided the game
    #[arg(long)]
    all: bool,

    /// Search much further, which may take a minute a game
    #[arg(long)]
    deep: bool,

    /// Write one JSON object a game
    #[arg(long)]
    json: bool,

    /// Write the game with its grades, reasons and better lines; GGF and SGF hold only Reversi
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(conflicts_with_all = ["list", "json", "all", "play"])]
    to: Option<Target>,

    /// Instead of reviewing, play on against the computer from just before this move
    #[arg(long, value_name = "MOVE", conflicts_with_all = ["list", "json"])]
    play: Option<usize>,

    /// Play on against this level [default: the game's own, or 5]
    #[arg(long, value_name = "N", requires = "play")]
    level: Option<Level>,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    Pgn,
    Ggf,
    Sgf,
    Html,
}

impl Target {
    /// A page is no format of records.
    fn format(self) -> Option<Format> {
        match self {
            Self::Pgn => Some(Format::Pgn),
            Self::Ggf => Some(Format::Ggf),
            Self::Sgf => Some(Format::Sgf),
            Self::Html => None,
        }
    }
}

impl Args {
    fn is_for_reading(&self) -> bool {
        !self.json && self.to.is_none()
    }

    /// What is made of each game.
    fn report(
        &self,
        found: &Entry,
        stop: &AtomicBool,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<String> {
        let played = &found.game;
        if let Some(warning) = found.warning.as_ref().filter(|_| self.to.is_some()) {
            warn(format_args!("game {}: {warning}", found.number));
        }
        let options = Options { imposed: played.imposed, deep: self.deep };
        let progress = |it: SoFar| progress(it.done, played.steps().len());
        let review = Review::with(played.steps(), options, self.search.resources(), stop, progress);
        let review = review.context("the review was stopped")?;
        // A review is worth having even where nothing can be kept of it.
        if let Err(error) = crate::host::store().keep_review(played, &review) {
            static WARNING: Once = Once::new();
            WARNING.call_once(|| warn(error));
        }
        Ok(match self.to.map(Target::format) {
            Some(Some(format)) => {
                let text = format.write(&annotated(played, &review))?;
                if format == Format::Pgn { text + "\n" } else { text }
            }
            Some(None) => html::write(played, &review),
            None if self.json => report::to_json(found, &review).to_string(),
            None => report::to_text(played, &review, self.all),
        })
    }
}

pub fn run(mut args: Args) -> Result<()> {
    args.source.reading.skips_values = args.list;
    let host = Host::new(args.search.resources());
    if let Some(number) = args.play {
        let played = args.source.game(&host)?;
        let game =
            game_from(&played, step_of(&played, number).map_err(anyhow::Error::msg)?, args.level);
        let mut console = Console::after_input(args.source.is_stdin());
        ConsoleGame::new(&mut console, &host, game).conversation()?;
        return Ok(());
    }
    let mut games = args.source.games(&host)?.peekable();
    if args.list {
        return list::print(games, args.json);
    }
    let first = games.next();
    if let (Some(format), Some(Ok(found))) = (args.to.and_then(Target::format), &first) {
        format
            .check(found.game.kind())
            .map_err(|error| Usage(format!("{error}, and so does HTML")))?;
    }
    match (first, games.peek()) {
        (Some(found), None) => review_one(&found?, &args),
        _ if args.to == Some(Target::Html) => Err(source::several_games()),
        (first, _) => review_all(first.into_iter().chain(games), &host, Arc::new(args)),
    }
}

fn review_one(found: &Entry, args: &Args) -> Result<()> {
    let (interrupt, spinner) = (Interrupt::catch(), Batch::spinner());
    let progress = |done, all| spinner.status(|| format!("Grading the moves: {done} of {all}"));
    let report = args.report(found, interrupt.flag(), progress)?;
    drop(spinner);
    print(report)?;
    if args.is_for_reading() && !args.all {
        print(
            "\nAdd --all to see every move. To try the mistakes again, use games retry\nin place of games review.",
        )?;
    }
    Ok(())
}

/// Gives each game a thread, and writes the reports in order. Only a few games are held at once.
fn review_all(
    games: impl Iterator<Item = Result<Entry>>,
    host: &Host,
    args: Arc<Args>,
) -> Result<()> {
    // Each thread brings its own table, so more of them than cores would only cost memory.
    let threads = args.search.threads().min(cores());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let batch =
        args.source.count(host).map_or_else(Batch::spinner, |count| Batch::bar(count as u64));
    let mut done = 0;
    let mut write = |report: Receiver<Result<String>>| -> Result<()> {
        match report.recv()? {
            Ok(report) => batch.print(report)?,
            Err(error) => batch.fail(error),
        }
        done += 1;
        batch.step();
        batch.status(|| format!("game {}", done + 1));
        Ok(())
    };
    let mut waiting = VecDeque::new();
    for found in games {
        let (sender, receiver) = mpsc::channel();
        let args = Arc::clone(&args);
        pool.spawn_fifo(move || {
            let report = found.and_then(|found| {
                let report = args.report(&found, &AtomicBool::new(false), |_, _| {})?;
                Ok(match args.is_for_reading() {
                    true => format!("==== Game {} ====\n{report}\n", found.number),
                    false => report,
                })
            });
            // Nobody listens once the output is closed.
            let _ = sender.send(report);
        });
        waiting.push_back(receiver);
        if waiting.len() >= QUEUED * threads
            && let Some(oldest) = waiting.pop_front()
        {
            write(oldest)?;
        }
    }
    waiting.into_iter().try_for_each(write)?;
    batch.finish()
}
