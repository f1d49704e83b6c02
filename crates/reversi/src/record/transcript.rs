//! Transcripts, such as `f5d6c3`, from the usual start or from an OBF position.

use std::fmt;

use super::error::{Fault, not_a_move};
use super::moves::{spell, squares_in};
use super::text::draft::Draft;
use super::text::words;
use super::{Record, reader};
use crate::Position;

/// Plays text that should hold nothing but moves.
pub(super) fn play_text(record: Record, text: &str) -> Result<Record, Fault> {
    let text = words::plain(text);
    let mut game = Draft::new(Ok(record));
    game.strict = true;
    game.play(&words::of(&text), &text, 0);
    game.finish()
}

/// Reads a cell or a string that should hold one game, in any format.
pub(super) fn read_field(text: &str) -> Result<Record, Fault> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && squares_in(text.as_bytes()).next().is_some()
    {
        return play_text(Record::new(Position::START), text);
    }
    reader::one_game(text).unwrap_or_else(|_| Err(Fault::new(not_a_move(text))))
}

/// The squares played, in lower case and unbroken.
pub(super) fn squares(record: &Record) -> String {
    let mut text = String::with_capacity(128);
    text.extend(record.squares().flat_map(|square| spell(square, b'a')));
    text
}

pub(super) fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    // An empty line would be no game at all.
    if record.start != Position::START || record.moves.is_empty() {
        write!(f, "{};", record.start)?;
    }
    f.write_str(&squares(record))
}
