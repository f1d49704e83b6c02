//! Reversi as text, in which the format is told afresh for each record.
//!
//! One rule holds throughout: every part of the input is used, is clearly not a move, or is an
//! error that names it.

mod ahead;
pub(crate) mod board;
mod boundary;
mod comments;
pub(crate) mod diagram;
pub(crate) mod draft;
mod fields;
pub(crate) mod games;
mod lines;
mod links;
mod message;
pub(crate) mod turn;
pub(crate) mod words;

use parlour_games::quote;
use parlour_reversi::Position;

use self::games::Games;
use self::lines::Lines;
use crate::error::{Fault, Next};
use crate::json::Json;
use crate::moves::{legal, squares_in};
use crate::record::Record;
use crate::source::{Source, first_line};
use crate::strings::{clean, has_zeros, head, is_blank, unquoted};
use crate::table::Table;
use crate::{Encoding, Format, MAX_RECORD_BYTES, pgn, sgf};

/// A line without the space around it, and the text after it.
struct Line<'a> {
    text: &'a str,
    rest: &'a str,
}

/// How every record of a file is to be read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wishes {
    /// The only format to look for, if a person has named one.
    pub format: Option<Format>,
    /// The encoding, if it is only the file's first game that has chosen it.
    pub in_force: Option<Encoding>,
    pub skips_values: bool,
}

#[derive(Default)]
pub(crate) struct Text {
    wishes: Wishes,
    games: Games,
    lines: Lines,
    json: Json,
    table: Option<Table>,
    in_overlong_line: bool,
    /// Whether the last line was no text. A run of such lines is one error.
    is_garbled: bool,
    /// The first line that says anything, in quotes.
    first_words: Option<(usize, String)>,
    /// Why the reading ends, once the games before this line have been handed out.
    failure: Option<(Fault, usize)>,
}

impl Text {
    pub fn new(wishes: Wishes) -> Self {
        Self { wishes, ..Self::default() }
    }

    pub fn start_afresh(&mut self) {
        *self = Self::new(self.wishes);
    }

    pub fn next(&mut self, source: &mut Source) -> Next<Record> {
        loop {
            if let Some(game) = self.pop()? {
                return Ok(Some(game));
            } else if !self.step(source)? && !source.resume() {
                self.finish();
                return self.pop();
            }
        }
    }

    /// The next game that is known to be whole.
    pub fn pop(&mut self) -> Next<Record> {
        match (self.games.pop(), &self.failure) {
            (Some(game), Some((_, line))) if game.1 < *line => Ok(Some(game)),
            (_, Some((fault, _))) => Err(fault.clone()),
            (game, None) => Ok(game),
        }
    }

    /// Reads a line or a record, and says whether there was one.
    pub fn step(&mut self, source: &mut Source) -> Result<bool, Fault> {
        if std::mem::take(&mut self.in_overlong_line) {
            return source.skip_line().map(|()| true);
        }
        self.games.line = source.line();
        let text = source.window(MAX_RECORD_BYTES)?;
        if text.is_empty() {
            return Ok(false);
        }
        let len = self.read(text);
        let len = text.floor_char_boundary(len);
        self.failure = source.consume(len).err().map(|fault| (fault, self.games.line));
        Ok(true)
    }

    /// Makes every game ready, since no more is coming.
    pub fn finish(&mut self) {
        self.lines.attach_remarks(&mut self.games);
        self.games.finish();
    }

    /// Whether a game has begun on this line.
    pub fn has_used(&self, line: usize) -> bool {
        self.games.open_line == line
    }

    /// Why the text holds no game.
    pub fn no_game(&self) -> Fault {
        let wanted = self.wishes.format.map_or("moves, board or tags".into(), |it| {
            format!("record in the format {}", it.id())
        });
        let cause = match (&self.lines.near_miss, &self.first_words) {
            (Some(cause), _) => cause.clone(),
            (None, Some((line, text))) => format!("line {line}, {text}, holds no {wanted}"),
            (None, None) => "there is nothing but blank lines and comments".into(),
        };
        Fault::new(format!("no Reversi game was found: {cause}"))
    }

    /// How many moves the games of a text have, or why it has none. The count stops at `enough`,
    /// which a board always is.
    pub fn count_moves(text: &str, enough: usize) -> Result<usize, Fault> {
        let (mut games, mut source) = (Self::default(), Source::of(text));
        let (mut moves, mut first_fault) = (0, None);
        while moves < enough
            && let Ok(Some((game, _))) = games.next(&mut source)
        {
            match game {
                Ok(game) if game.start() == Position::START => moves += game.length(),
                Ok(_) => moves = enough,
                Err(fault) => _ = first_fault.get_or_insert(fault),
            }
        }
        if moves > 0 { Ok(moves) } else { Err(first_fault.unwrap_or_else(|| games.no_game())) }
    }

    fn looks_for(&self, formats: &[Format]) -> bool {
        self.wishes.format.is_none_or(|format| formats.contains(&format))
    }

    /// Reads the record or the line that `text` starts with, and returns its length.
    fn read(&mut self, text: &str) -> usize {
        let bare = text.strip_prefix('\u{feff}').unwrap_or(text);
        let indent = text.len() - bare.len()
            + bare.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let is_free = !self.games.comments.is_open();
        if is_free
            && !self.games.is_in_tags()
            && self.looks_for(&[Format::Json])
            && self.json.claims(&text[indent..])
        {
            let (game, len) = self.json.read(&text[indent..]);
            return self.add(game, indent + len);
        }
        // Many games may share a line, so only its start is searched.
        let (start, _) = first_line(head(text, if bare.starts_with("(;") { 8 } else { 1 << 12 }));
        if is_free
            && let Some(at) = sgf::find(start, text)
            && (at == indent || self.is_preface(&text[..at]))
            && self.looks_for(&[Format::Ggf, Format::Sgf])
        {
            if squares_in(&text[..at]).nth(1).is_some() {
                self.lines.read(&mut self.games, &Line { text: text[..at].trim(), rest: "" });
            }
            let (game, len) = sgf::read(&text[at..], self.wishes);
            return self.add(Some(game), at + len);
        }
        let (line, len) = first_line(text);
        if line.len() > MAX_RECORD_BYTES {
            return self.add(None, line.len());
        }
        let was_garbled = self.is_garbled;
        self.is_garbled = is_garbled(line) || was_garbled && line.contains('\0');
        if self.is_garbled {
            let cause = "this is not text: the file is damaged here, or changes its encoding";
            if !was_garbled {
                self.games.push(Err(Fault::new(cause)));
            }
            return len;
        }
        let line = if is_free { unquoted(clean(line)) } else { clean(line) };
        let line = Line { text: line, rest: &text[len..] };
        if self.first_words.is_none() && !is_blank(line.text) {
            self.first_words = Some((self.games.line, quote(line.text)));
        }
        let reads_lines = self.looks_for(&[Format::Transcript, Format::Board, Format::Pgn]);
        if reads_lines && self.table.is_none() && self.lines.read_plain(&mut self.games, &line) {
            return len;
        } else if is_free
            && !lines::is_comment(line.text)
            && let Some(len) = self.read_block(text, &line)
        {
            return len;
        } else if reads_lines || self.wishes.format == Some(Format::Csv) {
            self.lines.read(&mut self.games, &line);
        }
        len
    }

    /// Reads what may go on past this line, if there is such a thing, and returns its length.
    fn read_block(&mut self, text: &str, line: &Line) -> Option<usize> {
        if pgn::tag(line.text).is_some() {
            self.table = None;
            return None;
        }
        // A comment in a game may hold commas, and any word of a table's header.
        let is_comment = line.text.contains(['{', '('])
            && (self.games.is_tagged() || line.text.starts_with("1."));
        let after_gap = self.lines.after_gap;
        let row =
            self.table.as_mut().and_then(|table| table.read(&mut self.games, text, after_gap));
        if row.is_some() {
            self.lines.after_gap = false;
            return row;
        } else if self.looks_for(&[Format::Board, Format::Transcript])
            && let Some((position, len)) = diagram::read(text, self.lines.side.clone())
        {
            self.games.begin_echo(position.map(Record::new));
            (self.lines.side, self.lines.after_gap) = (None, false);
            return Some(len);
        } else if !is_comment
            && self.looks_for(&[Format::Csv])
            && let Some((mut table, len)) = Table::detect(line.text, text)
        {
            self.games.close();
            let len = if len > 0 { Some(len) } else { table.read(&mut self.games, text, false) };
            (self.table, self.lines.after_gap) = (Some(table), false);
            return len;
        }
        let len = sgf::remains(line.text, text)?;
        let cause =
            match self.wishes.format.filter(|_| !self.looks_for(&[Format::Ggf, Format::Sgf])) {
                Some(format) => {
                    format!("the record is GGF or SGF, and not in the format {}", format.id())
                }
                None => "the record lacks its opening \"(;\"".into(),
            };
        Some(self.add(Some(Err(Fault::new(cause))), len))
    }

    /// Whether a game of GGF or SGF after this text is a record, and not a part of one.
    fn is_preface(&self, text: &str) -> bool {
        let in_table = self.table.as_ref().is_some_and(|table| table.divides(text));
        !in_table && !text.trim_start().starts_with(['#', '%', '[']) && !text.contains('{')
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
    // Read as UTF-16, each two letters of ASCII make one of some Asian script.
    let hides_a_game = |bytes: fn(u16) -> [u8; 2]| {
        let bytes: Vec<_> = line.encode_utf16().flat_map(bytes).chain([0; 2]).collect();
        bytes.windows(6).any(|text| legal(Position::START, squares_in(text)) >= 2)
    };
    has_zeros(line)
        || !line.is_ascii() && [u16::to_le_bytes, u16::to_be_bytes].into_iter().any(hides_a_game)
}
