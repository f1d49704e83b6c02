//! JSON: finding each game in a file, so that a list streams and a broken game spoils no other.

mod board;
mod egaroucid;
mod game;
mod write;

use serde_json::{Deserializer, Value};

pub(crate) use self::board::cells;
pub(crate) use self::game::set_fields;
pub(crate) use self::write::{ending, write};
use crate::MAX_RECORD_BYTES;
use crate::error::Fault;
use crate::moves::squares_in;
use crate::record::Record;
use crate::source::first_line;
use crate::strings::head;

#[derive(Default)]
pub(crate) struct Json {
    /// How many lists of games, and objects around them, are open.
    depth: usize,
    /// Whether a comma of such a list came last, on this line.
    after_comma: bool,
    /// How the last good game began. The next probably begins in the same way.
    usual_start: String,
}

/// The value that `text` starts with, and its length.
pub(crate) fn value(text: &str) -> serde_json::Result<(Value, usize)> {
    let mut values = Deserializer::from_str(text).into_iter();
    let value = values.next().unwrap_or_else(|| serde_json::from_str(""))?;
    Ok((value, values.byte_offset()))
}

impl Json {
    /// Whether `text` starts with JSON, or with the next part of an open list.
    pub fn claims(&mut self, text: &str) -> bool {
        let Some(first) = text.bytes().next() else { return false };
        let is_tag = first == b'[' && text[1..].starts_with(|c: char| c.is_ascii_uppercase());
        if self.depth > 0 && (self.after_comma || b",[]{}\"\r\n".contains(&first) && !is_tag) {
            return true;
        }
        self.depth = 0;
        let inside = || head(&text[1..], 256).trim_start();
        let line = || first_line(inside()).0;
        match first {
            // A comment in PGN may start with a quotation.
            b'{' if inside().starts_with('"') => line().contains(':') || !line().contains('}'),
            b'{' => line().contains("\":"),
            b'[' => inside().starts_with(['"', '{', '[']),
            _ => false,
        }
    }

    /// The game that `text` starts with, unless that is only punctuation, and its length.
    pub fn read(&mut self, text: &str) -> (Option<Result<Record, Fault>>, usize) {
        self.after_comma = text.starts_with(',');
        if let Some(len) = list_start(text) {
            self.depth += if text.starts_with('{') { 2 } else { 1 };
            return (None, len);
        } else if text.starts_with([',', ']', '}', '\r', '\n']) {
            self.depth -= usize::from(text.starts_with([']', '}']));
            return (None, 1);
        }
        let cause = match value(text) {
            Ok((value, len)) if self.may_follow(text, head(&text[len..], 16)) => {
                start_of(text).clone_into(&mut self.usual_start);
                return (Some(game::read(&value)), len);
            }
            Ok(_) => "more follows the end of a value".into(),
            Err(error) if error.is_eof() && text.len() > MAX_RECORD_BYTES => {
                self.depth = 0;
                return (None, text.len());
            }
            Err(error) => error.to_string(),
        };
        let fault = Fault::new(format!("bad JSON: {cause}"));
        match self.resume(text) {
            Ok(next) => (Some(Err(fault)), next),
            Err(end) => {
                let is_lost = std::mem::take(&mut self.depth) > 0 && text[..end].contains("},");
                let fault =
                    if is_lost { fault.and("the rest of the list was not read") } else { fault };
                (Some(Err(fault)), end)
            }
        }
    }

    /// Whether what comes `after` a value shows that a typo hasn't ended it too soon.
    fn may_follow(&self, value: &str, after: &str) -> bool {
        let after = first_line(after).0.trim_start();
        match self.depth {
            0 => !(value.starts_with('[') && after.starts_with([',', '"']) && !after.contains('[')),
            _ => {
                !value.starts_with('"')
                    || after.is_empty()
                    || after.starts_with([',', ']', '"', ':'])
            }
        }
    }

    /// Where the next game starts after a broken one, or else where the JSON ends.
    fn resume(&self, text: &str) -> Result<usize, usize> {
        let is_string = !text.starts_with(['{', '[']);
        let starts =
            [if is_string { "\"" } else { start_of(text) }, &self.usual_start, "{\"moves\""];
        let bytes = text.as_bytes();
        for (at, c) in text.char_indices().skip(1) {
            let starts_line = matches!(bytes[at - 1], b'\n' | b'\r');
            if matches!(c, '{' | '[' | '"')
                && (starts_line
                    || bytes[at.saturating_sub(64)..at].trim_ascii_end().ends_with(b","))
                && starts.iter().any(|start| !start.is_empty() && same_start(&text[at..], start))
            {
                return Ok(at);
            } else if starts_line && !" \t\r\n\"}],".contains(c) {
                return Err(at);
            }
        }
        Err(text.len())
    }
}

/// If `text` opens a list of games, and not a list of moves or rows, the length of its opening.
fn list_start(text: &str) -> Option<usize> {
    let start = head(text, 256);
    if same_start(start, "{\"games\":[") {
        return Some(start.find('[')? + 1);
    }
    let inside = start.strip_prefix('[')?.trim_start();
    let is_list = match inside.split_at_checked(1)? {
        ("{", object) => {
            // As in `{"t":218,"m":"f6"}`.
            let has = |key| {
                object
                    .split(['{', '}', '['])
                    .take(1)
                    .flat_map(|it| it.split('"'))
                    .any(|it| it == key)
            };
            has("moves") || !has("m") && !has("move")
        }
        ("[", _) => true,
        ("\"", string) => string
            .split(['"', ','])
            .next()
            .is_some_and(|it| it.len() >= 64 || squares_in(it).nth(1).is_some()),
        _ => false,
    };
    is_list.then_some(1)
}

/// The opening bracket and the first key of a value.
fn start_of(text: &str) -> &str {
    let mut quotes = head(text, 64).match_indices('"').map(|it| it.0);
    let end = match text.bytes().next() {
        Some(b'{') => quotes.nth(1),
        Some(b'[') => quotes.next(),
        _ => None,
    };
    end.map_or("", |end| &text[..=end])
}

fn same_start(text: &str, start: &str) -> bool {
    let mut marks = text.bytes().take(256).filter(|byte| !byte.is_ascii_whitespace());
    start.bytes().filter(|byte| !byte.is_ascii_whitespace()).all(|byte| marks.next() == Some(byte))
}
