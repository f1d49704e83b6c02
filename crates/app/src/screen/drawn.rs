//! The parts of a screen that hold a game's rules, as a page gets them, which knows no rules.

use std::time::Duration;

use itertools::Itertools;
use parlour_games::{Cell, Layout, Piece, Place, Prose, Side, Spot, State, Target};
use serde::{Serialize, Serializer};

use super::game::Fault;
use super::{Board, Graph, Mark};

/// Finding a move's cell takes a look at the whole board, so on a larger one no move has its own.
const MOST_CELLS_WITH_MOVES: usize = 400;

/// A board as cells, each with all that is drawn on it. A cell is named as in `2,3`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    layout: &'static str,
    is_picture: bool,
    game: &'static str,
    sides: [Colors; 2],
    /// A [`letter`] for each cell.
    rows: Vec<String>,
    /// The length of each row when the game began.
    widths: Vec<usize>,
    row_labels: Vec<String>,
    column_labels: Vec<String>,
    to_move: usize,
    takes_move: bool,
    opens_line: bool,
    is_draft: bool,
    moves: Vec<Move>,
    /// These three are what the last move changed.
    placed: Vec<String>,
    flipped: Vec<String>,
    removed: Vec<String>,
    marks: Vec<(String, Mark)>,
    /// That move in words, with any pass after it.
    told: String,
    description: Option<String>,
    rules: String,
}

/// How a side's pieces look.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Colors {
    name: &'static str,
    hue: String,
    layout: &'static str,
}

/// A legal move, with what it would turn over, and its value if that is shown.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Move {
    at: String,
    name: String,
    flips: Vec<String>,
    value: Option<String>,
    is_best: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Course {
    sides: [Colors; 2],
    heights: Vec<f32>,
    faults: Vec<Option<Fault>>,
    turning_point: Option<usize>,
    current: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Paragraph {
    is_table: bool,
    /// Each with the row and the column that it points at. Where one is missing, all are meant.
    spans: Vec<(String, Option<[Option<usize>; 2]>)>,
}

impl From<Board> for Grid {
    fn from(board: Board) -> Self {
        let (game, state, view) = (&board.game, board.game.state(), board.cells());
        let last = game.steps().iter().rposition(|step| !step.mv.is_pass());
        let since = &game.steps()[last.unwrap_or(game.steps().len())..];
        let (effect, sides) = (board.last_effect(), sides(state));
        let is_small = view.cells().count() <= MOST_CELLS_WITH_MOVES;
        let has_moves = board.mover.is_some() || board.opens_line || board.values.is_some();
        Self {
            layout: sides[0].layout,
            is_picture: board.is_picture,
            game: state.kind().name,
            sides,
            rows: view.rows.iter().map(|row| row.iter().map(letter).collect()).collect(),
            widths: game.start().view().rows.iter().map(Vec::len).collect(),
            row_labels: view.row_labels,
            column_labels: view.column_labels,
            to_move: state.to_move().index(),
            takes_move: board.mover.is_some(),
            opens_line: board.opens_line,
            is_draft: board.draft.is_some(),
            moves: if is_small && has_moves { moves(&board) } else { Vec::new() },
            placed: effect.placed.iter().map(at).collect(),
            flipped: effect.flipped.iter().map(at).collect(),
            removed: effect.removed.iter().map(at).collect(),
            marks: board.marks.iter().map(|(spot, mark)| (at(spot), *mark)).collect(),
            told: since.iter().map(|step| step.tell(game.voices())).join(" "),
            description: (is_small && board.draft.is_none()).then(|| state.describe()),
            rules: state.rules_in_brief(),
        }
    }
}

impl From<Graph> for Course {
    fn from(graph: Graph) -> Self {
        let Graph { ref start, ref moves, turning_point, current, .. } = graph;
        let faults = moves.iter().map(|it| Fault::of(it.1)).collect();
        Self { sides: sides(start), heights: graph.heights(), faults, turning_point, current }
    }
}

/// The names of layouts and hues are those that the style sheets have.
fn sides(state: &State) -> [Colors; 2] {
    let layout = match state.view().layout {
        Layout::Discs => "disks",
        Layout::Drop => "drop",
        Layout::Marks => "marks",
        Layout::Pins => "pins",
    };
    let hue = |hue| format!("{hue:?}").to_lowercase();
    state.kind().sides.map(|it| Colors { name: it.name, hue: hue(it.hue), layout })
}

/// `a` and `b` are the two sides' pieces, and `o` is nobody's. A capital is in a winning line.
fn letter(cell: &Cell) -> char {
    let letter = match cell.piece {
        None => '.',
        Some(Piece::Of(Side::First)) => 'a',
        Some(Piece::Of(Side::Second)) => 'b',
        Some(Piece::Neutral) => 'o',
    };
    if cell.winning { letter.to_ascii_uppercase() } else { letter }
}

fn moves(board: &Board) -> Vec<Move> {
    let state = board.game.state();
    let moves = state.moves().filter_map(|mv| {
        let value = board.valued_moves().find(|it| it.0.mv == mv);
        Some(Move {
            at: at(&state.spot_of(&mv)?),
            name: state.name(&mv),
            flips: state.effect(&mv).ok()?.flipped.iter().map(at).collect(),
            value: value.map(|(it, _)| state.label(it.score, it.proof)),
            is_best: value.is_some_and(|(_, is_best)| is_best),
        })
    });
    moves.collect()
}

fn at(spot: &Spot) -> String {
    format!("{},{}", spot.row, spot.col)
}

pub fn paragraphs(prose: &Prose) -> Vec<Paragraph> {
    let span = |(text, target): (&str, Option<&Target>)| {
        let place = target.and_then(Target::place).map(|place| match place {
            Place::Cell(Spot { row, col }) => [Some(row), Some(col)],
            Place::Row(row) => [Some(row), None],
            Place::Column(col) => [None, Some(col)],
        });
        (text.into(), place)
    };
    let paragraphs = prose.paragraphs().into_iter();
    let paragraphs = paragraphs.map(|it| (it.is_table, it.spans.into_iter().map(span).collect()));
    paragraphs.map(|(is_table, spans)| Paragraph { is_table, spans }).collect()
}

pub fn prose<S: Serializer>(prose: &Prose, to: S) -> Result<S::Ok, S::Error> {
    paragraphs(prose).serialize(to)
}

pub fn milliseconds<S: Serializer>(time: &Option<Duration>, to: S) -> Result<S::Ok, S::Error> {
    time.map(|time| time.as_millis()).serialize(to)
}
