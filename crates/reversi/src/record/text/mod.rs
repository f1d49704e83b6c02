//! Reading text, in which the format is told afresh for each record.
//!
//! One rule holds throughout: every part of the input is used, is clearly not a move, or is an
//! error that names it.

mod ahead;
pub(super) mod board;
mod boundary;
mod comments;
mod diagram;
pub(super) mod draft;
mod fields;
pub(super) mod games;
mod lines;
mod links;
mod message;
mod turn;
pub(super) mod words;

use self::games::Games;
use self::lines::Lines;
use super::error::Fault;
use super::json::Json;
use super::moves::{legal, squares_in};
use super::reader::Next;
use super::source::{Source, first_line};
use super::strings::decode;
use super::table::Table;
use super::{MAX_RECORD_BYTES, Record, tree};
use crate::Position;

/// A line without the space around it, and the text after it.
struct Line<'a> {
    text: &'a str,
    rest: &'a [u8],
}

#[derive(Default)]
pub(super) struct Text {
    games: Games,
    lines: Lines,
    json: Json,
    table: Option<Table>,
    in_overlong_line: bool,
    /// Whether the last line was no text. A run of such lines is one error.
    is_garbled: bool,
}

impl Text {
    pub fn next(&mut self, source: &mut Source) -> Next {
        loop {
            if let Some(game) = self.games.pop() {
                return Ok(Some(game));
            }
            if std::mem::take(&mut self.in_overlong_line) {
                source.skip_line()?;
            }
            let line = source.line();
            let window = source.window()?;
            self.games.line = line;
            if window.is_empty() {
                self.games.finish();
                return Ok(self.games.pop());
            }
            let len = self.read(window);
            source.consume(len);
        }
    }

    /// The line on which the last game began.
    pub fn game_line(&self) -> u64 {
        self.games.popped_line
    }

    /// Why text that came near to being a game is none.
    pub fn near_miss(&self) -> Option<&str> {
        self.lines.near_miss.as_deref()
    }

    /// Reads the record or the line that `text` starts with, and returns its length.
    fn read(&mut self, text: &[u8]) -> usize {
        let bare = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let indent = text.len() - bare.len()
            + bare.iter().take_while(|&&byte| matches!(byte, b' ' | b'\t')).count();
        let in_pgn = self.games.open.as_ref().is_some_and(|game| game.strict && game.lines == 0);
        let is_free = !self.games.comments.is_open();
        if is_free && !in_pgn && self.json.claims(&text[indent..]) {
            let (game, len) = self.json.read(&text[indent..]);
            return self.add(game, indent + len);
        }
        if is_free
            && let Some(at) = tree::find(text)
            && (at == indent || self.is_preface(&text[..at]))
        {
            if squares_in(&text[..at]).nth(1).is_some() {
                self.lines
                    .read(&mut self.games, &Line { text: decode(&text[..at]).trim(), rest: &[] });
            }
            let (game, len) = tree::read(&text[at..]);
            return self.add(Some(game), at + len);
        }
        let (bytes, len) = first_line(text);
        if bytes.len() > MAX_RECORD_BYTES {
            return self.add(None, bytes.len());
        }
        let decoded = decode(bytes);
        let was_garbled = self.is_garbled;
        self.is_garbled = is_garbled(&decoded) || was_garbled && bytes.contains(&0);
        if self.is_garbled {
            let cause = "this is not text: the file is damaged here, or changes its encoding";
            if !was_garbled {
                self.games.push(Err(Fault::new(cause)));
            }
            return len;
        }
        let line = Line { text: decoded.trim_start_matches('\u{feff}').trim(), rest: &text[len..] };
        if self.table.is_none() && self.lines.read_plain(&mut self.games, &line) {
            return len;
        }
        if is_free
            && !lines::is_comment(line.text)
            && let Some(len) = self.read_block(text, &line)
        {
            return len;
        }
        self.lines.read(&mut self.games, &line);
        len
    }

    /// Reads what may go on past this line, if there is such a thing, and returns its length.
    fn read_block(&mut self, text: &[u8], line: &Line) -> Option<usize> {
        if super::pgn::tag(line.text).is_some() {
            self.table = None;
            return None;
        }
        // A comment in a game may hold commas, and any word of a table's header.
        let is_tagged = self.games.open.as_ref().is_some_and(|game| game.strict);
        let is_comment = line.text.contains('{') && (is_tagged || line.text.starts_with("1."));
        let after_gap = self.lines.after_gap;
        let row =
            self.table.as_mut().and_then(|table| table.read(&mut self.games, text, after_gap));
        if row.is_some() {
            self.lines.after_gap = false;
            return row;
        } else if let Some((position, len)) = diagram::read(text, self.lines.side.clone()) {
            self.games.begin_echo(position.map(Record::new));
            (self.lines.side, self.lines.after_gap) = (None, false);
            return Some(len);
        } else if !is_comment && let Some((mut table, len)) = Table::detect(line.text, text) {
            self.games.close();
            let len = if len > 0 { Some(len) } else { table.read(&mut self.games, text, false) };
            (self.table, self.lines.after_gap) = (Some(table), false);
            return len;
        }
        let len = tree::remains(line.text, text)?;
        Some(self.add(Some(Err(Fault::new("the record lacks its opening \"(;\""))), len))
    }

    /// Whether a game of GGF or SGF after this text is a record, and not a part of one.
    fn is_preface(&self, text: &[u8]) -> bool {
        let in_table = self.table.as_ref().is_some_and(|table| table.divides(text));
        let quotes = matches!(text.trim_ascii_start(), [b'#' | b'%' | b'[', ..]);
        !in_table && !quotes && !text.contains(&b'{')
    }

    /// Adds a record of this length, unless that is past the limit.
    fn add(&mut self, game: Option<Result<Record, Fault>>, len: usize) -> usize {
        self.in_overlong_line = len > MAX_RECORD_BYTES;
        if let Some(game) = if self.in_overlong_line { Some(Err(Fault::too_long())) } else { game }
        {
            self.games.push(game);
        }
        len.min(MAX_RECORD_BYTES)
    }
}

/// Whether a line is what a crash leaves, or what comes of joining UTF-16 to other text.
fn is_garbled(line: &str) -> bool {
    // Some programs end a name, or their whole text, with one zero byte.
    let has_zeros = line.matches('\0').nth(1).is_some();
    // Read as UTF-16, each two letters of ASCII make one of some Asian script.
    let hides_a_game = |bytes: fn(u16) -> [u8; 2]| {
        let bytes: Vec<_> = line.encode_utf16().flat_map(bytes).chain([0; 2]).collect();
        bytes.windows(6).any(|text| legal(Position::START, squares_in(text)) >= 2)
    };
    has_zeros
        || !line.is_ascii() && [u16::to_le_bytes, u16::to_be_bytes].into_iter().any(hides_a_game)
}
