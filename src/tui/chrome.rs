//! What surrounds every screen: its title above, and its latest news and its keys below.

use std::fmt::Display;

use crossterm::event::KeyCode;
use parlour_games::{MoveError, State};
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

use super::canvas::{Canvas, middle};
use super::input::Target;
use super::screens::{Key, Screen};
use super::theme::{Ink, Theme};
use crate::output::safe;

/// The smallest window that every screen fits.
const SMALLEST: Size = Size::new(72, 22);
const KEY_ROWS: usize = 2;
const KEY_GAP: u16 = 2;

/// News for the line above the keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Plain(String),
    Problem(String),
}

impl Notice {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Plain(text.into())
    }

    /// An error's clause as a sentence, with any control codes spelled out.
    pub fn problem(error: impl Display) -> Self {
        let mut text = safe(&format!("{error:#}"));
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Self::Problem(text + ".")
    }

    pub fn illegal(state: &State, reason: &MoveError) -> Self {
        Self::problem(state.relabel(&format!("invalid move: {reason}")))
    }

    pub fn line(&self, theme: Theme) -> Line<'static> {
        match self {
            Self::Plain(text) => Line::raw(text.clone()),
            Self::Problem(text) => Line::styled(format!("× {text}"), theme.fg(Ink::BAD).bold()),
        }
    }
}

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

pub fn draw(screen: &dyn Screen, canvas: &mut Canvas) {
    let area = canvas.buffer.area;
    if !fits(area.as_size()) {
        return too_small(canvas, area);
    }
    let keys = key_rows(screen.keys(), area.width - 2);
    let heights =
        [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1 + KEY_ROWS as u16)];
    let [title, body, footer] = Layout::vertical(heights).areas(area);

    canvas.fill(title, canvas.theme.chip(Ink::CHALK, Ink::BAR));
    canvas.render(
        title,
        Line::from(vec![" parlour ".bold(), format!("▸ {}", screen.title()).into()]),
    );
    screen.draw(canvas, body.inner(Margin::new(1, 0)));

    // News that is too long for its line matters more than the keys, and takes their place.
    let (mut footer, status) = (footer.inner(Margin::new(1, 0)), screen.status(canvas.theme));
    if status.width() > footer.width.into() {
        return canvas.paragraph(&mut footer, status);
    }
    canvas.line(&mut footer, status.centered());
    for (keys, row) in keys.iter().zip(footer.rows()) {
        draw_keys(canvas, row, keys);
    }
}

fn too_small(canvas: &mut Canvas, area: Rect) {
    let text = Text::from(vec![
        Line::from("The window is too small.".bold()),
        Line::raw(format!("It is {}x{}, and needs {SMALLEST}.", area.width, area.height)),
        Line::raw("Enlarge it, or press q to quit."),
    ]);
    let spare = area.height.saturating_sub(text.height() as u16);
    let mut area = Rect { y: spare / 2, height: area.height - spare / 2, ..area };
    canvas.paragraph(&mut area, text.centered());
}

fn key_width(key: &Key) -> u16 {
    (key.name.chars().count() + 1 + key.label.len()) as u16
}

fn row_width(keys: &[Key]) -> u16 {
    keys.iter().map(|key| key_width(key) + KEY_GAP).sum::<u16>().saturating_sub(KEY_GAP)
}

/// The keys on one row, or else on two of about equal length.
fn key_rows(mut keys: Vec<Key>, width: u16) -> Vec<Vec<Key>> {
    keys.retain(|key| !key.label.is_empty());
    if row_width(&keys) <= width {
        return vec![Vec::new(), keys];
    }
    let longer_row = |&split: &usize| row_width(&keys[..split]).max(row_width(&keys[split..]));
    let split = (0..keys.len()).min_by_key(longer_row).unwrap_or_default();
    let second = keys.split_off(split);
    vec![keys, second]
}

fn draw_keys(canvas: &mut Canvas, row: Rect, keys: &[Key]) {
    let mut x = middle(row, Size::new(row_width(keys), 1)).x;
    for key in keys {
        let area = Rect { x, width: key_width(key), ..row };
        let name = Span::styled(key.name, key_style(canvas.theme));
        let label = Span::styled(format!(" {}", key.label), canvas.theme.fg(Ink::MUTED));
        canvas.render(area, name + label);
        if key.code != KeyCode::Null {
            canvas.target(area, Target::Key(key.code));
        }
        x = area.right() + KEY_GAP;
    }
}

/// How the name of a key is written.
pub fn key_style(theme: Theme) -> Style {
    theme.fg(Ink::ACCENT).bold()
}
