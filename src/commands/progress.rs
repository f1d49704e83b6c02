//! `games progress`: ratings, accuracy over time, recurring mistakes, and what to do next.

use anyhow::{Context, Result};
use parlour_app::activity::kinds;
use parlour_app::progress::{NAME_ADVICE, Report, page};
use parlour_app::review::{Cost, Figures};
use parlour_app::screen::Block;
use parlour_app::store::Store;
use parlour_games::coach::{Options, Review};
use parlour_games::{Game, Kind, Level, Resources};
use serde_json::{Value, json};

use crate::console::page::{text, wrap};
use crate::interrupt::Interrupt;
use crate::options::GameParser;
use crate::output::{Batch, json_number, print};

const EXAMPLES: &str = "\
Examples:
  games progress
  games progress reversi --grade
  games progress reversi --name 'Smith Anna'";

/// See your ratings, what costs you most, and what to do next
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Show only this game
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,

    /// First grade your latest games that were never reviewed, at a second or two each
    #[arg(long)]
    grade: bool,

    /// From now on, count the games from files that have this name as yours
    #[arg(long)]
    name: Option<String>,

    /// Take back a --name
    #[arg(long, value_name = "NAME")]
    forget_name: Option<String>,

    /// Write one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let (store, games) = (crate::host::store(), kinds(args.game));
    if let Some(name) = &args.forget_name {
        store.set_name(name, false)?;
    }
    if let Some(name) = &args.name {
        store.set_name(name, true)?;
        if !args.json {
            print(format_args!("{NAME_ADVICE}\n"))?;
        }
    }
    if args.grade {
        let waiting = store.reports(&games)?.into_iter().flat_map(|it| it.unreviewed);
        grade(&store, &waiting.collect::<Vec<_>>())?;
    }
    let mut reports = store.reports(&games)?;
    if args.json {
        return reports.iter().try_for_each(|it| print(to_json(it)));
    }
    reports.retain(|it| args.game.is_some() || !it.is_empty());
    print(match reports.is_empty() {
        true => wrap(
            "There is nothing to show yet. Begin with a course (games learn), some puzzles (games \
             puzzle reversi) or a game against the computer (games reversi --level 3).",
        ),
        false => reports.iter().map(to_text).collect::<Vec<_>>().join("\n\n"),
    })
}

/// Each game is kept as soon as it is graded, so stopping loses little.
fn grade(store: &Store, games: &[Game]) -> Result<()> {
    let (interrupt, bar) = (Interrupt::catch(), Batch::bar(games.len() as u64));
    bar.status(|| "Grading your games".into());
    for played in games {
        let (steps, options) = (played.steps(), Options { imposed: played.imposed, deep: false });
        let review = Review::with(steps, options, Resources::default(), interrupt.flag(), |_| {});
        store.keep_review(played, &review.context("the grading was stopped")?)?;
        bar.step();
    }
    Ok(())
}

fn to_text(report: &Report) -> String {
    let mut blocks = page(report);
    // It follows the next step's heading and its words.
    blocks.insert(2, Block::text(format!("  {}", report.next_step().command)));
    if !report.unreviewed.is_empty() {
        blocks.push(Block::text("\nAdd --grade to count the games that have yet to be graded."));
    }
    format!("==== {} ====\n{}", report.game.name, text(&blocks))
}

fn to_json(report: &Report) -> Value {
    let (total, step) = (report.record.total(), report.next_step());
    let by_phase = |losses: [f32; 3]| {
        let [opening, midgame, endgame] = losses.map(json_number);
        json!({"opening": opening, "midgame": midgame, "endgame": endgame})
    };
    let game = |it: &Figures| json!({"accuracy": json_number(it.accuracy), "disks_lost": it.losses.map(by_phase)});
    let theme = |it: &Cost| {
        let loss = report.losses().map(|_| json_number(it.loss));
        json!({"theme": it.theme.id(), "reviews": it.reviews, "mistakes": it.mistakes, "disks_lost": loss})
    };
    json!({
        "game": report.game.id,
        "puzzles": {
            "tried": total.tried,
            "solved": total.solved,
            "rating": report.record.points(),
            "deviation": report.record.rating.deviation.round() as i32,
        },
        "due": report.due,
        "cards": report.cards,
        "accuracy": report.accuracy().map(json_number),
        "disks_lost": report.losses().map(by_phase),
        "themes": report.costs.iter().map(theme).collect::<Vec<_>>(),
        "rating": report.strength.as_ref().map(|it| it.points()),
        "even_level": report.even_level().map(Level::number),
        "graded": report.figures.iter().map(game).collect::<Vec<_>>(),
        "ungraded": report.unreviewed.len(),
        "next": {"advice": step.advice, "command": step.command},
    })
}
