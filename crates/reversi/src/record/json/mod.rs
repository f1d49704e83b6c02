//! JSON: finding each game's text, so that a list streams and a broken game spoils no other.

mod egaroucid;
mod game;
mod scan;

pub(super) use game::write;

use self::scan::{extent, is_between_games, list_start, resume, same_start, start_of};
use super::error::Fault;
use super::source::first_line;
use super::strings::decode;
use super::{MAX_RECORD_BYTES, Record};

#[derive(Default)]
pub(super) struct Json {
    /// How many lists of games, and objects around them, are open.
    depth: usize,
    /// Whether a comma of such a list came last, on this line.
    after_comma: bool,
    /// How the last good game began. The next probably begins in the same way.
    usual_start: Vec<u8>,
}

impl Json {
    /// Whether `text` starts with JSON, or with the next part of an open list.
    pub fn claims(&mut self, text: &[u8]) -> bool {
        let Some(&first) = text.first() else { return false };
        if self.depth > 0
            && (self.after_comma
                || b",]}\"{\r\n".contains(&first)
                || first == b'[' && !matches!(text.get(1), Some(b'A'..=b'Z')))
        {
            return true;
        }
        self.depth = 0;
        let inside = || text[1..text.len().min(256)].trim_ascii_start();
        match first {
            // A comment in PGN may start with a quotation.
            b'{' if inside().starts_with(b"\"") => {
                let line = first_line(inside()).0;
                line.contains(&b':') || !line.contains(&b'}')
            }
            b'{' => first_line(inside()).0.windows(2).any(|pair| pair == b"\":"),
            b'[' => matches!(inside(), [b'"' | b'{' | b'[', ..]),
            _ => false,
        }
    }

    /// The game that `text` starts with, unless that is only punctuation, and its length.
    pub fn read(&mut self, text: &[u8]) -> (Option<Result<Record, Fault>>, usize) {
        self.after_comma = text[0] == b',';
        if let Some(len) = list_start(text) {
            self.depth += if text[0] == b'{' { 2 } else { 1 };
            return (None, len);
        } else if b",]}\r\n".contains(&text[0]) {
            self.depth -= usize::from(matches!(text[0], b']' | b'}'));
            return (None, 1);
        }
        let own_start = start_of(text);
        let starts_game = |at: usize| {
            let starts = [own_start, &self.usual_start, b"{\"moves\""];
            matches!(text[at], b'{' | b'[')
                && starts.iter().any(|start| !start.is_empty() && same_start(&text[at..], start))
                && is_between_games(&text[..at])
        };
        let len = extent(text, starts_game);
        if len > MAX_RECORD_BYTES {
            self.depth = 0;
            return (None, len);
        }
        let after = first_line(&text[len..text.len().min(len + 16)]).0;
        let goes_on = self.depth == 0
            && text[0] == b'['
            && matches!(after.trim_ascii_start(), [b',' | b'"', ..])
            && !after.contains(&b'[');
        let cause = match serde_json::from_str(&decode(&text[..len])) {
            Ok(_) if goes_on => "more follows the end of the list".to_owned(),
            Ok(value) => {
                self.usual_start = own_start.to_vec();
                return (Some(game::parse(&value)), len);
            }
            Err(error) => error.to_string(),
        };
        let fault = Fault::new(format!("bad JSON: {cause}"));
        if !matches!(text[0], b'{' | b'[') {
            return (Some(Err(fault)), len);
        }
        match resume(text, starts_game) {
            Ok(next) => (Some(Err(fault)), next),
            Err(end) => {
                let in_list = std::mem::take(&mut self.depth) > 0;
                let lost =
                    in_list && (end > len + 8 || text[..end].windows(2).any(|it| it == b"},"));
                let fault =
                    if lost { fault.and("the rest of the list was not read") } else { fault };
                (Some(Err(fault)), end)
            }
        }
    }
}
