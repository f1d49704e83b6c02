//! A game of Reversi as one object.

use std::fmt::{self, Write};

use parlour_games::{Game, Manner, Side, Status};
use parlour_reversi::Position;
use serde_json::Value;

use crate::about::{extra, imposed_to_write};
use crate::outcome::{self, disks_of, fitting_points};
use crate::strings::known;
use crate::transcript::push_squares;

/// How a game ended, unless it has a score and nothing more is known.
pub fn ending(game: &Game) -> Option<&'static str> {
    let outcome = outcome::of(game).filter(|&it| {
        game.declared().is_some() && (it.manner != Manner::Record || fitting_points(it).is_none())
    })?;
    outcome::as_ending(outcome.manner)
}

pub fn write(game: &Game, start: Position, text: &mut String) -> fmt::Result {
    let standing = game.standing();
    let ([black, white], finished) =
        (standing.tally.unwrap_or_default(), !matches!(standing.status, Status::Turn(_)));
    text.push_str(r#"{"moves":""#);
    push_squares(game, text);
    write!(text, r#"","black":{black},"white":{white},"finished":{finished}"#)?;
    if start != Position::START {
        write!(text, r#","start":"{start}""#)?;
    }
    if let Some(moves) = imposed_to_write(game) {
        write!(text, r#","imposed":{moves}"#)?;
    }
    if let Some([black, white]) = disks_of(game) {
        write!(text, r#","result":"{black}-{white}""#)?;
    }
    let [black, white] = Side::BOTH.map(|side| game.public_name(side));
    for (key, value) in [
        ("black_name", black.as_deref()),
        ("white_name", white.as_deref()),
        ("event", game.tags.event.as_deref()),
        ("date", game.tags.date.as_deref()),
        ("ending", ending(game)),
        ("round", extra(game, "Round")),
    ] {
        if let Some(value) = value.and_then(known) {
            write!(text, r#","{key}":{}"#, Value::String(value))?;
        }
    }
    text.write_char('}')
}
