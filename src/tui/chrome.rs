//! What surrounds every screen: its title above, and its latest news and its keys below.

use std::fmt::Display;

use crossterm::event::KeyCode;
use parlour_app::screen::safe;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

use super::canvas::{Canvas, middle};
use super::input::Target;
use super::theme::{Ink, Theme};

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
    pub fn plain(text: &str) -> Self {
        Self::Plain(safe(text))
    }

    /// An error's clause as a sentence, with any control codes spelled out.
    pub fn problem(error: impl Display) -> Self {
        let mut text = safe(&format!("{error:#}"));
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        Self::Problem(text + ".")
    }

    pub fn line(&self, theme: Theme) -> Line<'static> {
        match self {
            Self::Plain(text) => Line::raw(text.clone()),
            Self::Problem(text) => Line::styled(format!("× {text}"), theme.fg(Ink::BAD).bold()),
        }
    }
}

/// A key, as the screen tells of it.
#[derive(Clone)]
pub struct Key {
    /// What a click on it presses: `Null` if it stands for several.
    code: KeyCode,
    pub name: String,
    /// A word or two for the foot of the screen. Without any, it is only in the help.
    pub label: &'static str,
    pub help: &'static str,
    /// Whether it keeps its place where there is no room for all.
    is_vital: bool,
}

impl Key {
    pub fn new(code: KeyCode, label: &'static str, help: &'static str) -> Self {
        let name = match code {
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            KeyCode::Up => "↑".into(),
            KeyCode::Down => "↓".into(),
            KeyCode::Enter => "Enter".into(),
            KeyCode::Delete => "Delete".into(),
            code => code.to_string(),
        };
        Self { code, name, label, help, is_vital: false }
    }

    pub fn several(names: &str, label: &'static str, help: &'static str) -> Self {
        Self { name: names.into(), ..Self::new(KeyCode::Null, label, help) }
    }

    /// The keys of every screen. Where keys are text, `?` and `q` are too.
    pub fn always(can_go_back: bool, is_text: bool) -> impl Iterator<Item = Self> {
        let back = Self::new(KeyCode::Esc, "back", "put a hint away, or go back; a game is saved");
        let help = match is_text {
            true => Self::new(KeyCode::F(1), "help", "show this help"),
            false => Self::new(KeyCode::Char('?'), "help", "show this help, as F1 does"),
        };
        let quit = Self::new(KeyCode::Char('q'), "quit", "leave full screen, as Ctrl-C does");
        let keys = [can_go_back.then_some(back), Some(help), (!is_text).then_some(quit)];
        keys.into_iter().flatten().map(|key| Self { is_vital: true, ..key })
    }

    /// The same key, left out of the foot of the screen unless it is of use just now.
    pub fn shown_if(self, is_useful: bool) -> Self {
        if is_useful { self } else { Self { label: "", ..self } }
    }
}

pub fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// Draws all but the body of a screen, and returns the room for that if the window is large enough.
pub fn draw(canvas: &mut Canvas, name: &str, status: Line, keys: Vec<Key>) -> Option<Rect> {
    let area = canvas.buffer.area;
    if !fits(area.as_size()) {
        too_small(canvas, area);
        return None;
    }
    let heights =
        [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1 + KEY_ROWS as u16)];
    let [title, body, footer] = Layout::vertical(heights).areas(area);
    canvas.fill(title, canvas.theme.chip(Ink::CHALK, Ink::BAR));
    canvas.render(title, " parlour ".bold() + Span::raw(format!("▸ {}", safe(name))));

    // News that is too long for its line matters more than the keys, and takes their place.
    let mut footer = footer.inner(Margin::new(1, 0));
    if status.width() > footer.width.into() {
        canvas.paragraph(&mut footer, status);
    } else {
        canvas.line(&mut footer, status.centered());
        for (keys, row) in key_rows(keys, footer.width).iter().zip(footer.rows()) {
            draw_keys(canvas, row, keys);
        }
    }
    Some(body.inner(Margin::new(1, 0)))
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

/// The keys on one row, or else on two of about equal length. Those that don't fit are the last
/// of the view's, and are still in the help.
fn key_rows(mut keys: Vec<Key>, width: u16) -> Vec<Vec<Key>> {
    keys.retain(|key| !key.label.is_empty());
    keys.dedup_by(|next, key| {
        let is_pair = next.label == key.label;
        if is_pair {
            (key.code, key.name) = (KeyCode::Null, format!("{}{}", key.name, next.name));
        }
        is_pair
    });
    if row_width(&keys) <= width {
        return vec![Vec::new(), keys];
    }
    loop {
        let longer_row = |&split: &usize| row_width(&keys[..split]).max(row_width(&keys[split..]));
        let split = (0..keys.len()).min_by_key(longer_row).unwrap_or_default();
        match keys.iter().rposition(|key| !key.is_vital).filter(|_| longer_row(&split) > width) {
            Some(last) => drop(keys.remove(last)),
            None => return vec![keys[..split].to_vec(), keys[split..].to_vec()],
        }
    }
}

fn draw_keys(canvas: &mut Canvas, row: Rect, keys: &[Key]) {
    let mut x = middle(row, Size::new(row_width(keys), 1)).x;
    for key in keys {
        let area = Rect { x, width: key_width(key), ..row };
        let name = Span::styled(&key.name, key_style(canvas.theme));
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
