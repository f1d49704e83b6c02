//! Rows of pins. If they can't all be shown, the part around the cursor is.

use std::ops::Range;

use parlour_games::Spot;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};

use super::scene::Scene;
use super::sprite::Sprite;
use crate::tui::canvas::{Canvas, middle, take_rows, window};
use crate::tui::input::Target;
use crate::tui::theme::Ink;

pub const LEGEND: &str = "\
On the board, the cursor takes its pin and all to the right of it. A dot is a pin that was taken \
earlier, and a cross one that the last move took.";

const TABLE: Ink = Ink(0x33261d, 235, Color::Black);
const WOOD: Ink = Ink(0xe6c58f, 222, Color::Yellow);
const HEAD: Ink = Ink(0xe8553d, 202, Color::LightRed);
const TAKEN: Ink = Ink(0xa08a74, 245, Color::Gray);

/// The room for one pin, from the largest to the smallest.
const CELLS: [Size; 7] = [
    Size::new(10, 8),
    Size::new(8, 6),
    Size::new(5, 4),
    Size::new(5, 3),
    Size::new(4, 3),
    Size::new(2, 2),
    Size::new(1, 1),
];
/// Room for a row's name at its left, and for its count at its right.
const NAME_WIDTH: u16 = 3;
const COUNT_WIDTH: u16 = 5;

/// The rows, and the most pins in one, as the game began.
fn extent(scene: &Scene) -> (usize, usize) {
    (scene.start.rows.len(), scene.start.rows.iter().map(Vec::len).max().unwrap_or(0))
}

fn board_size(scene: &Scene, cell: Size) -> Size {
    let (rows, pins) = extent(scene);
    let length =
        |count: usize, each: u16| u16::try_from(count).unwrap_or(u16::MAX).saturating_mul(each);
    let width = length(pins, cell.width).saturating_add(NAME_WIDTH + count_width(cell));
    Size::new(width, length(rows, cell.height).saturating_add(2))
}

/// Large pins are few, and can be counted at a glance.
fn count_width(cell: Size) -> u16 {
    if cell.width > 2 { 1 } else { COUNT_WIDTH }
}

fn cell_size(scene: &Scene, room: Size) -> Size {
    let fits = |size: Size| size.width <= room.width && size.height <= room.height;
    CELLS.into_iter().find(|&cell| fits(board_size(scene, cell))).unwrap_or(Size::new(1, 1))
}

pub fn fit(scene: &Scene, room: Size) -> Size {
    let size = board_size(scene, cell_size(scene, room));
    Size::new(size.width.min(room.width), size.height.min(room.height))
}

pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let (theme, cell) = (canvas.theme, cell_size(scene, area.as_size()));
    canvas.fill(area, theme.on(WOOD, TABLE));
    let inside = area.inner(Margin::new(0, 1));
    let width = inside.width.saturating_sub(NAME_WIDTH + count_width(cell));
    let focus = scene.cursor.or(scene.last.removed.first().copied()).unwrap_or_default();
    let rows = window(extent(scene).0, (inside.height / cell.height).into(), focus.row);
    let columns = window(extent(scene).1, (width / cell.width).into(), focus.col);
    point_beyond(canvas, area, scene, &rows, &columns);

    let pin = Pin::new(cell);
    for (row, y) in rows.zip((inside.y..).step_by(cell.height.into())) {
        let is_lit = scene.cursor.is_some_and(|cursor| cursor.row == row);
        let style = if is_lit { theme.chip(Ink::COAL, Ink::CURSOR).bold() } else { Style::new() };
        let line = Rect { y: y + (cell.height - 1) / 2, height: 1, ..inside };
        canvas.render(line, Span::styled(format!("{:>2}", scene.view.row_labels[row]), style));
        if count_width(cell) == COUNT_WIDTH {
            canvas.render(line, Line::raw(scene.view.rows[row].len().to_string()).right_aligned());
        }
        let places = columns.clone().zip((inside.x + NAME_WIDTH..).step_by(cell.width.into()));
        for (col, x) in places.take_while(|&(col, _)| col < scene.start.rows[row].len()) {
            let place = Rect::new(x, y, cell.width, cell.height);
            draw_place(canvas, place, scene, Spot { row, col }, &pin);
        }
    }
}

/// Says on the rim which way there is more to see.
fn point_beyond(
    canvas: &mut Canvas,
    area: Rect,
    scene: &Scene,
    rows: &Range<usize>,
    columns: &Range<usize>,
) {
    let (all_rows, all_columns) = extent(scene);
    let ways = [
        (columns.start > 0, "←"),
        (rows.start > 0, "↑"),
        (rows.end < all_rows, "↓"),
        (columns.end < all_columns, "→"),
    ];
    let arrows: String =
        ways.into_iter().filter_map(|(more, arrow)| more.then_some(arrow)).collect();
    if !arrows.is_empty() {
        canvas.centered(Rect { y: area.bottom() - 1, height: 1, ..area }, format!("more {arrows}"));
    }
}

fn draw_place(canvas: &mut Canvas, area: Rect, scene: &Scene, spot: Spot, pin: &Pin) {
    let theme = canvas.theme;
    // The last row is for a value, and keeps the rows apart.
    let body = Rect { height: (area.height - 1).max(1), ..area };
    if scene.view.cell(spot).is_some() {
        if scene.preview.removed.contains(&spot) || scene.cursor == Some(spot) {
            canvas.fill(body, theme.selected());
        } else if scene.is_idea(spot) {
            canvas.fill(body, theme.chip(WOOD, Ink::IDEA));
        }
        pin.draw(canvas, body);
        canvas.target(area, Target::Spot(spot));
    } else if scene.last.removed.contains(&spot) {
        canvas.centered(body, Span::styled("×", theme.fg(Ink::GOLD)));
    } else {
        canvas.centered(body, Span::styled("·", theme.fg(TAKEN)));
    }
    if let Some(mut tag) = scene.tag(spot) {
        // Where words would run together, their first letters have to do.
        tag.text.truncate(if area.width > 4 { 4 } else { 1 });
        let foot = Rect { y: area.bottom() - 1, height: 1, ..area };
        canvas.centered(foot, tag.span(theme, TAKEN).not_bold());
    }
}

/// The head of a pin as a shape, if there is room for one.
struct Pin(Option<Sprite>);

impl Pin {
    const HEAD: Size = Size::new(4, 2);

    fn new(cell: Size) -> Self {
        // Its lower half reaches down to the stem.
        let covers = |x: f32, y: f32| x.hypot(y) <= Sprite::PIECE || y > 0.0 && x.abs() < 0.5;
        Self((cell.width >= 8).then(|| Sprite::new(Self::HEAD, covers)))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        if let Some(head) = self.0.as_ref().filter(|_| theme.paints()) {
            let mut stem = middle(area, Size::new(Self::HEAD.width, area.height));
            head.stamp(canvas, take_rows(&mut stem, Self::HEAD.height), HEAD);
            stem.rows().for_each(|row| canvas.centered(row, Span::styled("▐▌", theme.fg(WOOD))));
        } else {
            let part = |row| match row {
                0 if area.height > 1 => Line::styled("●", theme.fg(HEAD)),
                _ => Line::styled("┃", theme.fg(WOOD)),
            };
            canvas.centered(area, Text::from_iter((0..area.height).map(part)));
        }
    }
}
