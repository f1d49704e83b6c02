//! Where a game of JSON begins and ends, in text that may be broken.

use crate::record::moves::squares_in;

/// Deeper than any game. It bounds the search for the end of a broken one.
const MAX_DEPTH: usize = 24;

/// If `text` opens a list of games, and not a list of moves, the length of its opening.
pub fn list_start(text: &[u8]) -> Option<usize> {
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
pub fn start_of(text: &[u8]) -> &[u8] {
    let mut quotes = (0..text.len().min(64)).filter(|&at| text[at] == b'"');
    let end = match text[0] {
        b'{' => quotes.nth(1),
        b'[' => quotes.next(),
        _ => None,
    };
    end.map_or(&[], |end| &text[..=end])
}

pub fn same_start(text: &[u8], start: &[u8]) -> bool {
    let mut marks = text.iter().take(256).filter(|byte| !byte.is_ascii_whitespace());
    start.iter().filter(|byte| !byte.is_ascii_whitespace()).all(|byte| marks.next() == Some(byte))
}

/// Whether a game could start after this text: on a new line, or after a comma.
pub fn is_between_games(before: &[u8]) -> bool {
    let near = &before[before.len().saturating_sub(64)..];
    matches!(near, [.., b'\n' | b'\r']) || near.trim_ascii_end().ends_with(b",")
}

/// The length of the value that `text` starts with. One that breaks off ends where a game starts.
pub fn extent(text: &[u8], starts_game: impl Fn(usize) -> bool) -> usize {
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
pub fn resume(text: &[u8], starts_game: impl Fn(usize) -> bool) -> Result<usize, usize> {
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
