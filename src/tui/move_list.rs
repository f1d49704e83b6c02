//! The moves of a game, in a column for each side.

use parlour_app::screen::Moves;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::blocks;
use super::canvas::{Canvas, window};
use super::input::Target;
use super::theme::Ink;

/// Room for a mark such as `??` after a move.
const MARK_WIDTH: usize = 2;

/// Draws the moves around the current one. A click gives a move's number.
pub fn draw(canvas: &mut Canvas, area: Rect, moves: &Moves) {
    let (theme, steps, current) = (canvas.theme, &moves.steps, moves.current);
    let longest =
        steps.iter().filter_map(|it| it.number.and(Some(it.name.len()))).max().unwrap_or(0);
    let digits = steps.len().to_string().len().max(2);
    let width = (digits + ". ".len() + longest + MARK_WIDTH + 2) as u16;
    let (rows, groups) = (usize::from(area.height), usize::from(area.width / (2 * width)).max(1));
    // If the second side moved first, the first place stays empty.
    let skipped = steps.first().map_or(0, |step| step.side);
    let pairs = (skipped + steps.len()).div_ceil(2);
    let focus = steps.iter().position(|step| step.number == Some(current)).unwrap_or(0);
    let shown = window(pairs, rows * groups, (skipped + focus) / 2);

    for (index, step) in steps.iter().enumerate() {
        let (pair, column) = ((skipped + index) / 2, (skipped + index) % 2);
        if !shown.contains(&pair) {
            continue;
        }
        let (group, row) = ((pair - shown.start) / rows, (pair - shown.start) % rows);
        let x = area.x + (2 * group + column) as u16 * width;
        let place = Rect::new(x, area.y + row as u16, width, 1).intersection(area);

        let Some(number) = step.number else {
            canvas.centered(place, Span::styled(&step.name, theme.fg(Ink::MUTED)));
            continue;
        };
        let label = Span::styled(format!("{number:>digits$}. "), theme.fg(Ink::MUTED));
        let mut line = label + Span::raw(&step.name);
        line.extend(
            step.fault.iter().map(|it| Span::styled(it.mark, blocks::style(it.tone, theme))),
        );
        canvas.render(place, line);
        if number == current {
            canvas.fill(place, theme.selected());
        }
        canvas.target(place, Target::Item(number));
    }
}
