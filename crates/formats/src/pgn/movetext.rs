//! What follows PGN's tags: moves, `{comments}`, glyphs and `(side lines)`.
//!
//! In a comment, `[%eval +3.5]` is the first side's lead, and `[%emt 0:00:12]` what the move took.

use parlour_games::{Extra, Kind, MARKS, Note, Side, reversi};
use parlour_reversi::Move;

use crate::asides::{Aside, glyph, of_pass};
use crate::error::Fault;
use crate::moves::{one_move, squares_in};
use crate::source::{first_line, lines};
use crate::strings::known;
use crate::time::duration;

/// PGN has no escapes in a comment, so what one can't hold is spelled as HTML would.
pub const ESCAPES: [(&str, &str); 5] =
    [("&#", "&#38;#"), ("{", "&#123;"), ("}", "&#125;"), ("\n", "&#10;"), ("[%", "&#91;%")];
pub const CLOSING_BRACKET: (&str, &str) = ("]", "&#93;");

/// The signs that stand for numbered glyphs. One that begins another comes after it.
const SIGNS: [(&str, usize); 15] = [
    ("+/-", 16),
    ("-/+", 17),
    ("+/=", 14),
    ("=/+", 15),
    ("+=", 14),
    ("=+", 15),
    ("+-", 18),
    ("-+", 19),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("□", 7),
];

/// What a main line makes of a word.
pub enum Taken {
    /// It is the move with this number.
    Move(usize),
    /// The moves end here.
    End,
}

/// Lists the notes and the side lines of some text. `main` is given each word of the main line,
/// and the text from there on.
pub fn read(
    kind: &Kind,
    text: &str,
    asides: &mut Vec<Aside>,
    mut main: impl FnMut(&str, &str) -> Result<Taken, Fault>,
) -> Result<(), Fault> {
    let (mut rest, mut depth, mut after_pass) = (text.trim_start(), 0, false);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let starts_line = || {
            text[..text.len() - rest.len()]
                .bytes()
                .next_back()
                .is_none_or(|it| b"\r\n".contains(&it))
        };
        let (note, len) = match first {
            '{' => {
                let len = after.find('}').ok_or_else(|| Fault::new("a comment is never closed"))?;
                (Some(comment(&after[..len])), len + 2)
            }
            ';' => (Some(comment(first_line(after).0)), first_line(rest).0.len()),
            '%' if starts_line() => (None, first_line(rest).0.len()),
            '(' if let Some(len) = remark_len(kind, after) => {
                (Some(comment(&after[..len])), len + 2)
            }
            '(' => {
                asides.push(Aside::Instead);
                (depth, after_pass) = (depth + 1, false);
                (None, 1)
            }
            ')' if depth == 0 => return Err(Fault::new("a side line is never opened")),
            ')' => {
                asides.push(Aside::Close);
                (depth, after_pass) = (depth - 1, false);
                (None, 1)
            }
            _ if let Some((note, len)) = leading_glyph(rest) => (Some(note), len),
            _ if let len @ 1.. = filler_len(rest, depth) => (None, len),
            _ => {
                let word = leading_word(rest);
                after_pass = one_move(word) == Some(Move::Pass);
                if depth == 0 {
                    let Taken::Move(number) = main(word, rest)? else { break };
                    asides.pop_if(|last| matches!(last, Aside::At(_)));
                    asides.push(Aside::At(number));
                } else if !after_pass && word != "*" {
                    asides.push(Aside::Move(word.into()));
                }
                (None, word.len())
            }
        };
        let note = note.filter(|note| *note != Note::default());
        asides.extend(note.map(|note| Aside::Note(if after_pass { of_pass(note) } else { note })));
        rest = rest[len..].trim_start();
    }
    if depth > 0 { Err(Fault::new("a side line is never closed")) } else { Ok(()) }
}

/// The length of a move's number, or of punctuation between moves.
fn filler_len(text: &str, depth: usize) -> usize {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    match text.as_bytes()[digits..] {
        [b'.', ..] if !text.starts_with("0.5") => digits + 1,
        [b')', ..] if depth == 0 && digits > 0 => digits + 1,
        [b',' | b'+' | b'#', ..] | [b'-', b' ' | b'A'..=b'z', ..] if digits == 0 => 1,
        _ if text[digits..].starts_with('…') => digits + '…'.len_utf8(),
        _ => 0,
    }
}

/// The word that `text` starts with. Of squares that are run together, that is the first.
fn leading_word(text: &str) -> &str {
    if let [b'A'..=b'z', b'0'..=b'9', b'A'..=b'Z' | b'a'..=b'z' | b'-', ..] = text.as_bytes() {
        return &text[..2];
    }
    let ends = |c: char| c.is_whitespace() || "{}();,$!?+=#∞⩲⩱±∓□".contains(c);
    let end = text.char_indices().skip(1).find(|it| ends(it.1));
    &text[..end.map_or(text.len(), |it| it.0)]
}

/// The length of what stands in round brackets, if it is no side line, as in `(a strong move)`.
fn remark_len(kind: &Kind, text: &str) -> Option<usize> {
    let end = text.find(['(', ')']).filter(|&end| text[end..].starts_with(')'))?;
    let inside = text[..end].trim();
    let first = inside.split([' ', ',', ':']).next()?;
    let is_words =
        !first.is_empty() && first.chars().all(char::is_alphabetic) && one_move(first).is_none();
    (is_words || is_measure(kind, inside)).then_some(end)
}

/// Whether text is a time or a value, such as `2:03`, `12s` or `+2`, and no moves of this game.
fn is_measure(kind: &Kind, text: &str) -> bool {
    let figure = text.trim_start_matches(['+', '-', '−']);
    let is_line = [". ", "..", "…", "{"].iter().any(|sign| text.contains(sign));
    let is_unit = |c: char| c.is_alphabetic() || c == ':' && kind.id != "nim";
    figure.starts_with(char::is_numeric)
        && !is_line
        && squares_in(text).next().is_none()
        && (kind == reversi::kind() || figure != text || text.contains(is_unit))
}

/// The glyph that `text` starts with, such as `$1`, `?!` or `+=`, and its length.
pub fn leading_glyph(text: &str) -> Option<(Note, usize)> {
    let (mut note, marks) =
        (Note::default(), text.len() - text.trim_start_matches(['!', '?']).len());
    if marks > 0 {
        if !note.set_mark(&text[..marks]) {
            note.add_comment(&text[..marks]);
        }
        return Some((note, marks));
    }
    let (number, len) = match text.strip_prefix('$') {
        Some(rest) => {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            (rest[..digits].parse::<usize>().ok()?, digits + 1)
        }
        None => SIGNS.iter().find(|it| text.starts_with(it.0)).map(|it| (it.1, it.0.len()))?,
    };
    match MARKS.get(number.wrapping_sub(1)) {
        Some(mark) => note.mark = mark,
        None => note.extras.push(glyph(number)),
    }
    Some((note, len))
}

fn comment(text: &str) -> Note {
    let lines: Vec<_> = lines(text).map(|it| it.0).collect();
    let paragraphs = lines.split(|line| line.trim().is_empty()).filter(|it| !it.is_empty());
    with_commands(&paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n\n"))
}

/// The note that a comment makes, with commands such as `[%emt 3]` taken out of its text.
pub fn with_commands(text: &str) -> Note {
    let plain = |text: &str| {
        ESCAPES.iter().rev().fold(text.to_owned(), |text, it| text.replace(it.1, it.0))
    };
    let (mut note, mut rest) = (Note::default(), text);
    while let Some((before, after)) = rest.split_once("[%")
        && let Some((command, after)) = after.split_once(']')
    {
        let (name, value) = command.split_once(' ').unwrap_or((command, ""));
        note.add_comment(&plain(before));
        match name {
            "eval"
                if note.value.is_none()
                    && let Ok(lead) = value.trim().parse() =>
            {
                note.set_lead(Side::First, lead)
            }
            "emt" if let Some(time) = duration(value) => note.time = Some(time),
            _ if !super::is_name(name) => {
                note.add_comment(&plain(&format!("[%{command}]")));
            }
            _ => note
                .extras
                .push(extra(name, &plain(&value.replace(CLOSING_BRACKET.1, CLOSING_BRACKET.0)))),
        }
        rest = after;
    }
    note.add_comment(&plain(rest));
    note
}

/// What is kept of something that a file says of a move. It may have no value.
pub fn extra(name: &str, value: &str) -> Extra {
    Extra {
        name: name.into(),
        value: known(value).unwrap_or_else(|| value.replace(|c| c != '?' && c != '.', "")),
    }
}
