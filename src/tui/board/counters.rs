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
const LAST: Ink = Ink(0x8fbcff, 111, Color::Cyan);
const HOLE: Ink = Ink(0x0b1630, 233, Color::Black);

pub const LEGEND: &str = "\
On the board, a dot shows where your counter would land. The last one has a pale square \
around it, and the winning line white ones.";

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

    let counter = Sprite::disk(grid.cell, Sprite::PIECE);
    let ghost = Sprite::dot(grid.cell);
    let has_landed = scene.progress == 1.0;
    for (spot, _) in scene.view.cells() {
        let area = grid.area(spot);
        let owner = source(scene, spot).and_then(|source| scene.owner(source));
        if scene.is_idea(spot) {
            canvas.fill(area, theme.on(Ink::COAL, Ink::IDEA));
        } else if has_landed && scene.is_winning(spot) {
            canvas.fill(area, theme.on(Ink::COAL, Ink::CHALK));
        } else if has_landed && scene.last.placed.contains(&spot) {
            canvas.fill(area, theme.on(Ink::COAL, LAST));
        }
        counter.stamp(canvas, area, owner.map_or(HOLE, |side| side_ink(state, side)));
        if let Some(tag) = scene.tag(spot) {
            canvas.centered(area, tag.span(theme, Ink::CHALK));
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
