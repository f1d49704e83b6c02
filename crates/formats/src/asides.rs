//! Notes and side lines, as every format's parser lists them, and adding them to a game.

use parlour_games::{Extra, Game, Id, MARKS, Note, ROOT};

use crate::others::read_move;

/// One step of a walk through a game whose main line is known.
#[derive(Clone, Debug)]
pub(crate) enum Aside {
    /// Goes to the main line's move with this number, or with 0 to the start.
    At(usize),
    /// A note on such a move.
    NoteOn(usize, Note),
    /// Begins a side line, which goes on from here.
    Open,
    /// Begins one that replaces the last move.
    Instead,
    /// Goes back to where the side line was begun.
    Close,
    Move(String),
    Note(Note),
}

/// Adds notes and side lines. A side line that can't be played is kept as a comment from its bad
/// move on, and the first reason for that is returned.
pub(crate) fn add(game: &mut Game, asides: Vec<Aside>) -> Option<String> {
    if asides.is_empty() {
        return None;
    }
    let main: Vec<_> = [ROOT].into_iter().chain(game.tree().main_line()).collect();
    let (end, mut at, mut outer) = (main[main.len() - 1], ROOT, Vec::new());
    let (mut asides, mut warning, mut has_moved) = (asides.into_iter(), None, false);
    while let Some(aside) = asides.next() {
        match aside {
            Aside::At(number) => at = *main.get(number).unwrap_or(&end),
            Aside::NoteOn(number, note) => {
                merge(game.note_mut(*main.get(number).unwrap_or(&end)), note)
            }
            Aside::Note(note) => merge(game.note_mut(at), note),
            Aside::Open => outer.push(at),
            Aside::Instead => {
                outer.push(at);
                at = game.tree().parent(at);
            }
            Aside::Close => at = outer.pop().unwrap_or(at),
            Aside::Move(word) => {
                has_moved = true;
                match play(game, at, end, &word) {
                    Ok(id) => at = id,
                    Err(cause) => {
                        let number = game.tree().number(at) + 1;
                        warning.get_or_insert(format!(
                            "a side line was kept as a comment: move {number}: {cause}"
                        ));
                        game.note_mut(at).add_comment(&rest_of_line(&word, &mut asides));
                        at = outer.pop().unwrap_or(at);
                    }
                }
            }
        }
    }
    if has_moved {
        game.go_to(end);
    }
    warning
}

fn play(game: &mut Game, at: Id, end: Id, word: &str) -> Result<Id, String> {
    game.go_to(at);
    let mv = read_move(game.state(), word)?;
    if at == end {
        game.end_main_line();
    }
    game.play(&mv).map_err(|error| error.to_string())?;
    Ok(game.at())
}

/// The text of a side line from this move to its end.
fn rest_of_line(word: &str, asides: &mut impl Iterator<Item = Aside>) -> String {
    let (mut text, mut depth) = (format!("({word}"), 1);
    while depth > 0
        && let Some(aside) = asides.next()
    {
        match aside {
            Aside::Open | Aside::Instead => (depth, text) = (depth + 1, text + " ("),
            Aside::Close => (depth, text) = (depth - 1, text + ")"),
            Aside::Move(word) => text.extend([if text.ends_with('(') { "" } else { " " }, &word]),
            Aside::Note(note) => text.extend([
                note.mark,
                if note.comment.is_empty() { "" } else { " " },
                &note.comment,
            ]),
            Aside::At(_) | Aside::NoteOn(..) => {}
        }
    }
    text
}

/// A move may be spoken of more than once, as when a side line repeats it.
fn merge(note: &mut Note, more: Note) {
    if *note == Note::default() {
        *note = more;
        return;
    }
    note.add_comment(&more.comment);
    (note.value, note.time) = (note.value.or(more.value), note.time.or(more.time));
    if note.mark.is_empty() {
        note.mark = more.mark;
    } else if let Some(at) = MARKS.iter().position(|&it| it == more.mark && it != note.mark) {
        note.extras.push(glyph(at + 1));
    }
    note.extras.extend(more.extras);
}

/// One of PGN's numbered glyphs, such as `$14`.
pub(crate) fn glyph(number: usize) -> Extra {
    Extra { name: GLYPH.into(), value: number.to_string() }
}

pub(crate) const GLYPH: &str = "nag";
