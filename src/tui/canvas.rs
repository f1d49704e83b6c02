//! What screens draw on: the terminal's cells, and the places that answer to the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::blocks;
use super::input::Target;
use super::theme::Theme;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    targets: Targets,
}

/// What the mouse can reach in one frame.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    /// Where several overlap, the one that was drawn last.
    pub fn at(&self, position: Position) -> Option<Target> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self { buffer, theme, targets: Targets::default() }
    }

    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes text in the middle of an area.
    pub fn centered<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        let text = text.into();
        let size = Size::new(text.width() as u16, text.height() as u16);
        self.render(middle(area, size), text);
    }

    /// Writes a line at the top of `area`, and takes that row from it.
    pub fn line<'t>(&mut self, area: &mut Rect, line: impl Into<Line<'t>>) -> Rect {
        let row = take_rows(area, 1);
        self.render(row, line.into());
        row
    }

    /// Writes wrapped text at the top of `area`, and takes the rows that it needs.
    pub fn paragraph<'t>(&mut self, area: &mut Rect, text: impl Into<Text<'t>>) {
        let (paragraph, rows) = wrap(text.into(), area.width);
        self.render(take_rows(area, rows.try_into().unwrap_or(u16::MAX)), paragraph);
    }

    /// Writes a [heading](blocks::heading) at the top of `area`, and takes its row.
    pub fn heading(&mut self, area: &mut Rect, title: &str, note: &str) {
        self.line(area, blocks::heading(title, note, area.width, self.theme));
    }

    /// Lets the mouse reach an area.
    pub fn target(&mut self, area: Rect, target: Target) {
        self.targets.0.push((area, target));
    }

    /// Ends the frame. The fallback to ASCII is made here, so that nothing can slip past it.
    pub fn finish(self) -> Targets {
        if self.theme.ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(stand_in(cell.symbol()));
            }
        }
        self.targets
    }
}

fn stand_in(symbol: &str) -> char {
    match symbol {
        "─" | "━" => '-',
        "│" | "┃" => '|',
        "┌" | "┬" | "┐" | "├" | "┼" | "┤" | "└" | "┴" | "┘" => '+',
        "·" | "…" => '.',
        "●" => 'o',
        "×" => 'x',
        "█" => '#',
        "←" | "◂" => '<',
        "→" | "▸" => '>',
        "↑" | "▲" => '^',
        "↓" | "▼" => 'v',
        "▏" => '_',
        _ => '?',
    }
}

/// Text that wraps, and the rows that it takes at this width.
pub fn wrap(text: Text<'_>, width: u16) -> (Paragraph<'_>, usize) {
    const WRAP: Wrap = Wrap { trim: false };
    // Ratatui has no stable way to measure a wrapped line, so a long one is drawn off screen.
    let rows = |line: &Line| {
        if width == 0 || line.width() <= width.into() {
            return 1;
        }
        // Any two rows in a run hold at least a row's worth.
        let room = (2 * line.width() / usize::from(width) + 2).try_into().unwrap_or(u16::MAX);
        let mut scratch = Buffer::empty(Rect::new(0, 0, width, room));
        Paragraph::new(line.clone()).wrap(WRAP).render(scratch.area, &mut scratch);
        let last = scratch.content.iter().rposition(|cell| cell.symbol() != " ");
        last.unwrap_or(0) / usize::from(width) + 1
    };
    let rows = text.lines.iter().map(rows).sum();
    (Paragraph::new(text).wrap(WRAP), rows)
}

/// The area of this size in the middle of another, or as much of it as fits.
pub fn middle(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts rows from the top of an area, or as many as it has.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    *area = Rect { y: taken.bottom(), height: area.height - taken.height, ..*area };
    taken
}

/// Which of `length` entries to show in `room` places, so that `focus` is near their middle.
pub fn window(length: usize, room: usize, focus: usize) -> std::ops::Range<usize> {
    let first = focus.saturating_sub(room / 2).min(length.saturating_sub(room));
    first..length.min(first + room)
}

#[cfg(test)]
mod tests {
    #[test]
    fn wrapped_text_is_measured_in_rows() {
        for (text, rows) in
            [("abcde", 1), ("abc de f", 2), ("a\n\nabcdefghijk", 5), ("abc abc abc", 3)]
        {
            assert_eq!(super::wrap(text.into(), 5).1, rows, "{text}");
        }
    }
}
