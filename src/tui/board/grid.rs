//! A board of square cells inside a frame: its measures, its labels, and text on its cells.

use parlour_app::screen::Mark;
use parlour_games::{Layout, Spot, View};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::scene::{Scene, Tag};
use crate::tui::canvas::{Canvas, middle};
use crate::tui::input::Target;
use crate::tui::theme::{Ink, Theme};

/// A character is about twice as tall as it is wide.
const ASPECT: u16 = 2;
const BORDER: Margin = Margin::new(2, 1);
/// In rows. Larger cells are harder to take in at a glance.
const LARGEST_CELL: u16 = 11;

pub struct Grid {
    pub frame: Rect,
    pub cell: Size,
}

impl Grid {
    /// The largest grid that fits an area, in its middle.
    pub fn fit(view: &View, area: Rect) -> Self {
        let rows = view.rows.len().max(1) as u16;
        let columns = view.rows.first().map_or(1, Vec::len) as u16;
        let room = area.inner(BORDER);
        let side = (room.height / rows).min(room.width / (ASPECT * columns)).clamp(1, LARGEST_CELL);
        let cell = Size::new(ASPECT * side, side);
        let width = columns * cell.width + 2 * BORDER.horizontal;
        let height = rows * cell.height + 2 * BORDER.vertical;
        Self { frame: middle(area, Size::new(width, height)), cell }
    }

    /// The area of all the cells.
    pub fn inside(&self) -> Rect {
        self.frame.inner(BORDER)
    }

    pub fn area(&self, Spot { row, col }: Spot) -> Rect {
        let (inside, Size { width, height }) = (self.inside(), self.cell);
        Rect::new(inside.x + col as u16 * width, inside.y + row as u16 * height, width, height)
    }

    /// The part of the frame over a column.
    pub fn above(&self, col: usize) -> Rect {
        Rect { y: self.frame.y, height: 1, ..self.area(Spot { row: 0, col }) }
    }

    /// Names the rows and columns on the frame, and picks out those of the cursor.
    pub fn label(&self, canvas: &mut Canvas, scene: &Scene, style: Style) {
        let lit = canvas.theme.chip(Ink::COAL, Ink::CURSOR).bold();
        // Painted counters come in at the top, so their columns are named at the bottom.
        let is_below = scene.view.layout == Layout::Drop && canvas.theme.paints();
        let y = if is_below { self.frame.bottom() - 1 } else { self.frame.y };
        // Drawn lines take the first row and column of each cell.
        let line = u16::from(!canvas.theme.paints());
        let mut write = |area: Rect, label: &str, is_lit: bool| {
            let area = middle(area, Size::new(label.len() as u16, 1));
            canvas.render(area, Span::styled(label, if is_lit { lit } else { style }));
        };
        for (col, label) in scene.view.column_labels.iter().enumerate() {
            let above = self.above(col);
            let area = Rect { x: above.x + line, y, ..above };
            write(area, label, scene.cursor.is_some_and(|at| at.col == col));
        }
        for (row, label) in scene.view.row_labels.iter().enumerate() {
            let beside = self.area(Spot { row, col: 0 });
            let area = Rect { x: self.frame.x, y: beside.y + line, width: 1, ..beside };
            write(area, label, scene.cursor.is_some_and(|at| at.row == row));
        }
    }

    pub fn add_targets(&self, canvas: &mut Canvas, scene: &Scene) {
        for (spot, _) in scene.view.cells() {
            let mut area = self.area(spot);
            if scene.view.layout == Layout::Drop {
                area = Rect { y: self.frame.y, height: self.frame.height, ..area };
            }
            canvas.target(area, Target::Spot(spot));
        }
    }
}

impl Tag {
    /// A marked move stands out by its ground, or by reverse video.
    pub fn span(&self, theme: Theme, ink: Ink) -> Span<'_> {
        let style = match self.mark {
            Some(Mark::Best) => theme.chip(Ink::COAL, Ink::GOLD),
            Some(_) => theme.chip(Ink::COAL, Ink::CHALK),
            None => theme.fg(ink),
        };
        Span::styled(&self.text, style.bold())
    }
}
