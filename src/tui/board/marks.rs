//! Crosses and rings on tiles of slate.

use parlour_games::{Side, Spot};
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::Span;

use super::grid::Grid;
use super::scene::Scene;
use super::side_ink;
use super::sprite::Sprite;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Ink;

const LINES: Ink = Ink(0x4a5566, 240, Color::Gray);
const LAST: Ink = Ink(0x36404e, 237, Color::Black);
const POINTED: Ink = Ink(0x1d4670, 24, Color::Blue);
const WINNING: Ink = Ink(0x5c4e14, 58, Color::Yellow);
const GHOST: Ink = Ink(0x4f7ba8, 67, Color::Gray);

pub const LEGEND: &str = "\
On the board, each free cell shows its number, and the last mark lies on a lighter tile.";

pub fn draw(canvas: &mut Canvas, grid: &Grid, scene: &Scene) {
    let (theme, state) = (canvas.theme, scene.state);
    // Each tile leaves a line's width free at its right and below, so the rim needs no more there.
    let tile = Size::new(grid.cell.width - 2, grid.cell.height - 1);
    let rim = Rect { width: grid.frame.width - 2, height: grid.frame.height - 1, ..grid.frame };
    canvas.fill(rim, theme.on(Ink::DUST, LINES));

    let cross = Sprite::new(tile, |x, y| {
        // In steps of half a row, a stroke keeps its width all along.
        let steps = f32::from(tile.height);
        let y = ((y.abs() * steps).floor() + 0.5) / steps;
        y < 0.71 && (x.abs() - y).abs() < 0.2
    });
    let ring = Sprite::new(tile, |x, y| (0.46..0.72).contains(&x.hypot(y)));
    let mark = |side| if side == Side::First { &cross } else { &ring };

    for (spot, _) in scene.view.cells() {
        let area = Rect::from((grid.area(spot).as_position(), tile));
        canvas.fill(area, theme.on(Ink::DUST, ground(scene, spot)));
        if let Some(side) = scene.owner(spot) {
            mark(side).stamp(canvas, area, side_ink(state, side));
        } else if let Some(tag) = scene.tag(spot) {
            canvas.centered(area, tag.span(theme, Ink::CHALK));
        } else if scene.preview.placed.contains(&spot) {
            mark(state.to_move()).stamp(canvas, area, GHOST);
        } else if let Ok(mv) = state.move_at(spot) {
            canvas.centered(area, Span::raw(mv.to_string()));
        }
    }
}

fn ground(scene: &Scene, spot: Spot) -> Ink {
    if scene.cursor == Some(spot) {
        POINTED
    } else if scene.is_idea(spot) {
        Ink::IDEA
    } else if scene.is_winning(spot) {
        WINNING
    } else if scene.last.placed.contains(&spot) {
        LAST
    } else {
        Ink::SLATE
    }
}
