//! The positions of a file, each as soon as it is known to be whole.

use std::time::Duration;

use parlour_games::reversi::state_of;
use parlour_games::{State, quote};
use parlour_reversi::Position;

use crate::error::{Fault, Next};
use crate::reader::Parser;
use crate::record::Record;
use crate::source::Source;
use crate::strings::{clean, is_blank};
use crate::text::{Text, board, turn};
use crate::{MAX_RECORD_BYTES, ReadError, Reader};

/// A record may run over several lines, so only a pause shows that no more is coming. An input
/// whose sender may wait for each answer should fail with `WouldBlock` whenever it has been silent
/// for so long.
pub const PAUSE: Duration = Duration::from_millis(50);

/// A position to be solved.
#[derive(Clone, Debug)]
pub struct Problem {
    /// The position. It may be too large to play.
    pub state: State,
    /// The line on which it begins, from 1. In a binary file, its place among the games.
    pub line: usize,
    /// What follows it on that line, such as `-3` or `A2:+38; C7:+36;`.
    pub answer: String,
}

/// A position and its known answer.
pub(crate) type Answered = (State, String);

/// The positions of a file, where a game stands for its last. Errors are as a [`Reader`]'s.
pub struct Positions<'a> {
    reader: Reader<'a>,
    run: Run,
    count: usize,
}

/// Lines of Reversi that came together. Words around one game are its message, but in a list of
/// positions they are one gone wrong.
#[derive(Default)]
struct Run {
    lines: usize,
    games: usize,
    first_line: usize,
    strays: std::collections::VecDeque<(usize, String)>,
    has_ended: bool,
}

impl<'a> From<Reader<'a>> for Positions<'a> {
    fn from(reader: Reader<'a>) -> Self {
        Self { reader, run: Run::default(), count: 0 }
    }
}

impl Iterator for Positions<'_> {
    type Item = Result<Problem, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match &mut self.reader.parser {
            Parser::Reversi(text, source) => self.run.next(text, source),
            Parser::Others(others, source) => others.next_position(source),
            _ => self.reader.read().map(|found| {
                found.map(|(entry, _)| (entry.map(|it| (it.end(), String::new())), self.count + 1))
            }),
        };
        let is_empty = self.count == 0 && matches!(next, Ok(None));
        let next = if is_empty { Err(Fault::new("it holds no position")) } else { next };
        self.count += 1;
        Some(self.reader.hand_out(next)?.map(|((state, answer), line)| Problem {
            state,
            line,
            answer,
        }))
    }
}

impl Run {
    fn next(&mut self, text: &mut Text, source: &mut Source) -> Next<Answered> {
        loop {
            if let Some((record, line)) = text.pop()? {
                self.games += 1;
                return Ok(Some((
                    record.and_then(|it| Ok((it.finish()?.end(), String::new()))),
                    line,
                )));
            } else if let Some((fault, line)) = self.fault(text) {
                return Ok(Some((Err(fault), line)));
            }
            let number = source.line();
            let (line, len) = source.first_line(MAX_RECORD_BYTES)?;
            let (line, is_within_limit) = (clean(line), line.len() <= MAX_RECORD_BYTES);
            let whole = whole_position(line).filter(|_| is_within_limit);
            if (whole.is_some() || len == 0) && self.lines > 0 {
                text.finish();
                self.has_ended = true;
            } else if let Some(found) = whole {
                source.consume(len)?;
                return Ok(Some((Ok(found), number)));
            } else if len > 0 {
                let is_words = !line.contains(|c: char| c.is_ascii_digit() || "[:,\t".contains(c));
                let stray = (is_words && turn::in_title(line).is_none()).then(|| quote(line));
                let counts = !is_blank(line);
                text.step(source)?;
                if counts {
                    self.note(number, source.line(), stray.filter(|_| !text.has_used(number)));
                }
            } else if !source.resume() {
                return Ok(None);
            }
        }
    }

    /// Counts the lines from `first` up to `next`.
    fn note(&mut self, first: usize, next: usize, stray: Option<String>) {
        /// So many are no list of positions.
        const MOST_STRAYS: usize = 1000;
        self.first_line = if self.lines == 0 { first } else { self.first_line };
        self.lines += (next - first).max(1);
        let is_kept = next <= first + 1 && self.strays.len() < MOST_STRAYS;
        self.strays.extend(stray.filter(|_| is_kept).map(|text| (first, text)));
    }

    /// What has turned out to be wrong with the lines so far.
    fn fault(&mut self, text: &mut Text) -> Option<(Fault, usize)> {
        if self.games > 1
            && self.lines <= 2 * self.games
            && let Some((line, stray)) = self.strays.pop_front()
        {
            return Some((Fault::new(format!("{stray} is no position")), line));
        } else if !self.has_ended {
            return None;
        }
        let (run, fault) = (std::mem::take(self), text.no_game());
        text.start_afresh();
        (run.games == 0).then_some((fault, run.first_line))
    }
}

/// The position of a line that no other can add to: `start`, or a board and its side to move.
fn whole_position(line: &str) -> Option<Answered> {
    let (start, answer) = line.split_once(';').unwrap_or((line, ""));
    let record = match line.eq_ignore_ascii_case("start") {
        true => Record::new(Position::START),
        false => start.parse::<Position>().ok().and_then(|_| board::record(line, None))?.ok()?,
    };
    Some((state_of(record.position()), answer.into()))
}
