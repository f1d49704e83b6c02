//! A game that is still being read, and the rule for each word among its moves.
//!
//! A word that one slip could have made of a square is never skipped, unless the game's layout
//! accounts for it: `3` among `1 f5 2 d6`, `+3` among evaluations, or `b` among named sides.

use arrayvec::ArrayVec;
use parlour_reversi::{Color, Move, Position, Square, Squares};

use super::words::{self, Kind, Word};
use crate::error::{Fault, not_a_move};
use crate::moves::{SURELY_MOVES, legal, mirrored, opens};
use crate::outcome::figures;
use crate::record::Record;
use crate::stated::Part;
use crate::verdict::is_closing;

/// The words that may end a game even where a message may not.
const ENDINGS: [&str; 6] = ["resign", "time", "forfeit", "abandon", "draw", "adjourn"];

pub struct Draft {
    pub record: Result<Record, Fault>,
    /// Whether it began with PGN tags, or is a field. No message may then follow its moves.
    pub strict: bool,
    /// How many lines of moves it has had, and the most squares in one of them.
    pub lines: usize,
    pub widest: usize,
    /// Whether blank lines stand between its lines, and so don't end it.
    pub spaced: bool,
    /// Whether a line with only a number came before it.
    pub headed: bool,
    /// The last move number, or 0.
    pub number: u8,
    /// How many of its moves name their side.
    pub sides: usize,
    /// Every square that its text names, even after a fault.
    pub named: Squares,
    /// A result that came after its last move.
    pub closing: Option<String>,
    opening: ArrayVec<Square, 8>,
    values: usize,
    /// The fault, should no move follow the last number.
    due: Option<Fault>,
    /// The faults, should values or sides not turn out to be a habit of this text.
    odd_value: Option<Fault>,
    odd_side: Option<Fault>,
    /// The fault, should the game not reach its end.
    doubt: Option<Fault>,
}

impl Draft {
    pub fn new(record: Result<Record, Fault>) -> Self {
        Self {
            record,
            strict: false,
            lines: 0,
            widest: 0,
            spaced: false,
            headed: false,
            number: 0,
            sides: 0,
            named: Squares(0),
            closing: None,
            opening: ArrayVec::new(),
            values: 0,
            due: None,
            odd_value: None,
            odd_side: None,
            doubt: None,
        }
    }

    pub fn position(&self) -> Option<Position> {
        self.record.as_ref().ok().map(Record::position)
    }

    pub fn is_over(&self) -> bool {
        self.record.as_ref().is_ok_and(Record::is_over)
    }

    /// Changes the game, unless it has already failed.
    pub fn update(&mut self, at: usize, change: impl FnOnce(&mut Record) -> Result<(), Fault>) {
        if let Ok(record) = &mut self.record
            && let Err(fault) = change(record)
        {
            self.record = Err(fault.on_line(at));
        }
    }

    /// Notes something that may have hidden moves, which matters only if some are missing.
    pub fn doubt(&mut self, at: usize, cause: &str) {
        self.doubt =
            self.doubt.take().or_else(|| Some(self.record.as_ref().ok()?.fault(cause).on_line(at)));
    }

    /// Plays the words of the line numbered `at`, up to any message.
    pub fn play(&mut self, words: &[Word], line: &str, at: usize) {
        self.lines += 1;
        let mut count = 0;
        for square in words.iter().filter_map(Word::square) {
            self.named.0 |= square.bit();
            _ = self.opening.try_push(square);
            count += 1;
        }
        self.widest = self.widest.max(count);
        if self.record.is_ok()
            && let Err(fault) = self.play_words(words, line, at)
        {
            // A move is often illegal only because one before it was lost.
            self.record = Err(self.oddity().or(self.doubt.take()).unwrap_or(fault.on_line(at)));
        }
    }

    fn play_words(&mut self, words: &[Word], line: &str, line_number: usize) -> Result<(), Fault> {
        let Ok(record) = &mut self.record else { return Ok(()) };
        let names_sides = words.iter().find(|word| word.number().is_none());
        let names_sides = names_sides.is_some_and(|word| matches!(word.kind, Kind::Side(_)));
        for (at, word) in words.iter().enumerate() {
            let (before, after) = (&words[..at], &words[at + 1..]);
            let bad =
                |record: &Record| record.fault(not_a_move(word.text(line))).on_line(line_number);
            let follows_move = || {
                let mut before = before.iter().rev().skip_while(|word| word.kind == Kind::Grade);
                before.next().is_some_and(|word| word.is_move() || word.kind == Kind::MaybePass)
            };
            let counts_on = |number: u8| match self.number {
                0 => number == 1 && record.moves().is_empty(),
                last => matches!(number.wrapping_sub(last), 1 | 2),
            };
            // At the end of a line, the move may be on the next, unless the lines end with values.
            let numbers_a_move = |number| {
                let is_value = || follows_move() && self.values > 0;
                counts_on(number) && after.first().map_or_else(|| !is_value(), leads_to_move)
            };
            match word.kind {
                Kind::Move(mv) => {
                    if let Some(Kind::Side(color)) = before.last().map(|word| word.kind)
                        && names_sides
                        && !record.moves().is_empty()
                    {
                        record.check_turn(color, mv)?;
                    }
                    record.play(mv)?;
                    (self.due, self.closing) = (None, None);
                }
                Kind::Label(number) if self.number > 0 || record.moves().is_empty() => {
                    self.due.take().map_or(Ok(()), Err)?;
                    self.number = number.max(1);
                }
                Kind::MaybePass => {
                    let between = at > 0 && after.first().is_some_and(Word::is_move);
                    if between || record.position().must_pass() {
                        record.play(Move::Pass)?;
                        self.due = None;
                    }
                }
                _ if record.position().is_over() => {
                    let rest = line[word.start..].trim_end();
                    self.closing =
                        (is_closing(rest) || figures(rest).is_some()).then(|| rest.into());
                    return after_the_end(record, &words[at..], line);
                }
                Kind::Side(_) | Kind::Prose | Kind::Short | Kind::Value
                    if is_closing(&line[word.start..]) =>
                {
                    self.closing = Some(line[word.start..].trim_end().into());
                    return Ok(());
                }
                Kind::Value => {
                    self.values += 1;
                    self.closing = is_closing(word.text(line))
                        .then(|| word.text(line).into())
                        .or(self.closing.take());
                }
                Kind::Prose if words::is_resignation(&words[at..], line) => {
                    record.give_up(None, word.text(line))?;
                    self.due = None;
                }
                Kind::Grade if follows_move() && (self.strict || self.number > 0) => {}
                Kind::Decimal(number) if self.number == 0 || !counts_on(number) => self.values += 1,
                // A list may give each game a value, but `f5d6 3` may have been `f5d6c3`.
                Kind::Label(_) | Kind::Number(_) | Kind::Signed | Kind::Short
                    if words::ends_with_run(before) && is_remark(&words[at - 1..], line) =>
                {
                    return Ok(());
                }
                Kind::Label(number) | Kind::Number(number)
                    if word.kind == Kind::Label(number) || numbers_a_move(number) =>
                {
                    self.due.replace(bad(record)).map_or(Ok(()), Err)?;
                    self.number = number;
                }
                Kind::Number(number) if matches!(number % 10, 0 | 9) => self.values += 1,
                Kind::Number(_) | Kind::Decimal(_) | Kind::Signed | Kind::Grade
                    if follows_move() =>
                {
                    self.values += 1;
                    self.odd_value.get_or_insert_with(|| bad(record));
                }
                Kind::Side(color) => {
                    self.sides += 1;
                    if color == Color::Black && word.end - word.start == 1 {
                        if before.last().is_some_and(|word| matches!(word.kind, Kind::Side(_))) {
                            return Err(bad(record));
                        }
                        self.odd_side.get_or_insert_with(|| bad(record));
                    }
                }
                Kind::Prose => {
                    let text = word.text(line).to_ascii_lowercase();
                    let ends = ENDINGS.iter().any(|ending| text.starts_with(ending));
                    // Were more squares ignored, the game could be cut short.
                    let is_message = words::squares(after, line).next().is_none();
                    return if is_message && (ends || !self.strict) {
                        Ok(())
                    } else {
                        Err(bad(record))
                    };
                }
                _ => return Err(bad(record)),
            }
        }
        Ok(())
    }

    /// The first word that looked like a part of the layout, but has too few of its like.
    fn oddity(&mut self) -> Option<Fault> {
        let played = self.record.as_ref().ok()?.moves().len();
        let odd_value =
            self.odd_value.take().filter(|_| self.values < 2 || 3 * self.values < played);
        odd_value.or(self.odd_side.take().filter(|_| self.sides < 2))
    }

    pub fn finish(mut self) -> Result<Record, Fault> {
        let is_full = self.position().is_some_and(|position| position.empties().is_empty());
        let mut fault = if is_full { None } else { self.oddity() };
        if !self.position().is_some_and(Position::is_over) {
            fault = fault.or(self.due).or(self.doubt);
        }
        let mut record = self.record.map_err(|fault| with_mirror_hint(fault, &self.opening))?;
        self.closing.iter().for_each(|text| record.about.stated.set(Part::Closing, text));
        fault.map_or(Ok(record), Err)
    }
}

fn leads_to_move(word: &Word) -> bool {
    matches!(
        word.kind,
        Kind::Move(_) | Kind::MaybePass | Kind::Side(_) | Kind::Broken | Kind::Short
    )
}

/// Whether what follows the last move of a run, which `words` starts with, is clearly no move.
fn is_remark(words: &[Word], line: &str) -> bool {
    let [last_move, word, after @ ..] = words else { return true };
    let text = word.text(line);
    let is_half_a_move = text.len() == 1 || word.kind == Kind::Signed;
    let replaces_a_letter = is_half_a_move && word.end - last_move.end == 2 && after.is_empty();
    // As in `X-square Opening`.
    let starts_a_name = text.starts_with(char::is_uppercase) && !after.is_empty();
    let is_unknown = word.kind == Kind::Short && !words::is_short_word(text) && !starts_a_name;
    !replaces_a_letter && !is_unknown && words::squares(after, line).next().is_none()
}

/// Anything may follow a finished game, except more moves.
fn after_the_end(record: &Record, words: &[Word], line: &str) -> Result<(), Fault> {
    for (at, run) in words.split(Word::is_prose).enumerate() {
        let squares = || words::squares(run, line);
        if let Some(square) = squares().next()
            && (at == 0 || legal(Position::START, squares()) >= SURELY_MOVES)
        {
            return Err(record.fault(format!("{square} comes after the end")));
        }
    }
    Ok(())
}

/// Some programs and boards start with the colours the other way round.
pub fn with_mirror_hint(fault: Fault, opening: &[Square]) -> Fault {
    let in_mirror = legal(Position::START, opening.iter().copied().map(mirrored));
    if opening.len() >= 3 && !opens(opening[0]) && in_mirror == opening.len() {
        fault.and("the moves fit a mirrored start, with black disks on d4 and e5")
    } else {
        fault
    }
}
