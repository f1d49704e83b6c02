//! Moves that a board can play by itself, and the words that point at them.

use parlour_games::{Effect, Move, Place, Prose, Spot, State, Target};
use serde::{Serialize, Serializer};

use super::picture::{at, is_small, rows};

/// Each position of a line of play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    from: Vec<String>,
    /// There is at least one.
    steps: Vec<Stride>,
}

/// A move of a line, and the board after it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Stride {
    name: String,
    side: usize,
    /// A pass has no cell.
    at: Option<String>,
    rows: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Paragraph {
    is_table: bool,
    spans: Vec<(String, Option<Pointer>)>,
}

/// What a span points at.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Pointer {
    /// Where a row or a column is missing, all are meant.
    Place { row: Option<usize>, column: Option<usize> },
    /// The words take so many of its moves as `made`.
    Line { line: Line, made: usize },
}

/// A move in a list. Two bare numbers would read as one, so those are put in words.
pub fn label(before: &State, mv: &Move) -> String {
    if mv.as_str().contains(' ') { before.name(mv) } else { mv.to_string() }
}

impl Line {
    /// There is none of no moves, or on a board that is too large to send once for each.
    pub fn new(from: &State, moves: &[Move]) -> Option<Self> {
        let (mut state, start) = (from.clone(), from.view());
        if moves.is_empty() || !is_small(&start) {
            return None;
        }
        let stride = |mv: &Move| {
            let (name, side, before) = (label(&state, mv), state.to_move().index(), state.view());
            state = state.play(mv).ok()?;
            let after = state.view();
            let at = Effect::between(&before, &after).spot().as_ref().map(at);
            Some(Stride { name, side, at, rows: rows(&after) })
        };
        Some(Self { from: rows(&start), steps: moves.iter().map(stride).collect::<Option<_>>()? })
    }
}

impl Pointer {
    fn of(target: &Target) -> Option<Self> {
        let (row, column) = match *target {
            Target::Place(Place::Cell(Spot { row, col })) => (Some(row), Some(col)),
            Target::Place(Place::Row(row)) => (Some(row), None),
            Target::Place(Place::Column(col)) => (None, Some(col)),
            Target::Line { ref from, ref moves, made } => {
                return Some(Self::Line { line: Line::new(from, moves)?, made });
            }
        };
        Some(Self::Place { row, column })
    }
}

pub fn paragraphs(prose: &Prose) -> Vec<Paragraph> {
    let span =
        |(text, target): (&str, Option<&Target>)| (text.into(), target.and_then(Pointer::of));
    let paragraphs = prose.paragraphs().into_iter();
    let paragraphs = paragraphs.map(|it| (it.is_table, it.spans.into_iter().map(span).collect()));
    paragraphs.map(|(is_table, spans)| Paragraph { is_table, spans }).collect()
}

pub(super) fn prose<S: Serializer>(prose: &Prose, to: S) -> Result<S::Ok, S::Error> {
    paragraphs(prose).serialize(to)
}
