//! Lines such as `Black: Ann`, which Othello Sensei writes after a game's moves.

use crate::record::tags::known;
use crate::record::{Score, Tags};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Black,
    White,
    Event,
    Date,
    BlackDisks,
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
        "black disks" | "black discs" => Field::BlackDisks,
        "notes" => Field::Notes,
        "round" | "white disks" | "white discs" => Field::Other,
        _ => return None,
    };
    Some((field, value.trim()))
}

pub fn apply(tags: &mut Tags, field: Field, value: &str) {
    match field {
        Field::Black => tags.black = known(value),
        Field::White => tags.white = known(value),
        Field::Event => tags.event = known(value),
        Field::Date => tags.date = known(value).filter(|year| year != "0"),
        Field::BlackDisks => {
            let black = value.parse::<u8>().ok();
            tags.result = black.and_then(|black| Score::from_margin(2 * i32::from(black) - 64));
        }
        Field::Notes | Field::Other => {}
    }
}
