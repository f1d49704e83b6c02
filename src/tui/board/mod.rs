//! Drawing a [`Scene`], with one file for each kind of board.

mod counters;
mod disks;
mod grid;
mod letters;
mod marks;
mod pins;
mod scene;
mod sprite;

use parlour_games::{Layout, Side, State};
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use self::grid::Grid;
pub use self::letters::initial;
pub use self::scene::{Motion, Scene};
pub use self::sprite::Sprite;
use super::canvas::Canvas;
use super::theme::{Ink, Theme};

/// The size of the largest board that fits the room.
pub fn fit(scene: &Scene, room: Size) -> Size {
    match scene.view.layout {
        Layout::Pins => pins::fit(scene, room),
        _ => Grid::fit(&scene.view, room.into()).frame.as_size(),
    }
}

/// Draws a board in an area of the size that [`fit`] gave.
pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let draw_grid = match scene.view.layout {
        Layout::Pins => return pins::draw(canvas, area, scene),
        _ if !canvas.theme.paints() => letters::draw,
        Layout::Drop => counters::draw,
        Layout::Marks => marks::draw,
        _ => disks::draw,
    };
    let grid = Grid::fit(&scene.view, area);
    draw_grid(canvas, &grid, scene);
    grid.add_targets(canvas, scene);
}

/// The colour that a side's pieces are seen against.
pub fn ground(state: &State) -> Ink {
    match state.view().layout {
        Layout::Discs => disks::FELT,
        Layout::Drop => counters::RACK,
        _ => Ink::SLATE,
    }
}

pub fn side_ink(state: &State, side: Side) -> Ink {
    Ink::of(state.kind().side(side).hue)
}

/// A side's piece as the board shows it. It brings the board's own ground, so that it looks the
/// same on every terminal.
pub fn swatch(state: &State, side: Side, theme: Theme) -> Span<'static> {
    let symbol = match state.view().layout {
        Layout::Discs | Layout::Drop | Layout::Pins if theme.paints() => '●',
        _ => initial(state, side),
    };
    Span::styled(format!(" {symbol} "), theme.on(side_ink(state, side), ground(state)).bold())
}

/// What the marks on a board mean.
pub fn legend(layout: Layout, theme: Theme) -> &'static str {
    match layout {
        Layout::Pins => pins::LEGEND,
        _ if !theme.paints() => letters::LEGEND,
        Layout::Drop => counters::LEGEND,
        Layout::Marks => marks::LEGEND,
        _ => disks::LEGEND,
    }
}

/// What the coach's marks mean.
pub fn marks_legend(theme: Theme) -> String {
    let idea = match theme.paints() {
        true => "what the words are about lies on purple",
        false => "{ } marks what the words are about",
    };
    format!(
        "In a review, \"move\" is the move that was played, numbers show how play goes on, and {idea}."
    )
}
