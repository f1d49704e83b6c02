//! Files of Connect Four, Tic-tac-toe and Nim. A record is one line, unless it is PGN, JSON or a diagram.

mod answer;
mod fields;
mod grid;
mod json;
mod line;
mod pgn;
mod refused;

use parlour_games::{Setup, quote};

use self::answer::Answers;
use self::fields::Fields;
pub(crate) use self::json::{named_in_json, write as write_json};
pub(crate) use self::line::{read_move, start_text, starting, write as write_line};
use crate::error::{Fault, Next};
use crate::moves::squares_in;
use crate::outcome::figures;
use crate::positions::Answered;
use crate::source::{Source, lines};
use crate::strings::{clean, has_zeros, head, is_blank, is_fence};
use crate::{Entry, Format, MAX_LINE_BYTES, table};

pub(crate) struct Others {
    setup: Setup,
    /// Whether a person has named the game.
    pub is_fixed: bool,
    format: Option<Format>,
    answers: Answers,
    fields: Fields,
    /// Whether the last record was PGN, a diagram or in a fence, which words may stand beside.
    after_block: bool,
    in_fence: bool,
    has_text: bool,
}

/// How well a game reads a record.
pub(crate) struct Trial {
    /// How many moves it finds. A board counts as one.
    pub moves: usize,
    /// How many squares of Reversi it must skip as a known answer.
    pub skipped_squares: usize,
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
            in_fence: false,
            has_text: false,
        })
    }

    /// What this game makes of the first record of some text, if it can read it.
    pub fn trial(setup: &Setup, format: Option<Format>, text: &str) -> Option<Trial> {
        let mut others = Self::new(setup.clone(), format).ok()?;
        if grid::is_in(text) {
            return grid::is_of(setup.kind()).then_some(Trial { moves: 1, skipped_squares: 0 });
        }
        let Ok(piece) = others.next(&mut Source::of(text)).ok()??.0 else {
            // Rows that can be read in two ways are still of this game.
            return format.is_none().then_some(Trial { moves: 1, skipped_squares: 0 });
        };
        match piece {
            Piece::Block(entry) => {
                let game = entry.ok()?.game;
                let moves = game.length() + usize::from(game.setup().has_position());
                (moves > 0).then_some(Trial { moves, skipped_squares: 0 })
            }
            Piece::Line(line) => {
                let (own, answer) = line.split_at(answer::split(setup, &line).0.len());
                let moves = line::game(setup, own).ok()?.length();
                let skipped_squares = squares_in(answer.split('#').next()?).count();
                // Nim would take any lone number for a position.
                (moves > 0 || line.contains([' ', ',', ':']))
                    .then_some(Trial { moves, skipped_squares })
            }
        }
    }

    /// The fault of a text that begins as Connect Four's cells do, in the lowest row.
    pub fn near_miss(setup: &Setup, format: Option<Format>, text: &str) -> Option<Fault> {
        let is_moves =
            |line: &&str| !is_blank(line) && !is_words(line) && crate::pgn::tag(line).is_none();
        let moves = lines(text).map(|it| clean(it.0)).find(is_moves)?;
        let first = head(moves.trim_start_matches(|c: char| !c.is_alphabetic()), 2);
        squares_in(first).next().filter(|first| first.row() == 0 && grid::is_of(setup.kind()))?;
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
        self.take_fields_below(&mut fields, source)?;
        if self.in_fence && self.take_fence(source)? {
            self.take_fields_below(&mut fields, source)?;
        }
        Ok(Some((game.and_then(|entry| fields.apply(entry)), number)))
    }

    fn take_fields_below(&self, fields: &mut Fields, source: &mut Source) -> Result<(), Fault> {
        let len = fields.add_from_below(self.setup.kind(), source.window(1 << 12)?);
        source.consume(len)
    }

    /// Reads the next line if it is a fence, and says whether it was.
    fn take_fence(&mut self, source: &mut Source) -> Result<bool, Fault> {
        let (line, len) = source.first_line(MAX_LINE_BYTES)?;
        if !is_fence(clean(line)) {
            return Ok(false);
        }
        (self.after_block, self.in_fence) = (self.in_fence, !self.in_fence);
        source.consume(len).map(|()| true)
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
            } else if has_zeros(line) {
                let fault = Fault::new(format!("it is not text: line {number} holds zero bytes"));
                return Err(fault.and("if it is UTF-16, add --encoding utf-16le"));
            } else if len == 0 {
                if source.resume() {
                    continue;
                }
                return Ok(None);
            }
            let mut line = clean(line).to_owned();
            self.has_text |= !line.is_empty();
            if is_fence(&line) && self.take_fence(source)? {
                continue;
            } else if !is_blank(&line)
                && let Some((entry, len)) = self.block(&line, source)?
            {
                self.after_block = !line.starts_with('{');
                source.consume(len)?;
                return Ok(Some((Ok(Piece::Block(Box::new(entry))), number)));
            }
            source.consume(len)?;
            if let Some((field, value)) = fields::parse(self.setup.kind(), &line) {
                self.fields.result_leads |= field == fields::CLOSING;
                self.fields.add(field, value);
                continue;
            } else if is_blank(line.trim_start_matches(','))
                || is_words(&line) && (self.after_block || self.leads_to_block(source)?)
            {
                continue;
            }
            self.after_block = false;
            if table::is_header(&line) {
                let cause =
                    format!("line {number} is a table's header, and {}", table::ONLY_REVERSI);
                return Err(Fault::new(cause));
            } else if answer::has_digit_moves(&self.setup) {
                if self.format.is_none()
                    && let Some(fault) = refused::scoresheet(&line, source)?
                {
                    return Ok(Some((Err(fault), number)));
                }
                self.take_result(&mut line);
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

    /// Takes a result off the end of a line. A single word, or a remark, may be a known answer.
    fn take_result(&mut self, line: &mut String) {
        let has_remark = line.contains(['#', ';']);
        let is_sure = |text: &str| figures(text).is_some() || text.contains(' ') && !has_remark;
        let ends = line.match_indices(' ').take(64).map(|(at, _)| line[at..].trim_start());
        if let Some((field, result)) = ends.filter(|it| is_sure(it)).find_map(fields::closing) {
            self.fields.add(field, result);
            line.truncate(line[..line.len() - result.len()].trim_end().len());
        }
    }

    /// The record that begins with this line and its length, if it is of a kind that may have several.
    fn block(&self, line: &str, source: &mut Source) -> Next<Entry> {
        let (setup, is) = (&self.setup, |format| self.format.is_none_or(|it| it == format));
        let may_be_grid = is(Format::Board) && grid::begins(setup, line);
        let is_pgn = is(Format::Pgn) && pgn::begins(line)
            || is(Format::Transcript) && pgn::is_numbered(line);
        let is_json = is(Format::Json) && line.starts_with(['{', '[']);
        if setup.kind().id == "tictactoe" && refused::is_drawn(line) {
            return Ok(refused::diagram(source.window(1 << 10)?).map(|it| (Err(it.0), it.1)));
        } else if !(may_be_grid || is_pgn || is_json) {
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

    /// Whether only more words come before PGN, a diagram or an opening fence.
    fn leads_to_block(&self, source: &mut Source) -> Result<bool, Fault> {
        let mut ahead = lines(source.window(1 << 12)?).map(|it| clean(it.0)).take(20);
        let next = ahead.find(|line| !is_blank(line) && !is_words(line) || is_fence(line));
        Ok(next.is_some_and(|line| {
            pgn::begins(line)
                || grid::is_drawing(&self.setup, line)
                || is_fence(line) && !self.in_fence
        }))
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
        (Some((Ok(Piece::Line(text)), _)), None) => {
            others.fields.apply(Entry::of(line::game(setup, &text)?))
        }
        (Some((Err(fault), _)), _) => Err(fault),
        (Some((Ok(Piece::Block(_)), _)), Some(_)) => Err(Fault::several()),
        _ => line::game(setup, text.trim()).map(Entry::of),
    }
}
