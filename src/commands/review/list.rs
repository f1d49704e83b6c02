//! `games review --list`. Replaying a game would take ten times as long as reading it, so none is.

use std::io::Write;

use anyhow::Result;
use parlour_app::screen::safe;
use parlour_formats::Entry;
use parlour_games::reversi::opening_of;
use parlour_games::{Side, Status};
use serde_json::{Value, json};

use crate::output::{Batch, buffered, padded};

/// How many moves stand for a game without names.
const MOVES_LISTED: usize = 7;

pub fn print(games: impl Iterator<Item = Result<Entry>>, json: bool) -> Result<()> {
    let batch = Batch::quiet();
    let mut out = buffered();
    for entry in games {
        match entry {
            Ok(entry) if json => writeln!(out, "{}", facts(&entry))?,
            Ok(entry) => writeln!(out, "{}", summary(&entry))?,
            Err(error) => {
                // On a terminal, the error then stands where its game would.
                out.flush()?;
                batch.fail(error);
            }
        }
    }
    out.flush()?;
    batch.finish()
}

/// The same as the summary, for JSON.
pub fn facts(Entry { game, number, .. }: &Entry) -> Value {
    json!({
        "game": number,
        "players": Side::BOTH.map(|side| game.name(side)),
        "opening": opening_of(game),
        "finished": !matches!(game.standing().status, Status::Turn(_)),
    })
}

fn summary(Entry { game, number, .. }: &Entry) -> String {
    let who = match Side::BOTH.map(|side| game.name(side)) {
        [None, None] => {
            let moves = game.tree().main_line().take(MOVES_LISTED);
            moves.map(|id| game.tree().mv(id)).collect::<Vec<_>>().join(", ")
        }
        names => names.map(|name| name.unwrap_or("?".into())).join(" v "),
    };
    let opening = opening_of(game).map(|name| format!("; {name}")).unwrap_or_default();
    safe(&format!("{number:>4}  {}  {}{opening}", padded(&who, 36), game.final_result()))
}
