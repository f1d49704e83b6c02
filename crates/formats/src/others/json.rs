//! JSON of the other games: what a match saves, and Kaggle's ConnectX. Scripts read the first, so no
//! name here may change.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use parlour_games::{Game, Kind, Manner, Outcome, Setup, Side, quote};
use serde::Serialize;
use serde_json::Value;

use super::{grid, line};
use crate::about::{About, extra};
use crate::error::Fault;
use crate::json::{self, set_fields};
use crate::source::first_line;
use crate::stated::Part;
use crate::strings::clean;
use crate::{Entry, outcome};

/// The endings that make a draw of a game with no winner.
const DRAWN: [&str; 2] = ["agreement", "record"];

#[derive(Serialize)]
struct Written<'a> {
    start: String,
    moves: Vec<&'a str>,
    first: Option<String>,
    second: Option<String>,
    /// The side that won, from 1.
    winner: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    lost_on_time: bool,
    /// Earlier releases wrote neither this nor the fields after it.
    game: &'a str,
    options: BTreeMap<&'a str, &'a str>,
    imposed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<&'a str>,
    /// Only for a draw that its ending doesn't imply.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<&'a str>,
}

pub fn write(game: &Game, text: &mut String) -> fmt::Result {
    let outcome = outcome::of(game);
    let (ending, is_drawn) = (json::ending(game), outcome.is_some_and(|it| it.winner.is_none()));
    let written = Written {
        start: game.start().position(),
        moves: game.tree().main_line().map(|id| game.tree().mv(id)).collect(),
        first: game.public_name(Side::First),
        second: game.public_name(Side::Second),
        winner: outcome.and_then(|it| it.winner).map(|side| side.index() + 1),
        lost_on_time: outcome.is_some_and(|it| it.manner == Manner::Time),
        game: game.kind().id,
        options: line::rules(game).collect(),
        imposed: game.imposed,
        event: game.tags.event.as_deref(),
        date: game.tags.date.as_deref(),
        ending,
        result: (is_drawn && ending.is_some_and(|it| !DRAWN.contains(&it))).then_some("1/2-1/2"),
        round: extra(game, "Round"),
    };
    text.write_str(&serde_json::to_string(&written).map_err(|_| fmt::Error)?)
}

/// The game that the first object of a text names.
pub fn named_in_json(text: &str) -> Option<&'static Kind> {
    let text = Some(clean(text)).filter(|text| text.starts_with('{'))?;
    Kind::named(json::value(text).ok()?.0["game"].as_str()?)
}

/// The game that `text` starts with, and its length.
pub fn read(setup: &Setup, text: &str) -> (Result<Entry, Fault>, usize) {
    let bare = text.trim_start_matches('\u{feff}');
    match json::value(bare) {
        Ok((value, len)) => (game(setup, &value), text.len() - bare.len() + len),
        Err(error) => {
            // A value that only goes on past this text is worth another try with more of it.
            let len = if error.is_eof() { text.len() } else { first_line(text).1 };
            (Err(Fault::new(format!("bad JSON: {error}"))), len)
        }
    }
}

fn game(setup: &Setup, value: &Value) -> Result<Entry, Fault> {
    if let Some(id) = value["game"].as_str().filter(|&id| Kind::named(id) != Some(setup.kind())) {
        return Err(Fault::new(format!("its game is {}, not {}", quote(id), setup.kind().id)));
    }
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let (mut setup, mut about) = (setup.clone(), About::default());
    for (name, option) in value["options"].as_object().into_iter().flatten() {
        setup = setup.with_option(name, &text(option))?;
    }
    if let Some(start) = value["start"].as_str() {
        setup = setup.with_position(Some(start));
    }
    let game = match (grid::of_json(&setup, value), &value["moves"]) {
        (Some(board), _) => board?,
        (None, Value::String(moves)) => line::game(&setup, moves)?,
        (None, list @ Value::Array(moves)) if moves.iter().any(Value::is_number) => {
            return Err(Fault::new(format!(
                "the numbers in {} could count from 0 or from 1: give \"moves\" as text",
                quote(&list.to_string())
            )));
        }
        (None, Value::Array(moves))
            if moves.iter().all(Value::is_string) && line::has_known_start(&setup) =>
        {
            line::game(&setup, &moves.iter().map(text).collect::<Vec<_>>().join(", "))?
        }
        _ => return Err(Fault::new("this JSON has neither a \"board\" nor \"moves\" as text")),
    };
    set_fields(&mut about, setup.kind(), value)?;
    let manner = if value["lost_on_time"] == true { Manner::Time } else { Manner::Record };
    match value["winner"].as_u64() {
        Some(winner @ (1 | 2)) => {
            about.stated.set(Part::Winner, ["first", "second"][winner as usize - 1]);
            about.stated.likely = Some(Outcome::lost_by(!Side::BOTH[winner as usize - 1], manner));
        }
        _ if DRAWN.iter().any(|&it| value["ending"] == it) => {
            about.stated.likely = Some(outcome::DRAW)
        }
        _ => {}
    }
    let steps = game.length();
    about.finish(game, steps)
}
