//! Boards and the graph as SVG. Their colours are in the page's style.

use parlour_games::coach::Grade;
use parlour_games::{Kind, Layout, Piece, Side, Spot, View};

use crate::screen::{Board, Graph, Mark, escape};

/// The side of a cell, and the width of the frame.
const CELL: usize = 40;
const FRAME: usize = 22;
/// A longer row of Nim is drawn by its last pins, which are the ones that a move takes.
const MOST_PINS: usize = 24;

/// The class that gives a side's colour.
pub fn hue(game: &Kind, side: Side) -> String {
    format!("{:?}", game.side(side).hue).to_lowercase()
}

pub fn class(mark: Mark) -> &'static str {
    match mark {
        Mark::Played => "played",
        Mark::Best => "best",
        _ => "idea",
    }
}

pub fn board(board: &Board) -> String {
    let state = board.game.state();
    let view = state.view();
    let (kind, (width, height, shapes)) = match view.layout {
        Layout::Pins => ("pins", pins(board, &view)),
        Layout::Drop => ("rack", grid(board, &view)),
        Layout::Marks => ("slate", grid(board, &view)),
        _ => ("felt", grid(board, &view)),
    };
    format!(
        "<svg class=\"board {kind}\" viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\">\
         <rect class=\"frame\" width=\"{width}\" height=\"{height}\" rx=\"8\"/>{shapes}</svg>",
        escape(&state.describe().replace('\n', " ")),
    )
}

fn circle(class: &str, x: usize, y: usize, radius: usize) -> String {
    format!("<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>")
}

fn label(text: &str, x: usize, y: usize) -> String {
    format!("<text x=\"{x}\" y=\"{y}\">{}</text>", escape(text))
}

fn grid(board: &Board, view: &View) -> (usize, usize, String) {
    let (state, mut shapes) = (board.game.state(), String::new());
    let middle = |index: usize| FRAME + index * CELL + CELL / 2;
    for (spot, cell) in view.cells() {
        let (x, y) = (middle(spot.col), middle(spot.row));
        let is_idea = board.marks.contains(&(spot, Mark::Idea));
        shapes += &format!(
            "<rect class=\"cell{}\" x=\"{}\" y=\"{}\" width=\"{CELL}\" height=\"{CELL}\"/>",
            if is_idea { " idea" } else { "" },
            x - CELL / 2,
            y - CELL / 2,
        );
        shapes += &match (cell.piece, view.layout) {
            (Some(Piece::Of(side)), Layout::Marks) => format!(
                "<text class=\"piece {}\" x=\"{x}\" y=\"{y}\">{}</text>",
                hue(state.kind(), side),
                state.kind().side(side).name,
            ),
            (Some(Piece::Of(side)), _) => circle(&hue(state.kind(), side), x, y, 16),
            (_, Layout::Drop) => circle("hole", x, y, 16),
            (_, Layout::Marks) => label(&(3 * spot.row + spot.col + 1).to_string(), x, y),
            _ => String::new(),
        };
        if let Some((number, side)) = board.number_at(spot) {
            shapes += &circle(&format!("later {}", hue(state.kind(), side)), x, y, 13);
            shapes += &format!("<text class=\"order\" x=\"{x}\" y=\"{y}\">{number}</text>");
        } else if let Some(mark) = board.mark_at(spot) {
            shapes += &circle(&format!("ring {}", class(mark)), x, y, 13);
            // A colour alone would say nothing in print, or to someone who can't tell the two.
            if view.layout != Layout::Marks {
                shapes += &label(if mark == Mark::Best { "✓" } else { "✕" }, x, y);
            }
        }
    }
    let columns = view.column_labels.iter().enumerate();
    shapes.extend(columns.map(|(col, name)| label(name, middle(col), FRAME / 2)));
    let rows = view.row_labels.iter().enumerate();
    shapes.extend(rows.map(|(row, name)| label(name, FRAME / 2, middle(row))));
    (2 * FRAME + CELL * view.rows[0].len(), 2 * FRAME + CELL * view.rows.len(), shapes)
}

/// A move is a line by the pins that it takes: the played one above them, and the best below.
fn pins(board: &Board, view: &View) -> (usize, usize, String) {
    const PITCH: usize = 20;
    const LEFT: usize = 130;
    let longest = view.rows.iter().map(Vec::len).max().unwrap_or(0).clamp(8, MOST_PINS);
    let (width, mut shapes) = (LEFT + PITCH * longest + FRAME, String::new());
    for (row, pins) in view.rows.iter().map(Vec::len).enumerate() {
        let (top, hidden) = (FRAME / 2 + row * CELL, pins.saturating_sub(MOST_PINS));
        let x = |col: usize| LEFT + PITCH * col.saturating_sub(hidden);
        let bar = |class: &str, x: usize, y: usize, width: usize, height: usize| {
            let size = format!("width=\"{width}\" height=\"{height}\"");
            format!("<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" {size} rx=\"2\"/>")
        };
        let marks = || board.marks.iter().filter(move |it| it.0.row == row);
        if marks().any(|it| it.1 == Mark::Idea) {
            shapes += &bar("idea", 8, top + 1, width - 16, CELL - 2);
        }
        let name = format!("row {row}: {pins}{}", if hidden > 0 { " …" } else { "" });
        shapes += &label(&name, LEFT / 2, top + CELL / 2);
        shapes.extend((hidden..pins).map(|col| bar("pin", x(col) + 7, top + 9, 6, CELL - 18)));
        for &(Spot { col, .. }, mark) in marks().filter(|it| it.1 != Mark::Idea) {
            let y = top + if mark == Mark::Played { 2 } else { CELL - 6 };
            shapes += &bar(class(mark), x(col), y, x(pins) - x(col), 4);
        }
    }
    (width, FRAME + CELL * view.rows.len(), shapes)
}

/// A bar for each move. Those whose numbers are `linked` lead to their boards.
pub fn graph(graph: &Graph, linked: &[usize]) -> String {
    const WIDTH: f32 = 700.0;
    const LEFT: f32 = 70.0;
    const MIDDLE: usize = 100;
    const TALLEST: f32 = 76.0;
    let game = graph.start.kind();
    let heights = graph.heights();
    let pitch = (WIDTH - LEFT - 10.0) / graph.moves.len().max(1) as f32;
    let numbered = graph.moves.len().div_ceil(12);
    let mut shapes = format!(
        "<rect class=\"frame\" width=\"{WIDTH}\" height=\"224\" rx=\"8\"/>{}{}\
         <path class=\"axis\" d=\"M{LEFT} {MIDDLE}H690\"/>",
        label(game.sides[0].name, 36, MIDDLE - 40),
        label(game.sides[1].name, 36, MIDDLE + 40),
    );
    for ((&(mover, grade), &lead), number) in graph.moves.iter().zip(&graph.leads[1..]).zip(1..) {
        let leader = if lead > 0.0 { Side::First } else { Side::Second };
        let height = TALLEST * heights[number].abs();
        let (x, y) = (LEFT + pitch * (number - 1) as f32, MIDDLE as f32);
        let mut bar = format!(
            "<rect class=\"{}\" x=\"{x:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{height:.1}\">\
             <title>After move {number}: {lead:+.1} for {}</title></rect>",
            hue(game, leader),
            if leader == Side::First { y - height } else { y },
            pitch * 0.85,
            game.sides[0].name,
        );
        let middle = (x + pitch * 0.425).round() as usize;
        if grade >= Grade::Mistake {
            bar += &circle(&grade.to_string(), middle, [12, 2 * MIDDLE - 12][mover.index()], 5);
        }
        shapes += &match linked.contains(&number) {
            true => format!("<a href=\"#move-{number}\">{bar}</a>"),
            false => bar,
        };
        if number % numbered == 0 {
            shapes += &label(&number.to_string(), middle, 2 * MIDDLE + 10);
        }
    }
    format!(
        "<figure><svg class=\"graph\" viewBox=\"0 0 {WIDTH} 224\" aria-label=\"The lead after each \
         move\">{shapes}</svg><figcaption>Each bar is the lead after a move. \
         <span class=\"swatch mistake\"></span>mistake <span class=\"swatch blunder\"></span>blunder\
         </figcaption></figure>\n"
    )
}
