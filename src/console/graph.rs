//! The course of a game as a bar graph in plain text.

use std::iter::repeat_n;

use parlour_app::screen::Graph;
use parlour_games::coach::Grade;

/// The most columns of bars.
const COLUMNS: usize = 62;
/// The most columns for one move.
const WIDEST_BAR: usize = 3;
/// What a bar must reach to fill each row. They double, so that small leads show beside large ones.
const ROWS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 16.0, 32.0];

/// One bar for each move, or in a long game for each run of moves, over a row of marks.
pub fn draw(graph: &Graph) -> String {
    let (moves, course) = (&graph.moves, &graph.leads);
    let [first, second] = graph.start.kind().sides.map(|side| side.name);
    let run = moves.len().div_ceil(COLUMNS).max(1);
    let width = (COLUMNS / moves.len().div_ceil(run).max(1)).min(WIDEST_BAR);
    let bars: Vec<f32> = course[1..].chunks(run).filter_map(|run| run.last().copied()).collect();
    let row = |label: String, cells: &mut dyn Iterator<Item = char>| {
        let cells: String = cells.map(|cell| format!("{cell:>width$}")).collect();
        format!("{label:>13} {cells}").trim_end().to_owned()
    };
    let half = |name: &str, sign: f32| {
        let reaches = |bar: &f32, height: f32| bar * sign >= height;
        let is_needed = |&height: &f32| height == 1.0 || bars.iter().any(|it| reaches(it, height));
        let heights: Vec<_> = ROWS.into_iter().filter(is_needed).collect();
        let line = |&height: &f32| {
            let name = if heights.last() == Some(&height) { name } else { "" };
            let mut cells = bars.iter().map(|bar| if reaches(bar, height) { '#' } else { ' ' });
            row(format!("{name} {:>3}", format!("+{height}")), &mut cells)
        };
        heights.iter().map(line).collect::<Vec<_>>()
    };

    let mut lines = half(first, 1.0);
    lines.reverse();
    lines.push(format!("{:>13} {}", 0, "-".repeat(bars.len() * width)));
    lines.extend(half(second, -1.0));
    if moves.iter().any(|it| it.1 >= Grade::Mistake) {
        let worst = moves.chunks(run).map(|run| run.iter().map(|it| it.1).max());
        let mut marks = worst.map(|grade| match grade {
            Some(Grade::Blunder) => 'B',
            Some(Grade::Mistake) => 'm',
            _ => ' ',
        });
        lines.push(row("mistakes".into(), &mut marks));
    }
    if let Some(turn) = graph.turning_point {
        let mut marks = repeat_n(' ', (turn - 1) / run).chain(['^']);
        lines.push(row("turning point".into(), &mut marks));
    }
    lines.push(format!("{:>13} {}", "move", scale(moves.len(), run, width)));
    lines.join("\n")
}

/// Move numbers, each ending under its bar.
fn scale(moves: usize, run: usize, width: usize) -> String {
    let every = if width == WIDEST_BAR { 1 } else { 10 / width };
    let bars = (every..=moves / run).step_by(every);
    bars.map(|bar| format!("{:>1$}", bar * run, every * width)).collect()
}
