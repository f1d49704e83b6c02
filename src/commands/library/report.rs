//! `games library report`: how one player opens, and where they go wrong.

use anyhow::{Context, Result};
use parlour_app::library::Name;
use parlour_app::opponent::{self, Report};
use parlour_games::coach::{Options, Review};
use parlour_games::{Resources, Side, plural, quote};
use serde_json::json;

use crate::console::{Console, page};
use crate::host::Host;
use crate::interrupt::Interrupt;
use crate::options::Usage;
use crate::output::{Batch, json_number, print};

/// The most players that are named when a name fits several.
const NAMED: usize = 12;

pub fn run(host: &Host, name: &Name, is_json: bool, side: Option<Side>) -> Result<()> {
    let mut report = match &opponent::players(name, &host.store)?[..] {
        [(name, ids)] => Report::new(name.clone(), ids, &host.store)?,
        several => {
            let names = several
                .iter()
                .take(NAMED)
                .map(|it| format!("{} ({})", quote(&it.0), plural(it.1.len(), "game")));
            let more = (several.len() > NAMED).then(|| format!("{} more", several.len() - NAMED));
            let names = names.chain(more).collect::<Vec<_>>().join(", ");
            return Err(Usage(format!(
                "which player do you mean? {} fits {names}",
                quote(name.typed())
            ))
            .into());
        }
    };
    if is_json {
        let [black, white] = Side::BOTH.map(|side| {
            let (games, score) = report.score(side);
            json!({"games": games, "score": score.map(|it| json_number((10.0 * it).round() / 1000.0))})
        });
        return print(
            json!({"player": report.name, "games": report.games.len(), "as_black": black, "as_white": white}),
        );
    } else if side.is_none() {
        print(page::text(&report.outline) + "\n")?;
    }
    grade(&mut report)?;
    match side {
        Some(side) => {
            let game = opponent::game_against(&report, side, rand::random())?;
            Console::stdio().converse(host, Box::new(game)).map(drop)
        }
        None => print(
            page::text(&report.weaknesses())
                + "\n\nTo play against their openings, add --play black or --play white.",
        ),
    }
}

fn grade(report: &mut Report) -> Result<()> {
    let (interrupt, bar) = (Interrupt::catch(), Batch::spinner());
    while let Some(game) = report.ungraded() {
        bar.status(|| format!("Grading their latest games: {}", report.reviews.len() + 1));
        let options = Options { imposed: game.imposed, deep: false };
        let review =
            Review::with(game.steps(), options, Resources::default(), interrupt.flag(), |_| {});
        report.reviews.push(review.context("the grading was stopped")?);
    }
    Ok(())
}
