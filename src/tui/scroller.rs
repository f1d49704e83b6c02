//! Wrapped text that may be longer than its room.

use std::cell::Cell;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Span, Text};

use super::canvas::{Canvas, take_rows, wrap};
use super::input::{Input, Target, step_within};
use super::theme::Ink;

#[derive(Default)]
pub struct Scroller {
    offset: usize,
    /// How many rows were shown and how many didn't fit, which only drawing finds out.
    shown: Cell<u16>,
    hidden: Cell<usize>,
}

impl Scroller {
    pub fn draw<'t>(&self, canvas: &mut Canvas, mut area: Rect, text: impl Into<Text<'t>>) {
        let (paragraph, lines) = wrap(text.into(), area.width);
        let rows = area.height.saturating_sub((lines > area.height.into()).into());
        let hidden = lines.saturating_sub(rows.into());
        self.shown.set(rows);
        self.hidden.set(hidden);

        let offset = self.offset.min(hidden);
        canvas.render(take_rows(&mut area, rows), paragraph.scroll((offset as u16, 0)));
        if hidden > 0 {
            let (more, key) = if offset < hidden {
                ("↓ PgDn", KeyCode::PageDown)
            } else {
                ("↑ PgUp", KeyCode::PageUp)
            };
            canvas.render(
                area,
                Span::styled(more, canvas.theme.fg(Ink::ACCENT)).into_right_aligned_line(),
            );
            canvas.target(area, Target::Key(key));
        }
    }

    /// Obeys the page keys and the wheel, and says whether the input was one of them.
    pub fn handle(&mut self, input: &Input) -> bool {
        let page = self.shown.get().max(2) as isize - 1;
        match *input {
            Input::Key(KeyCode::PageDown) => self.scroll(page),
            Input::Key(KeyCode::PageUp) => self.scroll(-page),
            Input::Scroll(step) => self.scroll(step),
            _ => return false,
        }
        true
    }

    pub fn scroll(&mut self, rows: isize) {
        self.offset = step_within(self.offset, rows, self.hidden.get() + 1);
    }
}

/// Mends the sentences that were broken for the console's width. Indented lines are left alone.
pub fn reflow(words: &str) -> String {
    let mut mended = String::new();
    let mut lines = words.lines().peekable();
    while let Some(line) = lines.next() {
        mended += line;
        if let Some(next) = lines.peek() {
            let ends = line.ends_with(['.', ':']) || line.starts_with(' ') || next.starts_with(' ');
            mended.push(if ends { '\n' } else { ' ' });
        }
    }
    mended
}

#[cfg(test)]
mod tests {
    #[test]
    fn sentences_are_mended_and_tables_kept() {
        let words = "Rows\n  0  11\n  1  10\nTake one pin,\nand win.\nThen stop.";
        assert_eq!(super::reflow(words), words.replace(",\n", ", "));
    }
}
