//! Games that a link spells out, as in `https://example.org/#f5d6c3`.

use parlour_reversi::Position;

use super::{board, turn, words};
use crate::error::Fault;
use crate::moves::{Fit, SURELY_MOVES, fit, opens, squares_in};
use crate::record::Record;
use crate::transcript;

/// Parts with these names hold moves, whatever they look like.
const MOVE_KEYS: [&str; 5] = ["moves", "transcript", "kifu", "sequence", "movelist"];

/// The line without its links, and the links.
pub fn split(line: &str) -> (String, Vec<&str>) {
    let (mut kept, mut links, mut rest) = (String::new(), Vec::new(), line);
    while let Some(mark) = rest.find("://") {
        let before = rest[..mark].trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let link = &rest[mark + 3..];
        let mut end = token_len(link);
        // A typo may have cut the moves in two.
        if let Some(gap) = link[end..].chars().next() {
            let next = &link[end + gap.len_utf8()..];
            let len = token_len(next);
            end += if goes_on(&link[..end], &next[..len]) { gap.len_utf8() + len } else { 0 };
        }
        let (link, after) = link.split_at(end);
        links.push(link.trim_end_matches([')', ']', '.', ',', '!', '\'']));
        // The word keeps what stands on its two sides apart.
        kept.extend([before, " link "]);
        rest = after;
    }
    (kept + rest, links)
}

fn token_len(text: &str) -> usize {
    text.find(|c: char| !c.is_ascii_graphic() || "<>\"".contains(c)).unwrap_or(text.len())
}

/// Whether `before` ends with moves, and `after` could be more of them.
fn goes_on(before: &str, after: &str) -> bool {
    let tail = &before.as_bytes()[before.len().saturating_sub(5)..];
    let words = words::of(after);
    let is_moves =
        words::squares(&words, after).next().is_some() || matches!(after.as_bytes(), [b'1'..=b'8']);
    let is_one_move = matches!(tail, [.., b'=' | b'#' | b'/', _, _])
        && !words::squares(&words, after).next().is_some_and(opens);
    squares_in(tail).count() == if is_one_move { 1 } else { 2 }
        && is_moves
        && !words.iter().any(|word| word.is_prose())
}

/// The game in a link without its scheme. Most links hold only a game's number on some site.
pub fn game(link: &str) -> Option<Result<Record, Fault>> {
    let mut parts = Vec::<(String, String)>::new();
    for part in link.split(['/', '?', '#', '&']).skip(1) {
        let keyed = part.split_once('=').filter(|(key, _)| squares_in(key).next().is_none());
        match (keyed, parts.last_mut()) {
            (None, Some((_, before))) if goes_on(before, part) => before.extend([" ", part]),
            (Some((key, value)), _) => parts.push((key.to_ascii_lowercase(), unescape(value))),
            (None, _) => parts.push((String::new(), unescape(part))),
        }
    }
    let side = parts.iter().find(|(key, _)| ["turn", "side", "player"].contains(&key.as_str()));
    let side = side.and_then(|(_, value)| turn::stated(value)?.ok());
    let set_up = parts.iter().find_map(|(_, value)| board::record(value, side));
    let start = match &set_up {
        None => Position::START,
        Some(Ok(record)) if record.moves().is_empty() => record.start(),
        Some(_) => return set_up,
    };
    let moves = parts.iter().filter(|(key, value)| holds_moves(key, value, start));
    let longest = moves.max_by_key(|(_, value)| value.len());
    longest.map(|(_, moves)| transcript::play_text(Record::new(start), moves)).or(set_up)
}

/// An id can look like moves, but hardly like legal ones.
fn holds_moves(key: &str, value: &str, start: Position) -> bool {
    let squares: Vec<_> = squares_in(value).take(2 * SURELY_MOVES).collect();
    let letters = value.bytes().filter(u8::is_ascii_alphanumeric).count();
    let is_dense = 3 * squares_in(value).count() >= letters;
    let is_hex = value.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    match fit(start, &squares) {
        _ if squares.is_empty() => false,
        _ if MOVE_KEYS.contains(&key) => true,
        Fit::Whole if words::of(value).iter().all(|word| word.is_move()) => squares.len() >= 2,
        Fit::Whole | Fit::ButForOne => is_dense && squares.len() >= 3,
        Fit::Poor => is_dense && !is_hex && squares.len() == 2 * SURELY_MOVES,
    }
}

/// Undoes the escapes of ASCII, such as `%20`.
fn unescape(value: &str) -> String {
    let mut parts = value.split('%');
    let mut plain = parts.next().unwrap_or_default().replace('+', " ");
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => plain.extend(["%", part]),
        }
    }
    plain
}
