//! Notes and side lines, as every format's parser lists them, and adding them to a game.

use parlour_games::{Extra, Game, Id, MARKS, Note, ROOT};

use crate::others::read_move;
use crate::time::seconds;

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
    let (mut asides, mut faults, mut has_moved) = (asides.into_iter(), Vec::new(), false);
    // What is said before the first move of a side line waits for that move.
    let mut waiting = None;
    while let Some(aside) = asides.next() {
        match aside {
            Aside::At(number) => at = *main.get(number).unwrap_or(&end),
            Aside::NoteOn(number, note) => {
                merge(game.note_mut(*main.get(number).unwrap_or(&end)), note)
            }
            Aside::Note(note) => merge(waiting.as_mut().unwrap_or(game.note_mut(at)), note),
            Aside::Open | Aside::Instead => {
                outer.push(at);
                waiting.get_or_insert_default();
                if matches!(aside, Aside::Instead) {
                    at = game.tree().parent(at);
                }
            }
            Aside::Close => {
                at = outer.pop().unwrap_or(at);
                add_note(game, at, waiting.take());
            }
            Aside::Move(word) => {
                has_moved = true;
                match play(game, at, end, &word) {
                    Ok(id) => {
                        at = id;
                        add_note(game, at, waiting.take().map(as_preface));
                    }
                    Err(cause) => {
                        let number = game.tree().number(at) + 1;
                        faults.push(format!("move {number}: {cause}"));
                        add_note(game, at, waiting.take());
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
    match faults.len() {
        0 => None,
        1 => Some(format!("a side line was kept as a comment: {}", faults[0])),
        count => Some(format!(
            "{count} side lines were kept as comments, such as at {}",
            faults[..count.min(3)].join("; and at ")
        )),
    }
}

fn add_note(game: &mut Game, at: Id, note: Option<Note>) {
    if let Some(note) = note.filter(|note| *note != Note::default()) {
        merge(game.note_mut(at), note);
    }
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

/// A move has one comment. This extra says how many of its bytes stood before the move, or at the
/// start of the game were SGF's `GC`.
const PREFACE: &str = "preface";

pub(crate) fn as_preface(mut note: Note) -> Note {
    if !note.comment.is_empty() {
        note.extras.push(Extra { name: PREFACE.into(), value: note.comment.len().to_string() });
    }
    note
}

/// A note's [preface](PREFACE), and the rest of it.
pub(crate) fn parted(note: &Note) -> Option<(&str, Note)> {
    let at = note.extras.iter().position(|it| it.name == PREFACE)?;
    let (preface, after) = note.comment.split_at_checked(note.extras[at].value.parse().ok()?)?;
    let comment = if after.is_empty() { after } else { after.strip_prefix(' ')? };
    let mut rest = Note { comment: comment.into(), ..note.clone() };
    rest.extras.remove(at);
    Some((preface, rest))
}

pub(crate) const PASS_VALUE: &str = "pass_eval";
pub(crate) const PASS_TIME: &str = "pass_emt";

/// A pass has no node, so the move before it keeps its note, under names that aren't the move's own.
pub(crate) fn of_pass(note: Note) -> Note {
    let own = [
        ("pass_mark", Some(note.mark.to_owned()).filter(|mark| !mark.is_empty())),
        (PASS_VALUE, note.value.map(|value| value.to_string())),
        (PASS_TIME, note.time.map(|time| seconds(time).to_string())),
    ];
    let own =
        own.into_iter().filter_map(|(name, it)| Some(Extra { name: name.into(), value: it? }));
    let kept = note.extras.into_iter().map(|it| Extra { name: format!("pass_{}", it.name), ..it });
    Note { comment: note.comment, extras: own.chain(kept).collect(), ..Note::default() }
}
