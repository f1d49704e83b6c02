//! Parting `{comments}`, `(side lines)`, glyphs and `; remarks` from the main line.

use parlour_games::reversi;
use parlour_reversi::{Move, Square};

use super::words::{self, Kind, Word};
use crate::asides::{Aside, of_pass};
use crate::moves::{one_move, squares_in};
use crate::outcome::{figures, manner_in};
use crate::pgn::movetext::{self, Taken};
use crate::record::Record;
use crate::strings::head;
use crate::verdict::is_closing;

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
#[derive(Default)]
pub struct Comments {
    in_braces: bool,
    side_lines: usize,
    /// Its text so far, and the move before it.
    text: String,
    after: Place,
}

/// Some of PGN's text that is no move of the main line.
pub struct Remark {
    text: String,
    after: Place,
    /// If its line has moves, how many came before that line, and whether a pass came last.
    pub default: Option<(usize, bool)>,
}

/// A place in a line.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The last square before it. No square is played twice, so that names its move.
    square: Option<Square>,
    /// Whether a pass has come since.
    has_passed: bool,
}

impl Remark {
    pub fn attach(&self, record: &mut Record) {
        let Place { square, has_passed } = self.after;
        let own = square.and_then(|square| record.squares().position(|it| it == square));
        let (number, after_pass) = (own.map(|at| (at + 1, false)).or(self.default))
            .unwrap_or((record.length(), record.ends_with_pass()));
        let mut asides = Vec::new();
        if movetext::read(reversi::kind(), &self.text, &mut asides, |_, _| Ok(Taken::End)).is_err()
        {
            return record.about.comment(number, &self.text);
        }
        if let [Aside::Note(note)] = &mut asides[..]
            && (after_pass || has_passed && record.moves().contains(&Move::Pass))
        {
            *note = of_pass(std::mem::take(note));
        }
        record.about.asides.extend([Aside::At(number)].into_iter().chain(asides));
    }
}

impl Comments {
    pub fn is_open(&self) -> bool {
        self.in_braces || self.side_lines > 0
    }

    pub fn is_in_braces(&self) -> bool {
        self.in_braces
    }

    /// Notes the end of a line, which may be blank.
    pub fn end_line(&mut self) {
        if self.is_open() && self.text.len() < crate::MAX_RECORD_BYTES {
            self.text.push('\n');
        }
    }

    /// The line without its comments, and the reason if they may have been meant as moves. `rest`
    /// is the text after the line. Whatever ends in this line is added to `remarks`.
    pub fn strip(
        &mut self,
        line: &str,
        rest: &str,
        style: Style,
        remarks: &mut Vec<Remark>,
    ) -> (String, Option<&'static str>) {
        let (mut kept, mut doubt) = (String::with_capacity(line.len()), None);
        let mut add =
            |text: &str, after| remarks.push(Remark { text: text.into(), after, default: None });
        let mut last = End::default();
        let mut chars = line.char_indices();
        while let Some((at, c)) = chars.next() {
            let was_open = self.is_open();
            let after = &line[at + c.len_utf8()..];
            match c {
                '}' => self.in_braces = false,
                '{' if self.in_braces => doubt = Some(NEVER_CLOSED),
                _ if self.in_braces => {}
                // JSON within a sentence.
                '{' if style == Style::Plain && !was_open && after.starts_with('"') => {}
                '#' | '%' | '/' if !was_open && begins_remark(&kept, &line[at..]) => {
                    let remark = line[at..].trim_start_matches(['#', '%', '/']);
                    if is_only_moves(remark) {
                        doubt = Some("a remark holds only what look like moves");
                    }
                    add(&format!(";{remark}"), last.of(&kept));
                    break;
                }
                // As in `0-1 (time)`.
                '(' if !was_open && says_how(&kept, after) => {}
                '(' if style == Style::Plain && !was_open => {
                    if ends_with_a_move(&kept) && holds_moves(after) {
                        doubt = Some("the moves in brackets could be played, or be a side line");
                    }
                    self.side_lines += usize::from(is_aside(after))
                }
                // A sad face.
                '(' if line[..at].ends_with(':')
                    && after.chars().next().is_none_or(char::is_whitespace) => {}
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
                    if was_open {
                        self.text += &line[at..]
                    } else if !words::of(&kept).iter().any(Word::is_prose) {
                        add(&line[at..], last.of(&kept))
                    }
                    break;
                }
                _ if !was_open
                    && !c.is_alphanumeric()
                    && c != ' '
                    && let Some(len) = glyph_len(&kept, &line[at..], style) =>
                {
                    add(&line[at..at + len], last.of(&kept));
                    // Anywhere else, `$4` may be a mistyped square.
                    let is_placed = ends_with_a_move(&kept)
                        || style == Style::Tagged && !kept.contains(char::is_alphanumeric);
                    kept += if c == '$' && is_placed { " " } else { &line[at..at + len] };
                    line[at..at + len].chars().skip(1).for_each(|_| _ = chars.next());
                    continue;
                }
                _ => {}
            }
            if !was_open && self.is_open() {
                self.after = last.of(&kept);
            }
            if was_open || self.is_open() {
                self.text.push(c);
            }
            // Without numbers or tags, round brackets are a part of a message.
            if was_open
                && !self.is_open()
                && let text = std::mem::take(&mut self.text)
                && (style != Style::Plain || text.starts_with('{'))
            {
                add(&text, self.after);
            }
            kept.push(if was_open || self.is_open() { ' ' } else { c });
        }
        self.end_line();
        (kept, doubt)
    }
}

/// The place at the end of a text that grows, found without reading it all again.
#[derive(Default)]
struct End {
    place: Place,
    seen: usize,
}

impl End {
    fn of(&mut self, text: &str) -> Place {
        for word in words::of(&text[self.seen..]) {
            match word.kind {
                Kind::Move(Move::Pass) | Kind::MaybePass => self.place.has_passed = true,
                Kind::Move(_) => self.place = Place { square: word.square(), has_passed: false },
                _ => {}
            }
        }
        self.seen = text.len();
        self.place
    }
}

/// The length of the glyph that `text` starts with, if what comes `before` it shows that it is one.
fn glyph_len(before: &str, text: &str, style: Style) -> Option<usize> {
    let len = movetext::leading_glyph(text)?.1;
    let after = &text[len..];
    let is_pgn = style != Style::Plain || text.starts_with(['!', '?']) && is_mark(before, after);
    let last_word = before.trim_end().rsplit(' ').next().unwrap_or_default();
    let follows_move = last_word.is_empty()
        || one_move(last_word).is_some()
        || last_word.ends_with(|c: char| !c.is_alphabetic() || c.is_numeric())
            && !last_word.contains("://");
    (is_pgn && follows_move && !after.starts_with(char::is_alphanumeric)).then_some(len)
}

/// Whether a `!` or `?` among unnumbered moves is a move's own, and not that of a sentence.
fn is_mark(before: &str, after: &str) -> bool {
    let (start, after) = (head(before, 256), head(after.trim_start(), 64));
    let has_marks = start.as_bytes().windows(2).any(|it| matches!(it, [b'1'..=b'8', b'!' | b'?']));
    let is_alone = || {
        !words::of(start).iter().any(Word::is_prose)
            && (!after.starts_with(char::is_alphabetic) || is_closing(after))
    };
    squares_in(head(after, 2)).next().is_some()
        || ends_with_a_move(before) && (has_marks || is_alone())
}

/// Whether a bracket follows a result, and holds only its manner.
fn says_how(before: &str, after: &str) -> bool {
    let inside = head(after, 40).split_once(')').map_or("", |it| it.0);
    before.split_whitespace().next_back().and_then(figures).is_some() && manner_in(inside).is_some()
}

fn closes(bracket: char, after: &str, rest: &str) -> bool {
    let next = |text: &str| match bracket {
        '{' => text.bytes().find(|byte| matches!(byte, b'{' | b'}')).map(|byte| byte == b'}'),
        _ => text.contains(')').then_some(true),
    };
    next(after).or_else(|| next(head(rest, 1 << 13))) == Some(true)
}

fn ends_with_a_move(text: &str) -> bool {
    let text = text.trim_end();
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(256))..];
    !text.contains("://") && words::of(text).last().is_some_and(|word| word.square().is_some())
}

/// Whether `text` begins with a sign that makes the rest of a line of moves a remark.
fn begins_remark(before: &str, text: &str) -> bool {
    let is_sign = ["# ", "% ", "// "].iter().any(|sign| text.starts_with(sign));
    is_sign && before.ends_with(char::is_whitespace) && ends_with_a_move(before)
}

/// Whether a bracket closes on this line, and begins with a square.
fn holds_moves(after: &str) -> bool {
    squares_in(head(after.trim_start(), 2)).next().is_some() && after.contains(')')
}

/// Whether a bracket closes on this line, with no square in it.
fn is_aside(after: &str) -> bool {
    let end = after.find(['(', ')']);
    end.is_some_and(|end| {
        after[end..].starts_with(')') && squares_in(&after[..end]).next().is_none()
    })
}

fn is_only_moves(text: &str) -> bool {
    let words = words::of(text);
    let is_remark = |kind| matches!(kind, Kind::Prose | Kind::Short);
    words.iter().any(|word| matches!(word.kind, Kind::Move(_) | Kind::Number(_)))
        && !words.iter().any(|word| is_remark(word.kind))
}
