//! JSON: finding each game's text, so that a list streams and a broken game spoils no other.

mod egaroucid;
mod game;

pub(super) use game::write;

use super::error::Fault;
use super::moves::squares_in;
use super::source::first_line;
use super::tags::decode;
use super::{MAX_RECORD_BYTES, Record};

/// Deeper than any game. It bounds the search for the end of a broken one.
const MAX_DEPTH: usize = 24;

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
                let start = own_start.to_vec();
                self.usual_start = start;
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
                (
                    Some(Err(if lost {
                        fault.and("the rest of the list was not read")
                    } else {
                        fault
                    })),
                    end,
                )
            }
        }
    }
}

/// If `text` opens a list of games, and not a list of moves, the length of its opening.
fn list_start(text: &[u8]) -> Option<usize> {
    let head = &text[..text.len().min(256)];
    let inside = head[1..].trim_ascii_start();
    match (text[0], inside) {
        (b'[', [b'{', ..]) if is_one_move(inside) => None,
        (b'[', [b'{' | b'[', ..]) => Some(1),
        (b'[', [b'"', string @ ..]) => {
            let first = string.split(|&byte| matches!(byte, b'"' | b',')).next()?;
            (first.len() >= 64 || squares_in(first).nth(1).is_some()).then_some(1)
        }
        (b'{', _) if same_start(head, b"{\"games\":[") => {
            Some(head.iter().position(|&byte| byte == b'[')? + 1)
        }
        _ => None,
    }
}

/// Whether `text` starts with an object such as `{"t":218,"m":"f6"}`.
fn is_one_move(text: &[u8]) -> bool {
    let object = text[1..].split(|byte| b"{}[".contains(byte)).next().unwrap_or_default();
    let has = |key: &[u8]| object.split(|&byte| byte == b'"').any(|part| part == key);
    (has(b"m") || has(b"move")) && !has(b"moves")
}

/// The opening bracket and the first key of a value.
fn start_of(text: &[u8]) -> &[u8] {
    let mut quotes = (0..text.len().min(64)).filter(|&at| text[at] == b'"');
    let end = match text[0] {
        b'{' => quotes.nth(1),
        b'[' => quotes.next(),
        _ => None,
    };
    end.map_or(&[], |end| &text[..=end])
}

fn same_start(text: &[u8], start: &[u8]) -> bool {
    let mut marks = text.iter().take(256).filter(|byte| !byte.is_ascii_whitespace());
    start.iter().filter(|byte| !byte.is_ascii_whitespace()).all(|byte| marks.next() == Some(byte))
}

/// Whether a game could start after this text: on a new line, or after a comma.
fn is_between_games(before: &[u8]) -> bool {
    let near = &before[before.len().saturating_sub(64)..];
    matches!(near, [.., b'\n' | b'\r']) || near.trim_ascii_end().ends_with(b",")
}

/// The length of the value that `text` starts with. One that breaks off ends where a game starts.
fn extent(text: &[u8], starts_game: impl Fn(usize) -> bool) -> usize {
    if !matches!(text[0], b'{' | b'[') {
        // A string in a list ends before the next comma and quote, even if its own quote is lost.
        let ends = |at: usize| match text[at] {
            b'"' => {
                !text[..at].ends_with(b"\\")
                    && matches!(
                        text[at + 1..text.len().min(at + 64)].trim_ascii_start(),
                        [] | [b',' | b']' | b'"' | b':', ..]
                    )
            }
            _ => matches!(
                text[at + 1..],
                [b'\n' | b'\r', ..]
                    | [b',', b'"', b'A'..=b'z', ..]
                    | [b',', b' ', b'"', b'A'..=b'z', ..]
            ),
        };
        return (1..text.len()).find(|&at| ends(at)).map_or(text.len(), |at| at + 1);
    }
    let (mut at, mut open, mut in_string) = (0, Vec::new(), false);
    while at < text.len() && open.len() < MAX_DEPTH {
        match text[at] {
            b'\n' | b'\r' if in_string => return at,
            b'\\' if matches!(text.get(at + 1), Some(b'"' | b'\\')) => at += 1,
            b'"' => in_string = !in_string,
            b'{' | b'['
                if !in_string
                    && (open.last() == Some(&b'{') || text[..at].ends_with(b"\n"))
                    && starts_game(at) =>
            {
                return at;
            }
            b'{' | b'[' if !in_string => open.push(text[at]),
            b'{' if starts_game(at) => return at,
            b'}' | b']' if !in_string && open.len() == 1 => return at + 1,
            b'}' | b']' if !in_string => _ = open.pop(),
            _ => {}
        }
        at += 1;
    }
    at.min(text.len())
}

/// Where the next game starts after a broken one, or else where the JSON ends.
fn resume(text: &[u8], starts_game: impl Fn(usize) -> bool) -> Result<usize, usize> {
    let mut at = 1;
    while at < text.len() {
        let starts_line = matches!(text[at - 1], b'\n' | b'\r');
        if starts_game(at) {
            return Ok(at);
        } else if starts_line && !b" \t\r\n\"}],".contains(&text[at]) {
            return Err(at);
        }
        at += 1;
    }
    Err(text.len())
}
