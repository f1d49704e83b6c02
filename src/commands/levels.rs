//! `games levels`: the computer's levels, with their names and ratings.

use anyhow::Result;
use parlour_app::activity::kinds;
use parlour_app::history::{SCALE, Strength};
use parlour_games::{Kind, Level};
use serde_json::json;

use crate::console::page::WIDTH;
use crate::options::GameParser;
use crate::output::print;

/// See how each level plays, and which would suit you
#[derive(clap::Args)]
pub struct Args {
    /// Show only this game
    #[arg(value_parser = GameParser)]
    game: Option<&'static Kind>,

    /// Write one JSON object for each level
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    if args.json {
        return kinds(args.game).into_iter().try_for_each(print_json);
    }
    let saves = crate::host::store().finished_games()?;
    for game in kinds(args.game) {
        let hanging = textwrap::Options::new(WIDTH).subsequent_indent("    ");
        let row =
            |level: Level| textwrap::fill(&format!("{level:>2}) {}", level.about(game)), &hanging);
        let advice = Strength::from_games(game, &saves).map(|it| it.summary());
        let lines: Vec<_> = Level::all().map(row).chain(advice).collect();
        print(format_args!("{}\n{}\n", game.name, lines.join("\n")))?;
    }
    print(SCALE)
}

fn print_json(game: &Kind) -> Result<()> {
    Level::all().try_for_each(|level| {
        print(json!({
            "game": game.id,
            "level": level.number(),
            "name": level.name(),
            "rating": level.rating(game),
            "about": level.manner(game),
        }))
    })
}
