//! Transcripts, such as `f5d6c3`, from the usual start or from an OBF position.

use std::fmt::{self, Write};

use parlour_games::Game;
use parlour_reversi::Position;

use crate::error::{Fault, not_a_move};
use crate::moves::squares_in;
use crate::pgn::movetext::leading_glyph;
use crate::record::Record;
use crate::source::Source;
use crate::text::draft::Draft;
use crate::text::{Text, words};

/// Plays text that should hold nothing but moves.
pub(crate) fn play_text(record: Record, text: &str) -> Result<Record, Fault> {
    let text = words::plain(text);
    let mut game = Draft::new(Ok(record));
    game.strict = true;
    let words = words::of(&text);
    game.play(&words, &text, 0);
    let mut record = game.finish()?;
    for word in words.iter().filter(|word| text[word.end..].starts_with(['!', '?'])) {
        let at = record.squares().position(|square| Some(square) == word.square());
        if let Some((at, (note, _))) = at.zip(leading_glyph(&text[word.end..])) {
            record.about.note(at + 1, note);
        }
    }
    Ok(record)
}

/// Reads a cell or a string that should hold one game, in any format.
pub(crate) fn read_field(text: &str) -> Result<Record, Fault> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) && squares_in(text).next().is_some() {
        return play_text(Record::new(Position::START), text);
    }
    let (mut games, mut source) = (Text::default(), Source::of(text));
    let (record, _) = games.next(&mut source)?.ok_or_else(|| Fault::new(not_a_move(text)))?;
    let record = record.map_err(Fault::nowhere)?;
    match games.next(&mut source)? {
        None => Ok(record),
        Some((other, _)) => Err(other.err().map_or_else(Fault::several, Fault::nowhere)),
    }
}

/// Adds the squares of the main line, in lower case and unbroken.
pub(crate) fn push_squares(game: &Game, text: &mut String) {
    for id in game.tree().main_line() {
        // Copying two characters is much faster than copying a text of any length.
        if let &[col, row] = game.tree().mv(id).as_bytes() {
            text.push(char::from(col));
            text.push(char::from(row));
        }
    }
}

pub(crate) fn has_moves(game: &Game) -> bool {
    game.tree().main_line().next().is_some()
}

pub(crate) fn write(game: &Game, start: Position, text: &mut String) -> fmt::Result {
    // An empty line would be no game at all.
    if start != Position::START || !has_moves(game) {
        write!(text, "{start};")?;
    }
    push_squares(game, text);
    Ok(())
}
