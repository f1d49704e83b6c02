//! Transcripts, such as `f5d6c3`, from the usual start or from an OBF position.

use std::fmt;

use super::error::{Fault, not_a_move};
use super::words::{self, Word};
use super::{Record, play_implying_pass};
use crate::{Move, Position};

/// If the line starts with a board, that position and the moves after it. OBF's known answers
/// (`; A2:+38;`) are not moves.
pub(super) fn set_up(line: &str) -> Option<Result<(Position, &str), Fault>> {
    let is_disc = |byte: &u8| b"XOxoWw".contains(byte);
    let marks = || line.bytes().filter(|byte| *byte != b' ').take(48);
    let is_mark = |byte: &u8| is_disc(byte) || b"-.*Bb".contains(byte);
    if line.len() < 48 || marks().filter(is_mark).count() < 40 {
        return None;
    }
    let (mut board, mut rest) = line.split_once(';').unwrap_or((line, ""));
    if board.len() == line.len()
        && line.as_bytes().get(64..67).is_some_and(|side| matches!(side, [b' ', _, b' ']))
    {
        (board, rest) = line.split_at(66);
    }
    match board.parse() {
        Ok(start) => Some(Ok((start, if rest.contains([':', '+', ';', '%']) { "" } else { rest }))),
        // A row of dashes or stars is a rule under a title.
        Err(error) => marks().filter(is_disc).nth(1).map(|_| Err(Fault::new(error))),
    }
}

/// Plays text that should hold nothing but moves.
pub(super) fn play_text(record: &mut Record, text: &str) -> Result<(), Fault> {
    let mut run = Vec::with_capacity(64);
    words::split(text, &mut run);
    play(record, &run, text)
}

/// Plays words of `line`, each of which should be a move.
pub(super) fn play(record: &mut Record, run: &[Word], line: &str) -> Result<(), Fault> {
    for (at, word) in run.iter().enumerate() {
        match word {
            Word::Move(mv) => record.read_move(*mv)?,
            Word::MaybePass if (at == 0 || at + 1 == run.len()) && !record.position.must_pass() => {
            }
            Word::MaybePass => record.read_move(Move::Pass)?,
            Word::Broken(range) | Word::Prose(range) => {
                return Err(record.fault(not_a_move(&line[range.clone()])));
            }
        }
    }
    Ok(())
}

/// How many of the squares in `run` can be played in turn from `position`.
pub(super) fn legal_squares(position: Position, run: &[Word]) -> usize {
    let play = |position: &mut Position, square| {
        *position = play_implying_pass(*position, Move::Place(square)).ok()?;
        Some(())
    };
    run.iter().filter_map(Word::square).scan(position, play).count()
}

/// The squares played, in lower case and unbroken.
pub(super) fn squares(record: &Record) -> String {
    let mut text = String::with_capacity(128);
    text.extend(record.squares().flat_map(|square| words::spell(square, b'a')));
    text
}

pub(super) fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    // An empty line would be no game at all.
    if record.start != Position::START || record.moves.is_empty() {
        write!(f, "{};", record.start)?;
    }
    f.write_str(&squares(record))
}
