//! Where a game of GGF or SGF begins and ends, and its properties.

use std::borrow::Cow;

use memchr::memchr_iter;
use parlour_games::quote;

use crate::error::Fault;
use crate::moves::{SURELY_MOVES, squares_in};
use crate::pgn;
use crate::source::first_line;
use crate::strings::head;

/// One value of a property, or a bracket of a side line, which is its name.
pub struct Property<'a> {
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
}

/// Where a game starts in `line`, the first of `text`.
pub fn find(line: &str, text: &str) -> Option<usize> {
    memchr_iter(b'(', line.as_bytes()).find(|&at| first_name(&text.as_bytes()[at..]).is_some())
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
pub fn remains(line: &str, text: &str) -> Option<usize> {
    let is_remains =
        || ["];)", "GM[", ";B[", ";W[", "]B[", "]W["].iter().any(|it| line.contains(it));
    let is_remains = line.contains(['[', ']']) && is_remains() && !line.contains('{');
    is_remains.then(|| extent(text, 0).0.max(first_line(text).1))
}

/// The length of the game in `text`, and whether it ends as it should. One that breaks off takes
/// no other record with it.
pub fn extent(text: &str, mut at: usize) -> (usize, bool) {
    let (bytes, mut depth, mut in_value, mut is_ggf) = (text.as_bytes(), 1, false, false);
    let matters = |byte: &u8| matches!(byte, b'\\' | b'[' | b']' | b'(' | b')' | b'\n' | b'\r');
    while let Some(skipped) = bytes.get(at..).and_then(|rest| rest.iter().position(matters)) {
        at += skipped;
        let rest = &bytes[at + 1..];
        match bytes[at] {
            b'\\' if in_value && escapes(rest, is_ggf) => at += 1,
            b'[' if !in_value => {
                in_value = true;
                is_ggf |= bytes[..at].ends_with(b"GM")
                    && rest.first().is_some_and(u8::is_ascii_alphabetic);
            }
            b']' => in_value = false,
            b'(' => {
                let name = first_name(&bytes[at..]).unwrap_or_default();
                let is_root = matches!(name, b"GM" | b"FF") || is_ggf && name.len() == 2;
                let starts_line = at > 0 && matches!(bytes[at - 1], b'\n' | b'\r');
                if is_root && at > 0 && (!in_value || is_ggf || starts_line) {
                    return (at, false);
                }
                depth += usize::from(!in_value);
            }
            b')' if !in_value && depth > 1 => depth -= 1,
            b')' if !in_value && !goes_on(rest) => return (at + 1, true),
            b'\n' | b'\r' if (is_ggf || !in_value) && is_another_format(&text[at + 1..]) => {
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
    let ends_value =
        matches!(rest, [b']', b'A'..=b'Z', b'[', ..] | [b']', b'A'..=b'Z', b'A'..=b'Z', b'[', ..]);
    !is_ggf || !ends_value && matches!(rest, [b'\\' | b'[' | b']', ..])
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

fn is_another_format(rest: &str) -> bool {
    let line = first_line(head(rest, 128)).0;
    let is_moves =
        !line.contains(']') && squares_in(line).count() >= SURELY_MOVES.min(line.len() / 2).max(2);
    is_moves || line.starts_with("{\"") || pgn::tag(line).is_some()
}

/// All that stands between a game's brackets.
pub fn properties(mut text: &str) -> Result<Vec<Property<'_>>, Fault> {
    let mut properties = Vec::<Property>::with_capacity(80);
    let (mut node, mut depth, mut is_ggf, mut after_value) = (0, 0, false, false);
    loop {
        text = trim_start(text);
        let Some(first) = text.bytes().next() else { return Ok(properties) };
        let junk = || Fault::new(format!("{} is not a tag with its value", quote(text)));
        if matches!(first, b';' | b'(' | b')') {
            match first {
                b';' => node += 1,
                b'(' => depth += 1,
                _ if depth == 0 => return Err(junk()),
                _ => depth -= 1,
            }
            if first != b';' {
                properties.push(Property {
                    name: text[..1].into(),
                    value: "",
                    is_further: false,
                    node,
                });
            }
            (text, after_value) = (&text[1..], false);
            // Only another side line can follow one.
            if first == b')'
                && text.trim_start().starts_with(|c| !matches!(c, '(' | ')'))
                && !text.trim().trim_end_matches(';').is_empty()
            {
                return Err(Fault::new(format!("{} follows a side line", quote(text.trim()))));
            }
            continue;
        }
        let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let rest = trim_start(rest).strip_prefix('[').ok_or_else(junk)?;
        let (len, has_bracket) = value_len(rest.as_bytes(), is_ggf).ok_or_else(junk)?;
        let value = rest[..len].trim_ascii();
        let is_further = name.is_empty() && after_value;
        let name: Cow<str> = match properties.last() {
            Some(last) if is_further => last.name.clone(),
            _ if name.bytes().all(|byte| byte.is_ascii_uppercase()) => name.into(),
            // Old SGF has names such as `GaMe`, in which only the capitals count.
            _ => name.replace(|c: char| c.is_ascii_lowercase(), "").into(),
        };
        if name.is_empty() {
            return Err(junk());
        } else if has_bracket && swallows_a_move(value) {
            return Err(Fault::new(format!("{} lacks its closing \"]\"", quote(text))));
        }
        is_ggf |= name == "GM" && value.starts_with(char::is_alphabetic);
        properties.push(Property { name, value, is_further, node });
        (text, after_value) = (&rest[len + 1..], true);
    }
}

/// There is hardly ever any space, and looking for it is slow.
fn trim_start(text: &str) -> &str {
    if text.bytes().next().is_some_and(|byte| byte.is_ascii_graphic()) {
        text
    } else {
        text.trim_start()
    }
}

/// The length of a value, and whether it holds an opening bracket.
fn value_len(text: &[u8], is_ggf: bool) -> Option<(usize, bool)> {
    let (mut at, mut has_bracket) = (0, false);
    while *text.get(at)? != b']' {
        has_bracket |= text[at] == b'[';
        at += 1 + usize::from(text[at] == b'\\' && escapes(&text[at + 1..], is_ggf));
    }
    Some((at, has_bracket))
}

/// Whether a value ends as `1.5W[h8` does.
fn swallows_a_move(value: &str) -> bool {
    let (before, mv) = value.as_bytes().split_at(value.rfind('[').unwrap_or(0));
    matches!(before, [.., b'B' | b'W']) && matches!(mv, [_, _, _] | [_, _, _, b'/', ..])
}
