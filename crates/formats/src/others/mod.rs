//! Files of Connect Four, Tic-tac-toe and Nim. A record is one line, unless it is PGN, JSON or a diagram.

mod answer;
mod fields;
mod grid;
mod json;
mod line;
mod pgn;

use parlour_games::{Setup, quote};

use self::answer::Answers;
use self::fields::Fields;
pub(crate) use self::json::{named_in_json, write as write_json};
pub(crate) use self::line::{read_move, start_text, starting, write as write_line};
use crate::about::Field;
use crate::error::{Fault, Next};
use crate::moves::squares_in;
use crate::positions::Answered;
use crate::source::{Source, lines};
use crate::stated::Part;
use crate::strings::{clean, head, is_blank};
use crate::{Entry, Format, MAX_LINE_BYTES};

pub(crate) struct Others {
    setup: Setup,
    /// Whether a person has named the game.
    pub is_fixed: bool,
    format: Option<Format>,
    answers: Answers,
    fields: Fields,
    /// Whether the last record was PGN or a diagram, which words may stand beside.
    after_block: bool,
    has_text: bool,
}

enum Piece {
    Line(String),
    Block(Box<Result<Entry, Fault>>),
}

impl Others {
    pub fn new(setup: Setup, format: Option<Format>) -> Result<Self, Fault> {
        if let Some(format) = format.filter(|it| it.check(setup.kind()).is_err()) {
            return Err(Fault::new(format!("{format} holds no {}", setup.kind().name)));
        }
        let answers = Answers::new(format == Some(Format::Transcript));
        Ok(Self {
            setup,
            is_fixed: true,
            format,
            answers,
            fields: Fields::default(),
            after_block: false,
            has_text: false,
        })
    }

    /// How many moves the first record of some text has, if this game can read it. A board counts as
    /// one. Nim reads any number as a position, so there it takes two.
    pub fn first_length(setup: &Setup, format: Option<Format>, text: &str) -> Option<usize> {
        let mut others = Self::new(setup.clone(), format).ok()?;
        match others.next(&mut Source::of(text)).ok()??.0.ok()? {
            Piece::Block(entry) if entry.is_err() => grid::has_its_size(setup, text).then_some(1),
            Piece::Block(entry) => {
                let game = entry.ok()?.game;
                Some(game.length() + usize::from(game.setup().has_position())).filter(|&it| it > 0)
            }
            // The numbers above a board of Connect Four would be a game of Tic-tac-toe too.
            Piece::Line(_) if grid::is_diagram(text) => None,
            Piece::Line(text) => {
                let moves = answer::split(setup, &text).0;
                // In `1 (;GM[Othello]` and `8;Ann;f5d6`, the semicolon begins no known answer.
                let rest = &text[moves.len()..];
                (!rest.contains('[') && squares_in(rest).nth(1).is_none()).then_some(())?;
                let moves = line::game(setup, moves).ok()?.length();
                (moves > 0 || text.contains([' ', ',', ':'])).then_some(moves)
            }
        }
    }

    /// The fault of a text that begins as Connect Four's cells do, in the lowest row.
    pub fn near_miss(setup: &Setup, format: Option<Format>, text: &str) -> Option<Fault> {
        let is_moves =
            |line: &&str| !is_blank(line) && !is_words(line) && crate::pgn::tag(line).is_none();
        let moves = lines(text).map(|it| clean(it.0)).find(is_moves)?;
        let first = head(moves.trim_start_matches(|c: char| !c.is_alphabetic()), 2);
        squares_in(first).next().filter(|first| first.row() == 0 && grid::is_of(setup))?;
        Self::new(setup.clone(), format).ok()?.next_game(&mut Source::of(text)).ok()??.0.err()
    }

    pub fn no_game(&self) -> Fault {
        Fault::new(match self.format {
            Some(format) if self.has_text => {
                format!("no game was found in the format {}", format.id())
            }
            _ if self.has_text => "no game was found: there are only comments".into(),
            _ => "no game was found: it is empty".into(),
        })
    }

    pub fn next_game(&mut self, source: &mut Source) -> Next<Entry> {
        let Some((piece, number)) = self.next(source)? else { return Ok(None) };
        let game = match piece {
            Ok(Piece::Line(text)) => {
                let moves = self.answers.moves(&self.setup, &text, source, true)?;
                moves.and_then(|moves| line::game(&self.setup, moves)).map(Entry::of)
            }
            Ok(Piece::Block(entry)) => *entry,
            Err(fault) => Err(fault),
        };
        let mut fields = std::mem::take(&mut self.fields);
        let len = fields.add_from_below(self.setup.kind(), source.window(1 << 12)?);
        source.consume(len)?;
        Ok(Some((game.and_then(|entry| fields.apply(entry)), number)))
    }

    pub fn next_position(&mut self, source: &mut Source) -> Next<Answered> {
        let Some((piece, number)) = self.next(source)? else { return Ok(None) };
        self.fields = Fields::default();
        let state = match piece {
            Ok(Piece::Line(text)) => {
                self.answers.moves(&self.setup, &text, source, false)?.and_then(|moves| {
                    let answer = text[moves.len()..].trim_start_matches([';', ' ', '\t']);
                    Ok((line::position(&self.setup, moves)?, answer.into()))
                })
            }
            Ok(Piece::Block(entry)) => entry.map(|it| (it.end(), String::new())),
            Err(fault) => Err(fault),
        };
        Ok(Some((state, number)))
    }

    fn next(&mut self, source: &mut Source) -> Next<Piece> {
        loop {
            let number = source.line();
            let (line, len) = source.first_line(MAX_LINE_BYTES)?;
            if line.len() > MAX_LINE_BYTES {
                return Err(source.overlong());
            } else if line.contains('\0') {
                let fault = Fault::new(format!("it is not text: line {number} holds a zero byte"));
                return Err(fault.and("if it is UTF-16, add --encoding utf-16le"));
            } else if len == 0 {
                if source.resume() {
                    continue;
                }
                return Ok(None);
            }
            let mut line = clean(line).to_owned();
            self.has_text |= !line.is_empty();
            if !is_blank(&line)
                && let Some((entry, len)) = self.block(&line, source)?
            {
                self.after_block = !line.starts_with('{');
                source.consume(len)?;
                return Ok(Some((Ok(Piece::Block(Box::new(entry))), number)));
            }
            source.consume(len)?;
            if let Some((field, value)) = fields::parse(self.setup.kind(), &line) {
                self.fields.add(field, value);
                continue;
            } else if is_blank(line.trim_start_matches(','))
                || is_words(&line) && (self.after_block || self.leads_to_block(source)?)
            {
                continue;
            }
            self.after_block = false;
            if let Some((moves, result @ ("1-0" | "0-1" | "1/2-1/2" | "½-½"))) =
                line.rsplit_once(' ')
                && answer::has_digit_moves(&self.setup)
            {
                self.fields.add(Field::Stated(Part::Closing), result);
                line = moves.trim_end().into();
            }
            let piece = match self.format {
                None | Some(Format::Transcript) => Ok(Piece::Line(line)),
                Some(format) => Err(Fault::new(format!(
                    "{} is not in the format {}",
                    quote(&line),
                    format.id()
                ))),
            };
            return Ok(Some((piece, number)));
        }
    }

    /// The record that begins with this line and its length, if it is of a kind that may have several.
    fn block(&self, line: &str, source: &mut Source) -> Next<Entry> {
        let (setup, is) = (&self.setup, |format| self.format.is_none_or(|it| it == format));
        let may_be_grid = is(Format::Board) && grid::begins(setup, line);
        let is_pgn = is(Format::Pgn) && pgn::begins(line)
            || is(Format::Transcript) && pgn::is_numbered(line);
        let is_json = is(Format::Json) && line.starts_with(['{', '[']);
        if !(may_be_grid || is_pgn || is_json) {
            return Ok(None);
        }
        // A long record is rare, so more is read only for one that fills the window.
        let mut size = 1 << 14;
        loop {
            let text = source.window(size)?;
            let found = match may_be_grid.then(|| grid::read(setup, text)).flatten() {
                None if is_pgn => Some(pgn::read(setup, self.is_fixed, text)),
                None if is_json => Some(json::read(setup, text)),
                found => found,
            };
            if text.len() <= size || found.as_ref().is_none_or(|it| it.1 < text.len()) {
                return Ok(found);
            } else if size >= MAX_LINE_BYTES {
                return Err(source.overlong());
            }
            size *= 16;
        }
    }

    /// Whether only more words come before PGN or a diagram.
    fn leads_to_block(&self, source: &mut Source) -> Result<bool, Fault> {
        let mut ahead = lines(source.window(1 << 12)?).map(|it| clean(it.0)).take(20);
        let next = ahead.find(|line| !is_blank(line) && !is_words(line));
        Ok(next.is_some_and(|line| pgn::begins(line) || grid::is_drawing(&self.setup, line)))
    }
}

/// Whether a line is a title or a message, and no record.
fn is_words(line: &str) -> bool {
    let is_word = |word: &str| word.chars().take(3).filter(|c| c.is_alphabetic()).count() == 3;
    let is_row = line.matches([',', ';', '\t']).count() > 20;
    let is_record = is_row
        || line.contains("://")
        || line.eq_ignore_ascii_case("start")
        || line.starts_with("start");
    line.starts_with(char::is_alphabetic) && line.split_whitespace().any(is_word) && !is_record
}

/// One game that was typed or pasted. No number in it is taken for a known answer.
pub(crate) fn read_typed(setup: &Setup, text: &str) -> Result<Entry, Fault> {
    let (mut others, mut source) = (Others::new(setup.clone(), None)?, Source::of(text));
    match (others.next(&mut source)?, others.next(&mut source)?) {
        (Some((Ok(Piece::Block(entry)), _)), None) => others.fields.apply((*entry)?),
        (Some((Ok(Piece::Line(text)), _)), None) if !others.fields.is_empty() => {
            others.fields.apply(Entry::of(line::game(setup, &text)?))
        }
        (Some((Ok(Piece::Block(_)), _)), Some(_)) => Err(Fault::several()),
        _ => line::game(setup, text.trim()).map(Entry::of),
    }
}
