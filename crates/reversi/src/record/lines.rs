//! Grouping lines of text into games: transcripts, OBF and PGN.
//!
//! A line may hold a whole game, a part of one, or only a message. The rules of Reversi mostly
//! tell which, since few runs of moves are legal both from the start and after the line before.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::error::Fault;
use super::pgn::{self, Comments};
use super::reader::Next;
use super::source::{Source, first_line};
use super::tags::decode;
use super::transcript::{self, legal_squares};
use super::words::{self, Word};
use super::{MAX_RECORD_BYTES, Record};
use crate::Position;

/// Among prose, a run of this many squares is a game even if its first move is illegal.
const SURELY_MOVES: usize = 5;

#[derive(Default)]
pub(super) struct Lines {
    open: Option<Game>,
    finished: VecDeque<Result<Record, Fault>>,
    line: u64,
    /// Whether a blank line or a title has come since the last moves.
    after_gap: bool,
    in_overlong_line: bool,
    /// The open game's first PGN tag. If it comes again, that game had no moves.
    first_tag: String,
    words: Vec<Word>,
}

/// A game that the next line may still add to.
struct Game {
    record: Result<Record, Fault>,
    /// Present if the game began with PGN tags.
    comments: Option<Comments>,
    body_lines: usize,
}

impl Game {
    /// The position, if more moves can follow.
    fn unfinished(&self) -> Option<Position> {
        self.record.as_ref().ok().map(Record::position).filter(|position| !position.is_over())
    }
}

impl Lines {
    pub fn next(&mut self, source: &mut Source) -> Next {
        while self.finished.is_empty() {
            if std::mem::take(&mut self.in_overlong_line) {
                source.skip_line()?;
            }
            self.line = source.line();
            let (line, len) = first_line(source.window()?);
            if len == 0 {
                self.close();
                break;
            } else if line.len() > MAX_RECORD_BYTES {
                self.begin(Err(Fault::too_long()), None);
                self.close();
                self.in_overlong_line = true;
            } else {
                self.read(decode(line).trim_start_matches('\u{feff}').trim());
                source.consume(len);
            }
        }
        Ok(self.finished.pop_front())
    }

    fn read(&mut self, mut line: &str) {
        while let Some((name, value, rest)) = pgn::tag(line) {
            self.read_tag(name, value);
            line = rest;
        }
        if line.is_empty() || line.starts_with(['%', '#']) {
            self.after_gap = true;
        } else if let Some(set_up) = transcript::set_up(line) {
            let moves = set_up.as_ref().map_or("", |(_, moves)| moves);
            self.begin(set_up.map(|(start, _)| Record::new(start)), None);
            self.update(|record| transcript::play_text(record, moves));
            self.note_body_line();
        } else {
            let line = match self.open.as_mut().and_then(|game| game.comments.as_mut()) {
                Some(comments) => comments.strip(line),
                None if line.contains('}') => Comments::default().strip(line),
                None => line.into(),
            };
            self.read_moves(&half_width(&line));
        }
    }

    fn read_tag(&mut self, name: &str, value: &str) {
        let adds = self.in_pgn() && self.open.as_ref().is_some_and(|game| game.body_lines == 0);
        if !adds || name == self.first_tag {
            name.clone_into(&mut self.first_tag);
            self.begin(Ok(Record::new(Position::START)), Some(Comments::default()));
        }
        self.update(|record| pgn::apply_tag(record, name, value));
    }

    fn read_moves(&mut self, line: &str) {
        let mut words = std::mem::take(&mut self.words);
        words::split(line, &mut words);
        let number = words::move_number(line);
        if let Some(run) = self.find_moves(&words, number) {
            if self.begins_game(run, line, number) {
                self.begin(Ok(Record::new(Position::START)), None);
            }
            let strict = self.in_pgn();
            self.update(|record| play_up_to_message(record, run, line, strict));
            self.note_body_line();
        } else {
            self.after_gap = true;
        }
        self.words = words;
    }

    /// The words from the first that is meant as a move. Names and titles can look like squares.
    fn find_moves<'w>(&self, words: &'w [Word], number: Option<u32>) -> Option<&'w [Word]> {
        let current = self.open.as_ref().and_then(Game::unfinished);
        if !words.iter().any(Word::is_prose) {
            let is_sure = words.iter().any(|word| *word != Word::MaybePass);
            return (is_sure || current.is_some_and(Position::must_pass)).then_some(words);
        }
        let has_square = words.iter().any(|word| word.square().is_some());
        if current.is_some() && self.in_pgn() && (has_square || number.is_some()) {
            return Some(words);
        }
        let mut at = 0;
        for run in words.split(Word::is_prose) {
            let squares = run.iter().filter_map(Word::square).count();
            let opens = legal_squares(Position::START, run) > 0;
            let goes_on = current.is_some_and(|position| legal_squares(position, run) > 0);
            if squares >= SURELY_MOVES
                || matches!(run, [Word::Broken(text)] if text.len() >= 2 * SURELY_MOVES)
                || squares >= 2 && (opens || at == 0)
                || squares == 1 && number.is_some() && at == 0
            {
                return Some(&words[at..]);
            } else if goes_on && (squares >= 2 || number.is_some()) {
                // Either the game goes on after a bad word or this is a remark: don't guess.
                return Some(words);
            }
            at += run.len() + 1;
        }
        None
    }

    /// Whether these moves start a game, rather than go on with the open one.
    fn begins_game(&self, words: &[Word], line: &str, number: Option<u32>) -> bool {
        let Some(game) = &self.open else { return true };
        let run = words.split(Word::is_prose).next().unwrap_or(words);
        let squares = run.iter().filter_map(Word::square).count();
        let numbered_on = number.is_some_and(|number| number > 1);
        let only_passes = squares == 0 && !run.iter().any(|word| matches!(word, Word::Broken(_)));
        if game.body_lines == 0 || only_passes || numbered_on && squares <= 2 {
            return false;
        }
        let as_new = legal_squares(Position::START, run);
        let as_more = game.record.as_ref().map_or(0, |record| legal_squares(record.position, run));
        // Tags, or numbers all along the line, show that it is a part of a game.
        if self.in_pgn() || numbered_on && line.matches('.').count() > 1 {
            return as_new >= SURELY_MOVES && as_new > as_more;
        }
        // Where the rules don't tell, the layout does.
        let unbroken = line.len() > 2 && line.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let stands_apart = number == Some(1)
            || squares > 2 && self.after_gap
            || game.body_lines == 1 && (unbroken || squares > 0 && self.after_gap);
        let opens = as_new >= 3 || as_new == squares.min(2) && game.body_lines == 1;
        match game.unfinished() {
            _ if as_more > as_new => false,
            None if game.record.is_ok() => true,
            _ if as_more == as_new => stands_apart || as_new >= SURELY_MOVES,
            _ => stands_apart || opens,
        }
    }

    fn in_pgn(&self) -> bool {
        self.open.as_ref().is_some_and(|game| game.comments.is_some())
    }

    fn begin(&mut self, record: Result<Record, Fault>, comments: Option<Comments>) {
        self.close();
        let record = record.map_err(|fault| fault.on_line(self.line));
        self.open = Some(Game { record, comments, body_lines: 0 });
    }

    /// Changes the open game, unless it has already failed.
    fn update(&mut self, change: impl FnOnce(&mut Record) -> Result<(), Fault>) {
        if let Some(game) = &mut self.open
            && let Ok(record) = &mut game.record
            && let Err(fault) = change(record)
        {
            game.record = Err(fault.on_line(self.line));
        }
    }

    fn note_body_line(&mut self) {
        self.after_gap = false;
        if let Some(game) = &mut self.open {
            game.body_lines += 1;
        }
    }

    fn close(&mut self) {
        let comments = self.open.as_ref().and_then(|game| game.comments.as_ref());
        if comments.is_some_and(Comments::is_open) {
            self.update(|record| Err(record.fault("a comment or a side line is never closed")));
        }
        self.update(|record| {
            pgn::settle_result(record);
            Ok(())
        });
        self.finished.extend(self.open.take().map(|game| game.record));
    }
}

/// Plays the moves that `words` start with. What follows them is a message, unless the game is
/// unfinished and more squares come, for then ignoring it could cut the game short.
fn play_up_to_message(
    record: &mut Record,
    words: &[Word],
    line: &str,
    strict: bool,
) -> Result<(), Fault> {
    let (moves, message) =
        words.split_at(words.iter().position(Word::is_prose).unwrap_or(words.len()));
    transcript::play(record, moves, line)?;
    let doubtful =
        !message.is_empty() && strict || message.iter().any(|word| word.square().is_some());
    if doubtful && !record.position.is_over() {
        transcript::play(record, message, line)
    } else {
        Ok(())
    }
}

/// Japanese keyboards type `ｆ５` for `f5`.
fn half_width(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let narrow =
        |c| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    line.chars().map(narrow).collect()
}
