//! Detecting a file's format, and streaming its games.

use std::io::{self, Cursor, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Fault, bad_file};
use super::source::Source;
use super::text::Text;
use super::wthor::{self, Wthor};
use super::{ReadError, Record, encoding};
use crate::Position;

/// The next game of a file, if there is one. Only the outer error ends the reading.
pub(super) type Next = io::Result<Option<Result<Record, Fault>>>;

/// The games of a file of any supported format, read in constant memory.
///
/// A bad game is one error in its place, and the games after it are still read. A file that can't
/// be read further, or holds no game, ends with an error.
pub struct Reader<'a> {
    source: Source<'a>,
    parser: Parser,
    games: u64,
}

enum Parser {
    Text(Box<Text>),
    Wthor(Wthor),
    Done,
}

impl<'a> Reader<'a> {
    /// Reads the start of the input to detect its encoding, or that it is WTHOR.
    pub fn new(mut input: impl Read + Send + 'a) -> Result<Self, ReadError> {
        let mut head = Vec::new();
        input.by_ref().take(wthor::HEADER_LEN as u64).read_to_end(&mut head)?;
        let marked = encoding::marked(&head);
        if marked.is_none() && head.contains(&0) {
            let parser = Parser::Wthor(Wthor::new(&head)?);
            return Ok(Self { source: Source::new(input), parser, games: 0 });
        }
        let rest = encoding::SAMPLE_BYTES - head.len();
        input.by_ref().take(rest as u64).read_to_end(&mut head)?;
        let source = Source::new(
            DecodeReaderBytesBuilder::new()
                .encoding(marked.or_else(|| encoding::guessed(&head)))
                .strip_bom(true)
                .build(Cursor::new(head).chain(input)),
        );
        Ok(Self { source, parser: Parser::Text(Box::default()), games: 0 })
    }

    /// Whether this is a WTHOR file, whose names are in two other files.
    pub fn is_wthor(&self) -> bool {
        matches!(self.parser, Parser::Wthor(_))
    }

    /// Gives the contents of `WTHOR.JOU` and `WTHOR.TRN`. Names that they lack stay unknown.
    pub fn set_wthor_names(&mut self, players: &[u8], tournaments: &[u8]) {
        if let Parser::Wthor(wthor) = &mut self.parser {
            wthor.set_names(players, tournaments);
        }
    }

    /// The line on which the last game began, or 0 if that isn't known.
    pub fn line(&self) -> u64 {
        if let Parser::Text(text) = &self.parser { text.game_line() } else { 0 }
    }

    fn no_game(&self) -> io::Error {
        let why = if let Parser::Text(text) = &self.parser { text.near_miss() } else { None };
        let why = why.map(|why| format!(": {why}")).unwrap_or_default();
        bad_file(format!("no Reversi game was found{why}"))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match &mut self.parser {
            Parser::Text(text) => text.next(&mut self.source),
            Parser::Wthor(wthor) => wthor.next(&mut self.source),
            Parser::Done => return None,
        };
        let last = match next {
            Ok(Some(game)) => {
                self.games += 1;
                let line = self.line();
                let placed = |fault: Fault| if line == 0 { fault } else { fault.on_line(line) };
                let game = game.and_then(|record| record.settled().map_err(placed));
                return Some(game.map_err(|fault| ReadError { game: Some(self.games), fault }));
            }
            Ok(None) => (self.games == 0).then(|| self.no_game()),
            Err(error) => Some(error),
        };
        self.parser = Parser::Done;
        last.map(|error| Err(error.into()))
    }
}

impl FromStr for Record {
    type Err = ReadError;

    /// Reads one game in any text format. Blank text is the usual start, with no moves.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        if text.trim().is_empty() {
            return Ok(Self::new(Position::START));
        }
        one_game(text)?.map_err(|fault| ReadError { game: None, fault })
    }
}

/// The only game of `text`. The outer error is that it holds none.
pub(super) fn one_game(text: &str) -> Result<Result<Record, Fault>, ReadError> {
    let mut games = Reader::new(text.as_bytes())?;
    Ok(match games.next().expect("a reader gives a game or an error") {
        Err(error) if error.game.is_none() => return Err(error),
        Err(error) => Err(error.fault),
        Ok(record) => match games.next() {
            None => Ok(record),
            Some(Ok(_)) => Err(Fault::new("this holds several games, and only one is wanted")),
            Some(Err(error)) => Err(error.fault),
        },
    })
}
