//! Removing `{comments}`, `(side lines)` and `; remarks`, which leaves the main line.

use super::words::{self, Kind};
use crate::record::moves::squares_in;

pub const NEVER_CLOSED: &str = "a comment or a side line is never closed";

/// How much a game's layout shows that its brackets are PGN's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Round brackets may be only punctuation, as in `I played (f5d6c3)`.
    Plain,
    Numbered,
    Tagged,
}

/// What is open at the end of a line.
#[derive(Clone, Copy, Default)]
pub struct Comments {
    in_braces: bool,
    side_lines: usize,
}

impl Comments {
    pub fn is_open(self) -> bool {
        self.in_braces || self.side_lines > 0
    }

    /// The line without its comments, and the reason if they may have been meant as moves. `rest`
    /// is the text after the line.
    pub fn strip(
        &mut self,
        line: &str,
        rest: &[u8],
        style: Style,
    ) -> (String, Option<&'static str>) {
        let (mut kept, mut doubt) = (String::with_capacity(line.len()), None);
        for (at, c) in line.char_indices() {
            let was_open = self.is_open();
            let after = &line.as_bytes()[at + c.len_utf8()..];
            match c {
                '}' => self.in_braces = false,
                '{' if self.in_braces => doubt = Some(NEVER_CLOSED),
                _ if self.in_braces => {}
                // JSON within a sentence.
                '{' if style == Style::Plain && !was_open && after.starts_with(b"\"") => {}
                '#' | '%' | '/' if !was_open && begins_remark(&kept, &line[at..]) => {
                    if is_only_moves(line[at..].trim_start_matches(['#', '%', '/'])) {
                        doubt = Some("a remark holds only what look like moves");
                    }
                    break;
                }
                '(' if style == Style::Plain && !was_open => {
                    if ends_with_a_move(&kept) && holds_moves(after) {
                        doubt = Some("the moves in brackets could be played, or be a side line");
                    }
                    self.side_lines += usize::from(is_aside(after))
                }
                '(' if line[..at].ends_with(':')
                    && after.first().is_none_or(u8::is_ascii_whitespace) => {}
                // Without tags, nothing would end a comment that is never closed.
                '{' | '('
                    if style != Style::Tagged
                        && !was_open
                        && (doubt.is_some() || !closes(c, after, rest)) =>
                {
                    doubt = Some(NEVER_CLOSED);
                }
                '{' => self.in_braces = true,
                '(' => self.side_lines += 1,
                ')' => self.side_lines = self.side_lines.saturating_sub(1),
                ';' if style == Style::Tagged => {
                    if !was_open && is_only_moves(&line[at + 1..]) {
                        doubt = Some("a \";\" makes a remark of what look like moves");
                    }
                    break;
                }
                _ => {}
            }
            kept.push(if was_open || self.is_open() { ' ' } else { c });
        }
        (kept, doubt)
    }
}

fn closes(bracket: char, after: &[u8], rest: &[u8]) -> bool {
    let next = |text: &[u8]| match bracket {
        '{' => text.iter().find(|byte| matches!(byte, b'{' | b'}')).map(|&byte| byte == b'}'),
        _ => text.contains(&b')').then_some(true),
    };
    next(after).or_else(|| next(&rest[..rest.len().min(1 << 13)])) == Some(true)
}

fn ends_with_a_move(text: &str) -> bool {
    !text.contains("://") && words::of(text).last().is_some_and(|word| word.square().is_some())
}

/// Whether `text` begins with a sign that makes the rest of a line of moves a remark.
fn begins_remark(before: &str, text: &str) -> bool {
    let is_sign = ["# ", "% ", "// "].iter().any(|sign| text.starts_with(sign));
    is_sign && before.ends_with(char::is_whitespace) && ends_with_a_move(before)
}

/// Whether a bracket closes on this line, and begins with a square.
fn holds_moves(after: &[u8]) -> bool {
    let start = after.trim_ascii_start();
    after.contains(&b')') && squares_in(&start[..start.len().min(2)]).next().is_some()
}

/// Whether a bracket closes on this line, with no square in it.
fn is_aside(after: &[u8]) -> bool {
    let end = after.iter().position(|byte| matches!(byte, b'(' | b')'));
    end.is_some_and(|end| after[end] == b')' && squares_in(&after[..end]).next().is_none())
}

fn is_only_moves(text: &str) -> bool {
    let words = words::of(text);
    let is_remark = |kind| matches!(kind, Kind::Prose | Kind::Short);
    words.iter().any(|word| matches!(word.kind, Kind::Move(_) | Kind::Number(_)))
        && !words.iter().any(|word| is_remark(word.kind))
}
