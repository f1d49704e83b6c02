//! Counters that drop down the columns of an upright rack.

use parlour_games::Spot;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;

use super::grid::Grid;
use super::scene::Scene;
use super::side_ink;
use super::sprite::Sprite;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Ink;

pub const RACK: Ink = Ink(0x1c4fb8, 26, Color::Blue);
const LIT_RACK: Ink = Ink(0x3b78e0, 33, Color::LightBlue);
const HOLE: Ink = Ink(0x0b1630, 233, Color::Black);

pub const LEGEND: &str = "\
On the board, a small counter shows where yours would land, and the last one has a dash on it.";

pub fn draw(canvas: &mut Canvas, grid: &Grid, scene: &Scene) {
    let (theme, state) = (canvas.theme, scene.state);
    canvas.fill(grid.frame, theme.on(Ink::CHALK, RACK));
    let mover = side_ink(state, state.to_move());
    if let Some(Spot { col, .. }) = scene.cursor {
        let column = Rect { height: grid.frame.height, ..grid.above(col) };
        canvas.fill(column, theme.on(Ink::CHALK, LIT_RACK));
        canvas.centered(grid.above(col), Span::styled("▼▼", theme.fg(mover)));
    }
    grid.label(canvas, scene, theme.fg(Ink::CHALK).bold());

    let counter = Sprite::disc(grid.cell, 0.8);
    let ghost = Sprite::disc(grid.cell, 0.3);
    for (spot, _) in scene.view.cells() {
        let area = grid.area(spot);
        let source = source(scene, spot);
        let owner = source.and_then(|source| scene.owner(source));
        if scene.is_winning(spot) && scene.progress == 1.0 {
            canvas.fill(area, theme.on(Ink::COAL, Ink::CHALK));
        }
        counter.stamp(canvas, area, owner.map_or(HOLE, |side| side_ink(state, side)));
        if let Some(tag) = scene.tag(spot) {
            canvas.centered(area, tag.span(theme, Ink::CHALK));
        } else if source.is_some_and(|source| scene.last.placed.contains(&source)) {
            canvas.centered(area, Span::styled("╺╸", theme.fg(HOLE)));
        } else if scene.preview.placed.contains(&spot) {
            ghost.stamp(canvas, area, mover);
        }
    }
}

/// The cell whose content is seen in a hole: its own, unless a counter is still falling.
fn source(scene: &Scene, hole: Spot) -> Option<Spot> {
    let Some(&landing) = scene.last.placed.first() else { return Some(hole) };
    let row = (scene.progress.powi(2) * landing.row as f32).round() as usize;
    if hole == (Spot { row, ..landing }) {
        Some(landing)
    } else {
        (hole != landing).then_some(hole)
    }
}
