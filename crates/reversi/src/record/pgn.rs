//! Othello PGN: its tags. Its moves are read as any transcript's are.

use std::fmt::{self, Write};

use super::error::{Fault, quoted};
use super::moves::{spell, squares_in};
use super::stated::is_xot_variant;
use super::strings::{escaped, known, unescaped};
use super::tags::names_reversi;
use super::{Record, XOT_MOVES, fen};
use crate::Position;

const SPECIAL: &[char] = &['"'];

/// The `[Name "value"]` that a line starts with, and the rest of the line.
pub(super) fn tag(line: &str) -> Option<(&str, &str, &str)> {
    let inside = line.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let closing = if rest.trim_start().starts_with('“') { '”' } else { '"' };
    let rest = rest.trim_start().strip_prefix(['"', '“'])?;
    // The value ends at a quote before a bracket, since many programs leave quotes unescaped.
    let (mut chars, mut items) = (rest.char_indices(), 0);
    while let Some((at, c)) = chars.next() {
        if c == '\\' && rest[at + 1..] != *"\"]" {
            chars.next();
        } else if c == closing
            && let Some(after) = chars.as_str().trim_start().strip_prefix(']')
        {
            // A damaged list of JSON can look like a tag.
            return (items <= 2).then(|| (name, &rest[..at], after.trim_start()));
        } else if c == '"' && chars.as_str().starts_with(',') {
            items += 1;
        }
    }
    None
}

/// Whether a line that is no tag was meant as one, and holds no moves.
pub(super) fn is_damaged_tag(line: &str) -> bool {
    (line.starts_with('[') && line.contains('"') || line.ends_with("\"]"))
        && squares_in(line.as_bytes()).nth(1).is_none()
        && !line.contains(". ")
}

/// Takes note of a tag, which comes before any move.
pub(super) fn apply_tag(record: &mut Record, name: &str, value: &str) -> Result<(), Fault> {
    let Some(value) = known(&unescaped(value, SPECIAL)) else { return Ok(()) };
    let tags = &mut record.tags;
    match name.to_ascii_lowercase().as_str() {
        "black" => tags.black = Some(value),
        "white" => tags.white = Some(value),
        "event" => tags.event = Some(value),
        "site" => _ = tags.event.get_or_insert(value),
        "date" => tags.date = Some(value),
        "result" => record.read_result(&value),
        "variant" if is_xot_variant(&value) => _ = record.imposed.get_or_insert(XOT_MOVES),
        "imposed" => record.read_imposed(&value)?,
        "variant" if !names_reversi(&value) => return Err(Fault::variant(&value)),
        "fen" => {
            let start = fen::parse(&value).or_else(|| value.parse().ok()).ok_or_else(|| {
                Fault::new(format!("the FEN {} is not a position on an 8x8 board", quoted(&value)))
            })?;
            record.set_up(start);
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let tags = &record.tags;
    let mut text = String::with_capacity(512);
    for (name, value) in [
        ("Event", &tags.event),
        ("Date", &tags.date),
        ("Black", &tags.black),
        ("White", &tags.white),
    ] {
        writeln!(text, "[{name} \"{}\"]", escaped(value.as_deref().unwrap_or("?"), SPECIAL))?;
    }
    let result = record.result().map_or("*".to_owned(), |score| score.to_string());
    write!(text, "[Result \"{result}\"]")?;
    match record.imposed_to_write() {
        None => {}
        Some(XOT_MOVES) => text.push_str("\n[Variant \"xot\"]"),
        Some(moves) => write!(text, "\n[Imposed \"{moves}\"]")?,
    }
    if record.start != Position::START {
        write!(text, "\n[FEN \"{}\"]", fen::write(record.start))?;
    }
    // As in the WTHOR collections: a pair a line, and no passes.
    for (at, square) in record.squares().enumerate() {
        if at % 2 == 0 {
            write!(text, "\n{}.", at / 2 + 1)?;
        }
        text.push(' ');
        text.extend(spell(square, b'A'));
    }
    if record.squares().next().is_none() {
        write!(text, "\n{result}")?;
    }
    f.write_str(&text)
}
