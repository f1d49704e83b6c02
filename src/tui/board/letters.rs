//! Any board of square cells in lines and letters, for terminals without colours or blocks.
//!
//! A piece is its side's initial. A filled and a hollow disk would swap their meanings between
//! a dark terminal and a light one.

use parlour_games::{Layout, Side, Spot, State};
use ratatui::layout::{Offset, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Span, Text};

use super::grid::Grid;
use super::scene::Scene;
use super::{ground, side_ink};
use crate::tui::canvas::Canvas;
use crate::tui::theme::Ink;

pub const LEGEND: &str = "\
On the board, a dot is a legal move and [ ] the cursor. ( ) is the last move, and ' ' what it \
flipped. * * is what your move would flip, and = = the winning line.";

pub fn initial(state: &State, side: Side) -> char {
    // Of `Player 1`, it is the last word that tells.
    let word = state.kind().side(side).name.rsplit(' ').next();
    word.and_then(|word| word.chars().next()).unwrap_or('?')
}

pub fn draw(canvas: &mut Canvas, grid: &Grid, scene: &Scene) {
    let theme = canvas.theme;
    canvas.fill(grid.frame, theme.on(Ink::DUST, ground(scene.state)));
    // Cells share their lines, so the last line takes the row of the frame below them.
    draw_lines(canvas, grid);
    grid.label(canvas, scene, theme.fg(Ink::CHALK));
    let landing = scene.preview.placed.first().copied();
    if let Some(cursor) = scene.cursor.map(|cursor| landing.unwrap_or(cursor)) {
        draw_cursor(canvas, grid.area(cursor), theme.chip(Ink::COAL, Ink::CURSOR).bold());
    }

    let inner = Size::new(grid.cell.width - 1, grid.cell.height.max(2) - 1);
    for (spot, _) in scene.view.cells() {
        let area = Rect::from((grid.area(spot).offset(Offset::new(1, 1)).as_position(), inner));
        if let Some(side) = scene.owner(spot) {
            let style = theme.fg(side_ink(scene.state, side));
            let style = if side == Side::First { style.bold() } else { style };
            canvas.centered(area, Text::styled(piece(scene, spot, side, inner), style));
        } else if let Some(tag) = scene.tag(spot) {
            // A tag may be one character wider than the cell, and then covers a line.
            let width = area.width.max(tag.text.len() as u16);
            canvas.centered(Rect { width, ..area }, tag.span(theme, Ink::CHALK));
        } else if scene.is_idea(spot) {
            canvas.centered(area, Span::styled("{ }", theme.fg(Ink::CHALK).bold()));
        } else if scene.view.layout == Layout::Marks {
            let name = scene.state.move_at(spot).map(|mv| mv.to_string());
            canvas.centered(area, name.unwrap_or_default());
        } else if scene.offers(spot) {
            canvas.centered(area, Span::styled("·", theme.fg(Ink::CHALK).bold()));
        }
    }
}

fn draw_lines(canvas: &mut Canvas, grid: &Grid) {
    let inside = grid.inside();
    for at in Rect::new(0, 0, inside.width + 1, inside.height + 1).positions() {
        let third = |at: u16, end: u16| usize::from(at > 0) + usize::from(at == end);
        let symbol = match (at.x % grid.cell.width, at.y % grid.cell.height) {
            (0, 0) => {
                let joints = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']];
                joints[third(at.y, inside.height)][third(at.x, inside.width)]
            }
            (0, _) => '│',
            (_, 0) => '─',
            _ => continue,
        };
        if let Some(cell) = canvas.buffer.cell_mut((inside.x + at.x, inside.y + at.y)) {
            cell.set_char(symbol);
        }
    }
}

/// The side's initial between any signs. In a large cell it is repeated to fill a round patch.
fn piece(scene: &Scene, spot: Spot, side: Side, room: Size) -> String {
    let (open, close) = if scene.is_winning(spot) {
        ('=', '=')
    } else if scene.preview.flipped.contains(&spot) {
        ('*', '*')
    } else if scene.is_idea(spot) {
        ('{', '}')
    } else if scene.last.placed.contains(&spot) {
        ('(', ')')
    } else if scene.last.flipped.contains(&spot) {
        ('\'', '\'')
    } else {
        (' ', ' ')
    };
    let letters = |count| initial(scene.state, side).to_string().repeat(count);
    match room.height {
        0 | 1 => format!("{open}{}{close}", letters(1)),
        2 => format!("{open}{0}{close}\n{open}{0}{close}", letters(3)),
        _ => format!("  {0}\n{open}{1}{close}\n  {0}", letters(3), letters(5)),
    }
}

/// Brackets in place of the cell's side lines.
fn draw_cursor(canvas: &mut Canvas, cell: Rect, style: Style) {
    for y in cell.y + 1..cell.bottom() {
        canvas.render(Rect::new(cell.x, y, 1, 1), Span::styled("[", style));
        canvas.render(Rect::new(cell.right(), y, 1, 1), Span::styled("]", style));
    }
}
