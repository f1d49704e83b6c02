//! The known answer that may follow a position in a test file, as in `3344 -5` or `3 4 5; 1`.
//!
//! In `3344 5` the last number could be a move too, so the other lines must show which it is.

use std::ops::RangeInclusive;

use parlour_games::{Setup, quote};

use super::line::has_known_start;
use crate::error::Fault;
use crate::source::{Source, lines};
use crate::strings::clean;
use crate::{MAX_RECORD_BYTES, PAUSE};

/// After so many pauses, whoever writes the lines may be waiting for an answer.
const PATIENCE: u128 = 1000 / PAUSE.as_millis();
const SCORES: RangeInclusive<i64> = -21..=21;

/// What a line has after its first run of moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tail {
    Moves,
    Score,
    Either,
    /// A score, or else a move that is illegal.
    Unplayable,
    /// Nothing, or a note, or what a semicolon sets apart.
    Other,
}

/// What a file has shown of its lines' tails.
pub struct Answers {
    has_moves: bool,
    has_scores: bool,
    /// Whether a person has said that there are only moves.
    is_settled: bool,
    /// The number of the first line that hasn't been looked at ahead.
    seen: usize,
}

impl Answers {
    pub fn new(only_moves: bool) -> Self {
        Self { has_moves: only_moves, has_scores: false, is_settled: only_moves, seen: 0 }
    }

    /// A line without its known answer. Only the outer error ends the reading.
    pub fn moves<'a>(
        &mut self,
        setup: &Setup,
        line: &'a str,
        source: &mut Source,
        is_game: bool,
    ) -> Result<Result<&'a str, Fault>, Fault> {
        // Semicolons may part the moves of a game of Nim.
        if is_game && !has_digit_moves(setup) {
            return Ok(Ok(line));
        }
        let (moves, tail) = split(setup, line);
        self.note(tail);
        if matches!(tail, Tail::Either | Tail::Unplayable) {
            self.look_ahead(setup, source)?;
        }
        Ok(match (tail, self.has_moves, self.has_scores) {
            (Tail::Either | Tail::Unplayable, false, true) => Ok(moves),
            (Tail::Either, true, false) => Ok(line),
            (Tail::Either, ..) => Err(doubt(setup, moves, line[moves.len()..].trim())),
            // It may be a slip in the game's last move, which is for the game's reader to name.
            (Tail::Unplayable, ..) if is_game || self.is_settled => Ok(line),
            _ => Ok(moves),
        })
    }

    fn note(&mut self, tail: Tail) {
        self.has_moves |= tail == Tail::Moves;
        self.has_scores |= tail == Tail::Score && !self.is_settled;
    }

    fn look_ahead(&mut self, setup: &Setup, source: &mut Source) -> Result<(), Fault> {
        for _ in 0..PATIENCE {
            if self.has_moves || self.has_scores || self.seen > source.line() {
                break;
            }
            let first = source.line();
            let ahead = source.window(MAX_RECORD_BYTES)?;
            let end = first + lines(ahead).count();
            let is_telling = |tail: &Tail| matches!(tail, Tail::Moves | Tail::Score);
            if let Some(tail) = lines(ahead).map(|it| split(setup, clean(it.0)).1).find(is_telling)
            {
                self.note(tail);
            }
            if !source.resume() {
                self.seen = end;
                break;
            }
        }
        Ok(())
    }
}

pub fn has_digit_moves(setup: &Setup) -> bool {
    has_known_start(&Setup::new(setup.kind()))
}

/// The part of a line that is surely no answer, and what follows it.
///
/// After a space, an answer is a score, perhaps with other figures, or a note in words. Anything
/// else is left in, to be read as more moves or refused.
pub fn split<'a>(setup: &Setup, line: &'a str) -> (&'a str, Tail) {
    let has_digit_moves = has_digit_moves(setup);
    let text = before_semicolon(line, if has_digit_moves { 1 } else { usize::MAX });
    let fields: Vec<_> =
        text.split_whitespace().take(if has_digit_moves { 64 } else { 0 }).collect();
    let [moves, first, others @ ..] = &fields[..] else { return (text, Tail::Other) };
    if moves.ends_with(',') || text.contains(':') && !first.starts_with('#') {
        return (text, Tail::Other);
    } else if first.starts_with('#')
        || first.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
    {
        return (moves, Tail::Other);
    }
    let Ok(number) = first.parse::<i64>() else { return (text, Tail::Other) };
    let width = setup.start(0).map_or(0, |start| start.moves().count());
    let is_moves = |field: &&str| {
        field.chars().all(|c| {
            c == ',' || c.to_digit(10).is_some_and(|it| (1..=width).contains(&(it as usize)))
        })
    };
    // Some solvers score every move, and write a large loss for one that is illegal.
    let is_score = SCORES.contains(&number) || number < 0 && !others.is_empty();
    let is_figures = moves.len() > 1 && (1 + others.len() == width || !others.iter().all(is_moves));
    let could_be_moves = is_moves(first) && others.iter().all(is_moves);
    let is_legal = could_be_moves && setup.read_position(text).is_ok();
    match is_score && (others.is_empty() || is_figures) {
        false => (text, if is_legal { Tail::Moves } else { Tail::Other }),
        true if is_legal => (moves, Tail::Either),
        true if could_be_moves && !moves.contains(char::is_alphabetic) => (moves, Tail::Unplayable),
        true => (moves, Tail::Score),
    }
}

/// The text without what follows a semicolon, unless it is a row of a table such as `3;4;5`, all of
/// whose cells could be parts of a position. Those have at most so many digits.
fn before_semicolon(text: &str, digits: usize) -> &str {
    // `(;` begins GGF or SGF.
    let Some((position, _answer)) = text.split_once(';').filter(|it| !it.0.ends_with('(')) else {
        return text;
    };
    let is_part = |cell: &str| cell.len() <= digits && cell.parse::<u64>().is_ok();
    let cells: Vec<_> = text.split_terminator(';').map(str::trim).collect();
    if cells.len() > 2 && cells.into_iter().all(is_part) { text } else { position }
}

fn doubt(setup: &Setup, moves: &str, number: &str) -> Fault {
    let noun = if super::grid::is_of(setup.kind()) { "column" } else { "cell" };
    Fault::new(format!(
        "{} could be {moves} and then the {noun} {number}, or {moves} with the known score \
         {number}: write {moves},{number} for the {noun}, or {moves};{number} for the score",
        quote(&format!("{moves} {number}"))
    ))
}
