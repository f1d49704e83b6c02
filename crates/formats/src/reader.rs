//! Streaming the games of a file.

use std::collections::VecDeque;
use std::io::{Cursor, Read};
use std::sync::Arc;

use jiff::tz::TimeZone;
use parlour_games::reversi::{self, Transcript};
use parlour_games::{Game, Kind, Setup, State};

use crate::error::{Fault, Next};
use crate::others::{self, Others};
use crate::source::{Input, Source, first_bytes};
use crate::strings::head;
use crate::text::{Text, Wishes};
use crate::which_game::choose;
use crate::wthor::{self, Wthor};
use crate::{Encoding, Format, MAX_RECORD_BYTES, ReadError, grid, own, pgn};

/// How much of a file shows what it holds.
const HEAD: usize = 1 << 13;

/// What a person has said of a file. The reader works out the rest.
#[derive(Clone, Default)]
pub struct Options {
    /// The games that it may be of, each with its rules. With none, it may be of any.
    pub games: Vec<Setup>,
    /// The format of its records.
    pub format: Option<Format>,
    /// Its encoding, unless it has a byte order mark.
    pub encoding: Option<Encoding>,
    /// Where the reader is, for the date of a saved game. By default that is in UTC. Finding
    /// it may take longer than reading a file, so it is asked for only when it is needed.
    pub zone: Option<Arc<dyn Fn() -> TimeZone + Send + Sync>>,
    /// Whether to leave out the value and the time that GGF gives each move, for speed.
    pub skips_values: bool,
}

impl Options {
    /// The options for a file of this game.
    pub fn of(setup: Setup) -> Self {
        Self { games: vec![setup], ..Self::default() }
    }

    /// The options for any file, to a reader in this zone.
    pub fn in_zone(zone: TimeZone) -> Self {
        Self { zone: Some(Arc::new(move || zone.clone())), ..Self::default() }
    }
}

/// A game, and its place in its file.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game, at the end of its main line.
    pub game: Game,
    /// Its place among the file's games, from 1.
    pub number: usize,
    /// What a person should know of how it was read.
    pub warning: Option<String>,
    /// In Reversi, the main line as the record has it. Unlike a [`Game`], that may end just before a
    /// forced pass.
    pub line_of_play: Option<Transcript>,
}

impl Entry {
    /// The only game of its file.
    pub fn of(game: Game) -> Self {
        Self { game, number: 1, warning: None, line_of_play: None }
    }

    /// The position in which the record ends.
    pub fn end(&self) -> State {
        let end = self.line_of_play.as_ref().map(|line| reversi::state_of(line.position()));
        end.unwrap_or_else(|| self.game.state().clone())
    }
}

/// The games of a file of any format, read in constant memory.
///
/// A bad game is one error in its place, and the games after it are still read. A file that can't
/// be read further, or holds no game, ends with an error.
pub struct Reader<'a> {
    pub(crate) parser: Parser<'a>,
    kinds: Vec<&'static Kind>,
    games: usize,
}

pub(crate) enum Parser<'a> {
    Wthor(Box<Wthor<'a>>),
    Reversi(Box<Text>, Source<'a>),
    Others(Box<Others>, Source<'a>),
    /// The one game of a file of our own, or why nothing can be read.
    Whole(Box<Result<Game, Fault>>),
    /// Games that have been read already, each with its line.
    Read(VecDeque<(Result<Entry, Fault>, usize)>),
    Done,
}

impl<'a> Reader<'a> {
    /// Reads the start of the input, to see what it holds.
    pub fn new(input: impl Read + Send + 'a, options: &Options) -> Result<Self, ReadError> {
        let mut input: Input = Box::new(input);
        let first = first_bytes(&mut input)?;
        let named = Encoding::marked(&first).or(options.encoding);
        let is_wide = named.is_some_and(|it| !it.0.is_ascii_compatible());
        let is_binary = !is_wide && first.iter().take(wthor::HEADER_LEN).any(|&byte| byte == 0);
        let may_be_wthor = allowed(reversi::kind(), options).is_ok();
        if is_binary && may_be_wthor || options.format == Some(Format::Wthor) {
            let wthor = Wthor::new(Box::new(Cursor::new(first).chain(input)))?;
            allowed(reversi::kind(), options)?;
            return Ok(Self::with(Parser::Wthor(Box::new(wthor)), vec![reversi::kind()]));
        }
        let declared = Encoding::declared(&first).filter(|_| named.is_none());
        let source = Source::new(&first, input, named.or(declared).unwrap_or(Encoding::UTF_8));
        let in_force = named.is_none().then_some(declared.unwrap_or(Encoding::UTF_8));
        Ok(Self::of_source(source, options, in_force)?)
    }

    /// The games of a paste.
    pub fn of_text(text: &str, options: &Options) -> Result<Self, ReadError> {
        Ok(Self::of_source(Source::of(text), options, None)?)
    }

    /// `in_force` is the encoding, if it is only the file's first game that has chosen it.
    fn of_source(
        mut source: Source<'a>,
        options: &Options,
        in_force: Option<Encoding>,
    ) -> Result<Self, Fault> {
        let is_fixed = options.games.len() == 1;
        let is_grid = options.format == Some(Format::Grid);
        if !is_fixed || is_grid {
            source.window(HEAD)?;
        }
        if allowed(reversi::kind(), options).is_ok()
            && (is_grid || options.format.is_none())
            && grid::is_in(head(source.unread(), HEAD), is_grid)
        {
            return Self::of_scoresheets(source, is_grid);
        }
        let start = head(source.unread(), HEAD);
        if own::begins(start) {
            let game = own::read(
                &mut source,
                &options.zone.as_ref().map_or(TimeZone::UTC, |zone| zone()),
            )?;
            let kinds = vec![allowed(game.kind(), options)?.kind()];
            return Ok(Self::with(Parser::Whole(Box::new(Ok(game))), kinds));
        }
        let (setup, kinds) = match pgn::variant(start)
            .or_else(|| others::named_in_json(start).filter(|_| !is_fixed))
        {
            Some(kind) => (Ok(allowed(kind, options)?), vec![kind]),
            None => choose(start, options),
        };
        let parser = match setup {
            Ok(setup) if setup.kind() == reversi::kind() => Parser::Reversi(
                Box::new(Text::new(Wishes {
                    format: options.format,
                    in_force,
                    skips_values: options.skips_values,
                })),
                source,
            ),
            Ok(setup) => {
                let mut others = Others::new(setup, options.format)?;
                others.is_fixed = is_fixed;
                Parser::Others(Box::new(others), source)
            }
            Err(doubt) => Parser::Whole(Box::new(Err(doubt))),
        };
        Ok(Self::with(parser, kinds))
    }

    /// A file of scoresheets is read whole.
    fn of_scoresheets(mut source: Source, is_sure: bool) -> Result<Self, Fault> {
        while source.window(MAX_RECORD_BYTES)?.len() <= MAX_RECORD_BYTES && source.resume() {}
        let text = Some(source.unread().to_owned()).filter(|it| it.len() <= MAX_RECORD_BYTES);
        let text = text.ok_or_else(Fault::too_long)?;
        source.consume(text.len())?;
        let mut games = VecDeque::new();
        for part in grid::replaced(&text, is_sure) {
            match part {
                Ok((line, text)) => {
                    let source = Source::of(&("\n".repeat(line) + &text));
                    let mut part = Self::with(Parser::Reversi(Box::default(), source), Vec::new());
                    while let Some(game) = part.read()? {
                        games.push_back(game);
                    }
                }
                Err(fault) => games.push_back((Err(fault), 0)),
            }
        }
        // The fault of a file's only sheet is the file's.
        let parser = match games.len() {
            1 if let Some((Err(fault), _)) = games.pop_front_if(|it| it.0.is_err()) => {
                Parser::Whole(Box::new(Err(fault)))
            }
            _ => Parser::Read(games),
        };
        Ok(Self::with(parser, vec![reversi::kind()]))
    }

    fn with(parser: Parser<'a>, kinds: Vec<&'static Kind>) -> Self {
        Self { parser, kinds, games: 0 }
    }

    /// The kinds of game that the file could be of: `51` begins both Connect Four and Tic-tac-toe.
    /// Unless only one of them finds moves in it, the reader gives nothing but an error.
    pub fn kinds(&self) -> &[&'static Kind] {
        &self.kinds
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

    pub(crate) fn read(&mut self) -> Next<Entry> {
        match &mut self.parser {
            Parser::Wthor(wthor) => wthor.next(),
            Parser::Reversi(text, source) => Ok(text
                .next(source)?
                .map(|(record, line)| (record.and_then(|it| it.finish()), line))),
            Parser::Others(others, source) => others.next_game(source),
            Parser::Read(games) => Ok(games.pop_front()),
            _ => match std::mem::replace(&mut self.parser, Parser::Done) {
                Parser::Whole(game) => Ok(Some((Ok(Entry::of((*game)?)), 0))),
                _ => Ok(None),
            },
        }
    }

    /// Numbers what was read, and ends the reading after the last of it.
    pub(crate) fn hand_out<T>(&mut self, next: Next<T>) -> Option<Result<(T, usize), ReadError>> {
        let last = match (next, &self.parser) {
            (Ok(Some((found, line))), _) => {
                self.games += 1;
                let (game, is_a_line) =
                    (Some(self.games), matches!(self.parser, Parser::Others(..)));
                let placed =
                    |fault: Fault| ReadError { game, is_a_line, fault: fault.on_line(line) };
                return Some(found.map(|it| (it, line)).map_err(placed));
            }
            (Err(fault), _) => Some(fault),
            (Ok(None), Parser::Done) => None,
            (Ok(None), _) if self.games > 0 => None,
            (Ok(None), Parser::Reversi(text, _)) => Some(text.no_game()),
            (Ok(None), Parser::Others(others, _)) => Some(others.no_game()),
            (Ok(None), _) => Some(Fault::new("no game was found: the file has only its header")),
        };
        self.parser = Parser::Done;
        last.map(|fault| Err(fault.into()))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read();
        Some(self.hand_out(next)?.map(|(entry, _)| Entry { number: self.games, ..entry }))
    }
}

/// The rules for a file that says which game it is of.
fn allowed(kind: &'static Kind, options: &Options) -> Result<Setup, Fault> {
    match (options.games.iter().find(|it| it.kind() == kind), options.games.first()) {
        (None, Some(wanted)) => Err(Fault::other_game(kind, wanted.kind())),
        (setup, _) => Ok(setup.cloned().unwrap_or_else(|| Setup::new(kind))),
    }
}
