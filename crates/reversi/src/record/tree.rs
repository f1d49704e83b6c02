//! What GGF and SGF share: a game in round brackets, made of properties such as `B[f5]`.

use std::borrow::Cow;

use super::error::{Fault, quoted};
use super::moves::{SURELY_MOVES, squares_in};
use super::source::first_line;
use super::strings::decode;
use super::{MAX_RECORD_BYTES, Record, ggf, pgn, sgf};
use crate::Move;

/// One value of a property of the main line.
pub(super) struct Property<'a> {
    pub name: Cow<'a, str>,
    pub value: &'a str,
    /// Whether it adds to the value before it, as the second does in `AB[d5][e4]`.
    pub is_further: bool,
    /// How many `;` came before it.
    pub node: usize,
}

impl Property<'_> {
    pub fn is_move(&self) -> bool {
        matches!(&*self.name, "B" | "W")
    }

    /// Refuses a property that is no move, but holds one that could be played now.
    pub fn check_is_no_move(&self, record: &Record, mv: Option<Move>) -> Result<(), Fault> {
        let is_markup = matches!(&*self.name, "TR" | "CR" | "SQ" | "MA" | "SL");
        let playable =
            |mv| mv != Move::Pass && super::play_implying_pass(record.position, mv).is_ok();
        if !record.moves.is_empty() && !is_markup && mv.is_some_and(playable) {
            let text = format!("{}[{}]", self.name, self.value);
            return Err(record.fault(format!("{} is a move of neither B nor W", quoted(&text))));
        }
        Ok(())
    }
}

/// Where a game starts in the first line of `text`.
pub(super) fn find(text: &[u8]) -> Option<usize> {
    let mut line = text.iter().enumerate().take_while(|(_, byte)| !matches!(byte, b'\n' | b'\r'));
    line.find(|&(at, &byte)| byte == b'(' && first_name(&text[at..]).is_some()).map(|it| it.0)
}

/// The name of the first property, if `text` starts as a game or a side line does.
fn first_name(text: &[u8]) -> Option<&[u8]> {
    let inside = text[..text.len().min(64)].strip_prefix(b"(")?.trim_ascii_start();
    let rest = inside.strip_prefix(b";")?.trim_ascii_start();
    let rest = rest.strip_prefix(b";").unwrap_or(rest);
    let len = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    (rest.first()?.is_ascii_uppercase() && rest.get(len) == Some(&b'[')).then(|| &rest[..len])
}

/// If `line`, the first of `text`, is of a game that has lost its start, that game's length.
pub(super) fn remains(line: &str, text: &[u8]) -> Option<usize> {
    let is_remains = ["];)", "GM[", ";B[", ";W[", "]B[", "]W["].iter().any(|it| line.contains(it));
    (is_remains && !line.contains('{')).then(|| extent(text, 0).0.max(first_line(text).1))
}

/// The game that `text` starts with, and its length.
pub(super) fn read(text: &[u8]) -> (Result<Record, Fault>, usize) {
    let (len, closed) = extent(text, 1);
    if !closed || len > MAX_RECORD_BYTES {
        return (Err(Fault::new("the record breaks off before its closing \";)\"")), len);
    }
    let game = main_line(&decode(&text[1..len - 1])).and_then(|properties| {
        let is_sgf = properties.iter().any(|property| match &*property.name {
            "GM" => property.value.parse::<u32>().is_ok(),
            "FF" | "SZ" | "AB" | "AW" if property.node == 1 => true,
            _ => false,
        });
        let is_ggf = properties.iter().any(|it| matches!(&*it.name, "GM" | "BO" | "TY"));
        if is_sgf && !properties.iter().any(|it| it.name == "BO")
            || !is_ggf && properties.last().is_some_and(|it| it.node > 1)
        {
            sgf::parse(&properties)
        } else {
            ggf::parse(&properties)
        }
    });
    (game, len)
}

/// The length of the game in `text`, and whether it ends as it should. One that breaks off takes
/// no other record with it.
fn extent(text: &[u8], mut at: usize) -> (usize, bool) {
    let (mut depth, mut in_value, mut is_ggf) = (1, false, false);
    while at < text.len() {
        let rest = &text[at + 1..];
        match text[at] {
            b'\\' if in_value && escapes(rest, is_ggf) => at += 1,
            b'[' if !in_value => {
                in_value = true;
                is_ggf |= text[..at].ends_with(b"GM")
                    && rest.first().is_some_and(u8::is_ascii_alphabetic);
            }
            b']' => in_value = false,
            b'(' => {
                let name = first_name(&text[at..]).unwrap_or_default();
                let is_root = matches!(name, b"GM" | b"FF") || is_ggf && name.len() == 2;
                let starts_line = at > 0 && matches!(text[at - 1], b'\n' | b'\r');
                if is_root && at > 0 && (!in_value || is_ggf || starts_line) {
                    return (at, false);
                }
                depth += usize::from(!in_value);
            }
            b')' if !in_value && depth > 1 => depth -= 1,
            b')' if !in_value && !goes_on(rest) => return (at + 1, true),
            b'\n' | b'\r' if (is_ggf || !in_value) && is_another_format(rest) => {
                return (at + 1, false);
            }
            _ => {}
        }
        at += 1;
    }
    (text.len(), false)
}

/// Whether a backslash before `rest` is an escape. GGF has none, but some files use those of SGF.
fn escapes(rest: &[u8], is_ggf: bool) -> bool {
    !is_ggf
        || !matches!(
            rest,
            [b']', b'A'..=b'Z', b'[', ..] | [b']', b'A'..=b'Z', b'A'..=b'Z', b'[', ..]
        ) && matches!(rest, [b'\\' | b'[' | b']', ..])
}

/// Whether more properties follow what seemed to be the end of a game.
fn goes_on(rest: &[u8]) -> bool {
    let is_same_line = rest.first().is_some_and(u8::is_ascii_graphic);
    let rest = rest[..rest.len().min(64)].trim_ascii_start();
    let rest = rest.strip_prefix(b";").unwrap_or(rest);
    let name = rest.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    match &rest[name..] {
        [b'[', value @ ..] if name == 0 => matches!(value, [_, _, b']' | b'/', ..]),
        [b'[', ..] => name <= 2 && (is_same_line || !matches!(&rest[..name], b"GM" | b"FF")),
        _ => false,
    }
}

fn is_another_format(rest: &[u8]) -> bool {
    let line = first_line(&rest[..rest.len().min(128)]).0;
    let is_moves = !line.contains(&b']')
        && squares_in(line).count() >= SURELY_MOVES.min(line.len() / 2).max(2);
    is_moves || line.starts_with(b"{\"") || pgn::tag(&decode(line)).is_some()
}

/// The properties between a game's brackets. Of several continuations, the first is the main one.
fn main_line(mut text: &str) -> Result<Vec<Property<'_>>, Fault> {
    let mut properties = Vec::<Property>::with_capacity(80);
    let (mut node, mut depth, mut is_ggf, mut after_value) = (0, 0, false, false);
    let mut is_main = true;
    loop {
        text = text.trim_start();
        let Some(first) = text.bytes().next() else { return Ok(properties) };
        let junk = || Fault::new(format!("{} is not a tag with its value", quoted(text)));
        if matches!(first, b';' | b'(' | b')') {
            match first {
                b';' => node += 1,
                b'(' => depth += 1,
                _ if depth == 0 => return Err(junk()),
                _ => (depth, is_main) = (depth - 1, false),
            }
            (text, after_value) = (&text[1..], false);
            // Only another side line can follow one.
            if first == b')'
                && text.trim_start().starts_with(|c| !matches!(c, '(' | ')'))
                && !text.trim().trim_end_matches(';').is_empty()
            {
                return Err(Fault::new(format!("{} follows a side line", quoted(text.trim()))));
            }
            continue;
        }
        let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let rest = rest.trim_start().strip_prefix('[').ok_or_else(junk)?;
        let len = value_len(rest.as_bytes(), is_ggf).ok_or_else(junk)?;
        let value = rest[..len].trim();
        // Old SGF has names such as `GaMe`, in which only the capitals count.
        let is_further = name.is_empty() && after_value;
        let name: Cow<str> = match properties.last() {
            Some(last) if is_further => last.name.clone(),
            _ if name.bytes().all(|byte| byte.is_ascii_uppercase()) => name.into(),
            _ => name.replace(|c: char| c.is_ascii_lowercase(), "").into(),
        };
        if name.is_empty() && !is_further {
            return Err(junk());
        } else if swallows_a_move(value) {
            return Err(Fault::new(format!("{} lacks its closing \"]\"", quoted(text))));
        }
        is_ggf |= name == "GM" && value.starts_with(char::is_alphabetic);
        if is_main {
            properties.push(Property { name, value, is_further, node });
        }
        (text, after_value) = (&rest[len + 1..], true);
    }
}

fn value_len(text: &[u8], is_ggf: bool) -> Option<usize> {
    let mut at = 0;
    while *text.get(at)? != b']' {
        at += 1 + usize::from(text[at] == b'\\' && escapes(&text[at + 1..], is_ggf));
    }
    Some(at)
}

/// Whether a value ends as `1.5W[h8` does.
fn swallows_a_move(value: &str) -> bool {
    let Some(at) = value.bytes().rposition(|byte| byte == b'[') else { return false };
    let (before, mv) = value.as_bytes().split_at(at);
    matches!(before, [.., b'B' | b'W']) && matches!(mv, [_, _, _] | [_, _, _, b'/', ..])
}
