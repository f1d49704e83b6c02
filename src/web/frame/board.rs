//! A board as cells, each with all that is drawn on it.

use parlour_app::screen::{Board, Role};
use parlour_games::{Cell, Layout, Piece, Side, Spot, State};
use serde_json::{Value, json};

use super::blocks::name;

/// Finding a move's cell takes a look at the whole board, so on a larger one no move has its own.
const MOST_CELLS_WITH_MOVES: usize = 400;

pub fn of(board: &Board) -> Value {
    let (game, state) = (&board.game, board.game.state());
    let view = board.cells();
    let rows: Vec<String> = view.rows.iter().map(|row| row.iter().map(letter).collect()).collect();
    let last = game.steps().iter().rposition(|step| !step.mv.is_pass());
    let since = &game.steps()[last.unwrap_or(game.steps().len())..];
    let effect = board.last_effect();
    let is_small = view.cells().count() <= MOST_CELLS_WITH_MOVES;
    let has_moves = match board.role {
        Role::Picture => false,
        Role::Diagram => board.draft.is_none(),
        Role::Game { .. } => board.mover.is_some() || board.values.is_some(),
    };
    let marks = board.marks.iter().map(|(spot, mark)| json!({"at": at(spot), "mark": name(mark)}));
    json!({
        "layout": layout(state),
        "role": match board.role {
            Role::Picture => "picture",
            Role::Diagram => "diagram",
            Role::Game { .. } => "game",
        },
        "game": state.kind().name,
        "sides": sides(state),
        "rows": rows,
        "widths": game.start().view().rows.iter().map(Vec::len).collect::<Vec<_>>(),
        "rowLabels": view.row_labels,
        "columnLabels": view.column_labels,
        "toMove": state.to_move().index(),
        "takesMove": board.mover.is_some(),
        "opensLine": board.opens_line,
        "isDraft": board.draft.is_some(),
        "moves": if is_small && has_moves { moves(board) } else { Vec::new() },
        "placed": spots(&effect.placed),
        "removed": spots(&effect.removed),
        "marks": marks.collect::<Vec<_>>(),
        "told": since.iter().map(|step| step.tell(game.voices())).collect::<Vec<_>>().join(" "),
        "description": (is_small && board.draft.is_none()).then(|| state.describe()),
        "rules": state.rules_in_brief(),
    })
}

pub fn layout(state: &State) -> &'static str {
    match state.view().layout {
        Layout::Drop => "drop",
        Layout::Marks => "marks",
        Layout::Pins => "pins",
        _ => "disks",
    }
}

pub fn sides(state: &State) -> [Value; 2] {
    let layout = layout(state);
    state.kind().sides.map(|it| json!({"name": it.name, "hue": name(&it.hue), "layout": layout}))
}

/// `a` and `b` are the two sides' pieces, and `o` is nobody's. A capital is in a winning line.
fn letter(cell: &Cell) -> char {
    let letter = match cell.piece {
        None => '.',
        Some(Piece::Of(Side::First)) => 'a',
        Some(Piece::Of(Side::Second)) => 'b',
        Some(_) => 'o',
    };
    if cell.winning { letter.to_ascii_uppercase() } else { letter }
}

/// Each legal move at its cell, with what it would turn over, and its value if that is shown.
fn moves(board: &Board) -> Vec<Value> {
    let state = board.game.state();
    let moves = state.moves().filter_map(|mv| {
        let value = board.valued_moves().find(|it| it.0.mv == mv);
        Some(json!({
            "at": at(&state.spot_of(&mv)?),
            "name": state.name(&mv),
            "flips": spots(&state.effect(&mv).ok()?.flipped),
            "value": value.map(|(it, _)| state.label(it.score, it.proof)),
            "isBest": value.is_some_and(|(_, is_best)| is_best),
        }))
    });
    moves.collect()
}

fn at(spot: &Spot) -> String {
    format!("{},{}", spot.row, spot.col)
}

fn spots(spots: &[Spot]) -> Vec<String> {
    spots.iter().map(at).collect()
}
