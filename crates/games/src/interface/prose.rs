//! Sentences in which a square or a move is data, so that a front end can point at it.

use std::fmt;
use std::ops::{Add, AddAssign, Deref, Range};

use serde::{Deserialize, Serialize};

use crate::{Move, Place, State};

/// A text, some spans of which stand for something on a board. A line is a paragraph.
///
/// A string becomes one plain span, so nothing is ever read into a person's name or comment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prose {
    text: String,
    /// In the order of the text. None overlaps another, or holds a line break.
    targets: Vec<(Range<usize>, Target)>,
    /// Where each line begins that is a row of a table.
    rows: Vec<usize>,
}

/// What a span stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// A part of the board.
    Place(Place),
    /// Moves that follow one another.
    Line {
        /// The position before the first.
        from: State,
        /// There is at least one.
        moves: Vec<Move>,
        /// How many of the first of them the words take as made.
        made: usize,
    },
}

/// One line of [`Prose`], or all the rows of a table.
#[derive(Debug)]
pub struct Paragraph<'a> {
    /// Whether its spaces line it up, so that it needs fixed type.
    pub is_table: bool,
    /// Its text, in pieces.
    pub spans: Vec<(&'a str, Option<&'a Target>)>,
}

impl Prose {
    /// Words that parlour itself has written about a board, and never a person's. Each name of a
    /// place stands for that place, and an indented line is a row of a table.
    pub fn about(state: &State, text: impl Into<String>) -> Self {
        let (mut prose, places) = (Self::from(text.into()), state.erased().places());
        let bytes = prose.text.as_bytes();
        let is_word = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
        let mut at = 0;
        while at < bytes.len() {
            if bytes[at] == b' ' && (at == 0 || bytes[at - 1] == b'\n') {
                prose.rows.push(at);
            }
            let is_here = |(name, _): &&(String, Place)| {
                let word = bytes.get(at..at + name.len()).filter(|_| !is_word(at + name.len()));
                word.is_some_and(|word| word.eq_ignore_ascii_case(name.as_bytes()))
            };
            let begins_word = is_word(at) && (at == 0 || !is_word(at - 1));
            let found = begins_word.then(|| places.iter().find(is_here)).flatten();
            let end = at + found.map_or(1, |it| it.0.len());
            prose.targets.extend(found.map(|it| (at..end, Target::Place(it.1))));
            at = end;
        }
        prose
    }

    /// Words for these moves, but for the first `made`.
    pub fn line(from: &State, moves: &[Move], made: usize, text: impl Into<String>) -> Self {
        let mut prose = Self::from(text.into());
        // A pass alone has nothing to show.
        if moves.iter().any(|mv| !mv.is_pass()) {
            let line = Target::Line { from: from.clone(), moves: moves.into(), made };
            prose.targets.push((0..prose.len(), line));
        }
        prose
    }

    /// A move as a sentence [names](State::name) it.
    pub fn of_move(from: &State, mv: &Move) -> Self {
        Self::line(from, std::slice::from_ref(mv), 0, from.name(mv))
    }

    /// The parts that aren't empty, with `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        parts.reduce(|all, part| all + separator + part).unwrap_or_default()
    }

    /// Its paragraphs, without the empty ones.
    pub fn paragraphs(&self) -> Vec<Paragraph<'_>> {
        let (mut ranges, mut start) = (Vec::<(bool, Range<usize>)>::new(), 0);
        for line in self.text.split('\n') {
            let (is_row, end) = (self.rows.contains(&start), start + line.len());
            match ranges.last_mut() {
                Some((true, table)) if is_row => table.end = end,
                _ => ranges.push((is_row, start..end)),
            }
            start = end + 1;
        }
        let ranges = ranges.into_iter().filter(|it| !it.1.is_empty());
        ranges.map(|(is_table, range)| Paragraph { is_table, spans: self.spans(range) }).collect()
    }

    fn spans(&self, within: Range<usize>) -> Vec<(&str, Option<&Target>)> {
        let (mut spans, mut at) = (Vec::new(), within.start);
        for (range, target) in self.targets.iter().filter(|it| within.contains(&it.0.start)) {
            spans.extend([(&self[at..range.start], None), (&self[range.clone()], Some(target))]);
            at = range.end;
        }
        spans.push((&self[at..within.end], None));
        spans.retain(|it| !it.0.is_empty());
        spans
    }
}

impl<T: Into<String>> From<T> for Prose {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl<T: Into<Prose>> AddAssign<T> for Prose {
    fn add_assign(&mut self, more: T) {
        let (more, shift) = (more.into(), self.len());
        let shifted = |(it, target): (Range<usize>, _)| (it.start + shift..it.end + shift, target);
        self.targets.extend(more.targets.into_iter().map(shifted));
        self.rows.extend(more.rows.iter().map(|start| start + shift));
        self.text += &more.text;
    }
}

impl<T: Into<Prose>> Add<T> for Prose {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self += more;
        self
    }
}

/// Where nothing can be pointed at, it is its text.
impl Deref for Prose {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}
