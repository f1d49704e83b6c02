//! A board as a page gets it: cells, each with all that is drawn on it.

use itertools::Itertools;
use parlour_games::{Side, Spot};
use serde::Serialize;

use super::picture::{at, is_small, rows};
use super::{Board, Colors, Line, Mark};

/// In groups, a longer row would have pins too small to count.
const LONGEST_GROUPED: usize = 15;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    layout: &'static str,
    game: &'static str,
    sides: [Colors; 2],
    rows: Vec<String>,
    /// The length of each row when the game began.
    widths: Vec<usize>,
    row_labels: Vec<String>,
    column_labels: Vec<String>,
    /// For each row, the size of each group and whether it is paired.
    groups: Option<Vec<Vec<(usize, bool)>>>,
    to_move: usize,
    takes_move: bool,
    opens_line: bool,
    is_draft: bool,
    moves: Vec<Move>,
    /// The cells that the last move filled or emptied, and those that it turned.
    last: Vec<String>,
    flipped: Vec<String>,
    marks: Vec<(String, Mark)>,
    /// The first side's share of a bar, and the same in words.
    lead: Option<(f32, String)>,
    demo: Option<Line>,
    /// The cells of a line that isn't being played, each with its number and the side that fills it.
    numbers: Vec<(String, usize, usize)>,
    /// The last move in words, with any pass after it.
    told: String,
    rules: String,
}

/// A legal move, with what it would turn over, and its value if that is shown.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Move {
    at: String,
    name: String,
    flips: Vec<String>,
    value: Option<Value>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Value {
    badge: [String; 2],
    outlook: String,
    is_best: bool,
}

impl From<Board> for Grid {
    fn from(board: Board) -> Self {
        let (game, state, view) = (&board.game, board.game.state(), board.cells());
        let last = game.steps().iter().rposition(|step| !step.mv.is_pass());
        let since = &game.steps()[last.unwrap_or(game.steps().len())..];
        let (effect, sides) = (board.last_effect(), Colors::of(state.kind(), view.layout));
        let has_moves = board.mover.is_some() || board.opens_line || board.values.is_some();
        let fits = view.rows.iter().all(|row| row.len() <= LONGEST_GROUPED);
        let groups = state.groups().filter(|_| board.shows_groups && fits);
        let plain =
            |row: Vec<parlour_games::Group>| row.iter().map(|it| (it.size, it.is_paired)).collect();
        let number = |(spot, _): &(Spot, Side)| {
            board.number_at(*spot).map(|(number, side)| (at(spot), number, side.index()))
        };
        Self {
            layout: sides[Side::First.index()].layout,
            game: state.kind().name,
            sides,
            rows: rows(&view),
            widths: game.start().view().rows.iter().map(Vec::len).collect(),
            groups: groups.map(|rows| rows.into_iter().map(plain).collect()),
            to_move: state.to_move().index(),
            takes_move: board.mover.is_some(),
            opens_line: board.opens_line,
            is_draft: board.draft.is_some(),
            moves: if has_moves && is_small(&view) { moves(&board) } else { Vec::new() },
            row_labels: view.row_labels,
            column_labels: view.column_labels,
            last: effect.placed.iter().chain(&effect.removed).map(at).collect(),
            flipped: effect.flipped.iter().map(at).collect(),
            marks: board.marks.iter().map(|(spot, mark)| (at(spot), *mark)).collect(),
            told: since.iter().map(|step| step.tell(game.voices())).join(" "),
            rules: state.rules_in_brief(),
            numbers: board
                .line
                .iter()
                .filter(|_| board.demo.is_none())
                .filter_map(number)
                .collect(),
            lead: board.lead.map(|it| (it.share, it.words)),
            demo: board.demo,
        }
    }
}

fn moves(board: &Board) -> Vec<Move> {
    let state = board.game.state();
    let moves = state.moves().filter_map(|mv| {
        let value = board.valued_moves().find(|it| it.0.mv == mv).map(|(it, is_best)| Value {
            badge: state.badge(it.score, it.proof),
            outlook: state.outlook(it.score, it.proof),
            is_best,
        });
        let effect = state.effect(&mv).ok()?;
        let flips = effect.flipped.iter().map(at).collect();
        Some(Move { at: at(&effect.spot()?), name: state.name(&mv), flips, value })
    });
    moves.collect()
}
