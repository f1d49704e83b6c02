//! Wrapped text that may be longer than its room.

use std::cell::Cell;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::canvas::{Canvas, take_rows, wrap};
use super::input::{Input, Target, direction, step_within};
use super::theme::Ink;

#[derive(Default)]
pub struct Scroller {
    /// How far it has been scrolled, once it has.
    offset: Option<usize>,
    /// How many rows were scrolled off, shown and left over, which only drawing finds out.
    start: Cell<usize>,
    shown: Cell<u16>,
    hidden: Cell<usize>,
}

impl Scroller {
    /// Writes text and then news at the top of `area`, and takes the rows that they need. If both
    /// don't fit, it starts with the news in sight.
    pub fn draw<'t>(
        &self,
        canvas: &mut Canvas,
        area: &mut Rect,
        mut text: Text<'t>,
        news: Text<'t>,
    ) {
        let mut news_at = 0;
        if !news.lines.is_empty() {
            text.extend((!text.lines.is_empty()).then(Line::default));
            news_at = wrap(text.clone(), area.width).1;
            text.extend(news);
        }
        let (paragraph, lines) = wrap(text, area.width);
        let mut area = take_rows(area, lines.try_into().unwrap_or(u16::MAX));
        let rows = area.height.saturating_sub((lines > area.height.into()).into());
        let hidden = lines.saturating_sub(rows.into());
        let offset = self.offset.unwrap_or(news_at).min(hidden);
        self.start.set(offset);
        self.shown.set(rows);
        self.hidden.set(hidden);

        canvas.render(take_rows(&mut area, rows), paragraph.scroll((offset as u16, 0)));
        if hidden > 0 {
            let (more, key) = if offset < hidden {
                ("↓ PgDn", KeyCode::PageDown)
            } else {
                ("↑ PgUp", KeyCode::PageUp)
            };
            let more = Span::styled(more, canvas.theme.fg(Ink::ACCENT));
            canvas.render(area, more.into_right_aligned_line());
            canvas.target(area, Target::Key(key));
        }
    }

    /// Obeys the page keys, the arrows and the wheel.
    pub fn handle(&mut self, input: &Input) {
        let page = self.shown.get().max(2) as isize - 1;
        let rows = match *input {
            Input::Key(KeyCode::PageDown) => page,
            Input::Key(KeyCode::PageUp) => -page,
            Input::Key(key) => direction(key).map_or(0, |(down, _)| down),
            Input::Scroll(step) => step,
            _ => return,
        };
        let offset = self.offset.unwrap_or(self.start.get());
        self.offset = Some(step_within(offset, rows, self.hidden.get() + 1));
    }

    pub fn overflows(&self) -> bool {
        self.hidden.get() > 0
    }
}
