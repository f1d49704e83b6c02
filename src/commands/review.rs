//! `games review`: each move of each game, graded.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};

use anyhow::Result;
use parlour_games::Level;
use parlour_games::review::Review;

use crate::coach::{self, Lesson, Played, SourceArgs};
use crate::console::{Console, Leave};
use crate::options::{SearchArgs, cores};
use crate::output::Batch;

const EXAMPLES: &str = "\
Examples:
  games review reversi
  echo f5d6c3d3c4 | games review reversi -
  games review reversi WTH_2025.wtb --list
  games review reversi WTH_2025.wtb --game 12 --play 31
  echo '3 4 5: 0 2, 1 4, 2 1' | games review nim - --json";

/// How many games may wait for each thread, so that one slow game doesn't idle the others.
const QUEUED: usize = 4;

/// Grade each move of a game, and say why the mistakes were mistakes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: SourceArgs,

    /// List the games with their numbers, and review none
    #[arg(long)]
    list: bool,

    /// Write one JSON object a game
    #[arg(long)]
    json: bool,

    /// Instead of reviewing, play on against the computer from just before this move
    #[arg(long, value_name = "MOVE", conflicts_with_all = ["list", "json"])]
    play: Option<usize>,

    /// Play on against this level [default: the game's own, or 5]
    #[arg(long, value_name = "N", requires = "play")]
    level: Option<Level>,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args) -> Result<()> {
    if let Some(number) = args.play {
        let played = args.source.game()?;
        let mut console = Console::after_input(args.source.is_stdin());
        return Lesson::new(&mut console, &played, args.level, args.search.resources())
            .play_on(number)
            .map(drop);
    }
    if args.list {
        return list(&args);
    }
    let mut games = args.source.games()?.peekable();
    let first = games.next();
    match (first, games.peek()) {
        (Some(played), None) => {
            let played = played?;
            let review = played.review_in_view(args.search.resources())?;
            let batch = Batch::quiet();
            batch.print(report(&played, &review, args.json))?;
            if !args.json && review.mistakes().next().is_some() {
                batch.print("To try the mistakes again, type retry in place of review.")?;
            }
            Ok(())
        }
        (first, _) => review_all(&args, first.into_iter().chain(games)),
    }
}

/// The entry in the games master's menu.
pub fn from_menu(console: &mut Console) -> Result<Leave> {
    let played = SourceArgs::default().game()?;
    let resources = SearchArgs::default().resources();
    let review = played.review_in_view(resources)?;
    console.say(format_args!("\n{}\n", coach::to_text(&played, &review)))?;
    Lesson::new(console, &played, None, resources).browse(&review)
}

fn list(args: &Args) -> Result<()> {
    let batch = Batch::quiet();
    for played in args.source.games()? {
        match played {
            Ok(played) if args.json => batch.print(played.facts())?,
            Ok(played) => batch.print(played.summary())?,
            Err(error) => batch.fail(format_args!("{error:#}")),
        }
    }
    batch.finish()
}

/// Gives each game a thread, and writes the reports in order. Only a few games are held at once.
fn review_all(args: &Args, games: impl Iterator<Item = Result<Played>>) -> Result<()> {
    // Each thread brings its own table, so more of them than cores would only cost memory.
    let threads = args.search.threads().min(cores());
    let (resources, json) = (args.search.resources(), args.json);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let batch = args.source.count().map_or_else(Batch::spinner, |count| Batch::bar(count as u64));
    let mut done = 0;
    let mut write = |report: Receiver<Result<String>>| -> Result<()> {
        match report.recv()? {
            Ok(report) => batch.print(report)?,
            Err(error) => batch.fail(format_args!("{error:#}")),
        }
        done += 1;
        batch.step();
        batch.status(|| format!("game {}", done + 1));
        Ok(())
    };
    let mut waiting = VecDeque::new();
    for played in games {
        let (sender, receiver) = mpsc::channel();
        pool.spawn_fifo(move || {
            let report =
                played.map(|played| match report(&played, &played.review(resources), json) {
                    report if json => report,
                    report => format!("==== Game {} ====\n{report}\n", played.number),
                });
            // Nobody listens once the output is closed.
            let _ = sender.send(report);
        });
        waiting.push_back(receiver);
        if waiting.len() >= QUEUED * threads {
            waiting.pop_front().map(&mut write).transpose()?;
        }
    }
    waiting.into_iter().try_for_each(write)?;
    batch.finish()
}

fn report(played: &Played, review: &Review, json: bool) -> String {
    if json { coach::to_json(played, review).to_string() } else { coach::to_text(played, review) }
}
