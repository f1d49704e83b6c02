//! Round disks on squares of green felt.

use std::f32::consts::PI;

use parlour_games::Spot;
use ratatui::style::Color;

use super::grid::Grid;
use super::scene::Scene;
use super::side_ink;
use super::sprite::Sprite;
use crate::tui::canvas::Canvas;
use crate::tui::theme::{Colors, Ink};

pub const FELT: Ink = Ink(0x238551, 28, Color::Green);
const DARK_FELT: Ink = Ink(0x1d7746, 22, Color::Green);
const FRAME: Ink = Ink(0x123a26, 234, Color::Black);
const LEGAL: Ink = Ink(0x6fcf97, 77, Color::LightGreen);
const PLACED: Ink = Ink(0xd9a62e, 178, Color::Yellow);
const FLIPPED: Ink = Ink(0x7fa23c, 106, Color::LightGreen);
const WOULD_FLIP: Ink = Ink(0x3d9fb0, 31, Color::Cyan);

pub const LEGEND: &str = "\
On the board, a light green dot is a legal move. The last move lies on gold, and what it flipped on \
olive. The cursor is light blue, and what its move would flip lies on darker blue.";

pub fn draw(canvas: &mut Canvas, grid: &Grid, scene: &Scene) {
    let (theme, state) = (canvas.theme, scene.state);
    canvas.fill(grid.frame, theme.on(Ink::DUST, FRAME));
    grid.label(canvas, scene, theme.fg(Ink::DUST));

    let disk = Sprite::disk(grid.cell, Sprite::PIECE);
    let (ghost, dot) = (Sprite::disk(grid.cell, 0.5), Sprite::dot(grid.cell));
    // A disk that turns over narrows to its edge, and widens again in its new colour.
    let width = (scene.progress * PI).cos().abs().max(0.2);
    let turning = Sprite::new(grid.cell, |x, y| (x / width).hypot(y) <= Sprite::PIECE);
    let mover = side_ink(state, state.to_move());

    for (spot, _) in scene.view.cells() {
        let (area, ground) = (grid.area(spot), ground(scene, spot));
        canvas.fill(area, theme.on(FRAME, ground));
        if let Some(side) = scene.owner(spot) {
            let is_turning = scene.last.flipped.contains(&spot);
            let side = if is_turning && scene.progress < 0.5 { !side } else { side };
            (if is_turning { &turning } else { &disk }).stamp(canvas, area, side_ink(state, side));
        } else if let Some(tag) = scene.tag(spot) {
            let ink = if ground == Ink::CURSOR { Ink::COAL } else { Ink::CHALK };
            canvas.centered(area, tag.span(theme, ink));
        } else if scene.preview.placed.contains(&spot) {
            ghost.stamp(canvas, area, mover);
        } else if scene.offers(spot) {
            dot.stamp(canvas, area, LEGAL);
        } else if theme.colors == Colors::Basic {
            // With only one green, the squares need something else to set them apart.
            canvas.centered(area, "·");
        }
    }
}

fn ground(scene: &Scene, spot: Spot) -> Ink {
    if scene.cursor == Some(spot) {
        Ink::CURSOR
    } else if scene.preview.flipped.contains(&spot) {
        WOULD_FLIP
    } else if scene.is_idea(spot) {
        Ink::IDEA
    } else if scene.last.placed.contains(&spot) {
        PLACED
    } else if scene.last.flipped.contains(&spot) {
        FLIPPED
    } else if (spot.row + spot.col).is_multiple_of(2) {
        FELT
    } else {
        DARK_FELT
    }
}
