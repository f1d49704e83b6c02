//! Lines such as `Black: Ann`, which Othello Sensei writes after a game's moves.

use crate::Color;
use crate::record::moves::squares_in;
use crate::record::strings::{has_figures, known};
use crate::record::{Score, Tags};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Black,
    White,
    Event,
    Date,
    Disks(Color),
    Notes,
    Other,
}

/// The field that a line holds, and its value.
pub fn parse(line: &str) -> Option<(Field, &str)> {
    let (key, value) = line.split_once(':').filter(|(key, _)| key.len() < 16)?;
    let field = match key.trim().to_ascii_lowercase().as_str() {
        "black" => Field::Black,
        "white" => Field::White,
        "tournament" | "event" => Field::Event,
        "year" | "date" => Field::Date,
        "black disks" | "black discs" => Field::Disks(Color::Black),
        "white disks" | "white discs" => Field::Disks(Color::White),
        "notes" => Field::Notes,
        "round" => Field::Other,
        _ => return None,
    };
    Some((field, value.trim()))
}

/// The value of a line such as `Result: 0-1`.
pub fn result(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':')?;
    let is_result = key.trim().eq_ignore_ascii_case("result");
    (is_result && squares_in(value.as_bytes()).next().is_none()).then_some(value)
}

pub fn apply(tags: &mut Tags, field: Field, value: &str) {
    match field {
        Field::Black => tags.black = known(value),
        Field::White => tags.white = known(value),
        Field::Event => tags.event = known(value),
        Field::Date => tags.date = known(value).filter(|year| year != "0"),
        Field::Disks(color) => tags.result = with_disks(tags.result, color, value),
        Field::Notes | Field::Other => {}
    }
}

/// Whether a count of disks has figures, and is neither a count nor a negative one for "unknown".
pub fn is_mistyped(field: Field, value: &str) -> bool {
    matches!(field, Field::Disks(_))
        && has_figures(value)
        && !value.parse::<i8>().is_ok_and(|disks| disks <= 64)
}

/// The result with one side's disks. The other side has the rest, unless it is known to have fewer.
fn with_disks(result: Option<Score>, color: Color, value: &str) -> Option<Score> {
    let Some(disks) = value.parse::<u8>().ok().filter(|&disks| disks <= 64) else { return result };
    let Score { black, white } = result.unwrap_or(Score { black: 64, white: 64 });
    Some(match color {
        Color::Black => Score { black: disks, white: white.min(64 - disks) },
        Color::White => Score { black: black.min(64 - disks), white: disks },
    })
}
