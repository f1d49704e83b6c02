//! A list to pick from, which scrolls to keep its choice in sight.

use parlour_app::screen::{Item, List, clip};
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::canvas::{Canvas, take_rows, window};
use super::chrome::key_style;
use super::input::Target;
use crate::output::table;

/// How many entries around the chosen one are laid out. No window shows more.
const NEAR: usize = 200;

enum Row<'a> {
    Group(&'a str),
    Entry(usize, &'a Item, String),
}

/// The line that names the columns, if there is one, and the rows near the chosen entry.
fn rows(list: &List) -> (Option<String>, Vec<Row<'_>>) {
    let near = window(list.items.len(), NEAR, list.chosen.saturating_sub(1));
    let cells = list.items[near.clone()].iter().map(|item| item.cells.clone());
    let mut lines =
        table(&[list.columns.clone()].into_iter().chain(cells).collect::<Vec<_>>()).into_iter();
    let header = lines.next().filter(|_| !list.columns.is_empty());
    let (mut rows, mut group) = (Vec::new(), "");
    for (index, line) in near.zip(lines) {
        let item = &list.items[index];
        if std::mem::replace(&mut group, item.group) != group {
            rows.push(Row::Group(group));
        }
        rows.push(Row::Entry(index + 1, item, line));
    }
    (header, rows)
}

/// The room at the left of each row, for the pointer and any key.
fn margin(list: &List) -> usize {
    if list.items.iter().take(NEAR).any(|item| item.key.is_some()) { 5 } else { 2 }
}

/// The room that it would like.
pub fn size(list: &List) -> Size {
    let (header, rows) = rows(list);
    let width = |row: &Row| match row {
        Row::Entry(.., line) => Span::raw(line).width(),
        Row::Group(name) => name.len().saturating_sub(margin(list)),
    };
    let widest = rows.iter().map(width).chain(header.iter().map(String::len)).max().unwrap_or(0);
    let groups = rows.iter().filter(|row| matches!(row, Row::Group(_))).count();
    let height = usize::from(header.is_some()) + rows.len() + groups.saturating_sub(1);
    Size::new((margin(list) + widest + 1).min(200) as u16, height as u16)
}

/// Draws the list at the top of `area`, and takes the rows that it needs, up to `most`.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, most: u16, list: &List) {
    let (theme, wanted, margin) = (canvas.theme, size(list).height, margin(list));
    let (mut area, (header, rows)) = (take_rows(area, wanted.min(most)), rows(list));
    let is_roomy = wanted <= area.height;
    if let Some(header) = header {
        canvas.line(&mut area, format!("{:margin$}{header}", "").bold());
    }
    let is_chosen = |row: &Row| matches!(row, Row::Entry(number, ..) if *number == list.chosen);
    let focus = rows.iter().position(is_chosen).unwrap_or(0);
    for index in window(rows.len(), area.height.into(), focus) {
        match &rows[index] {
            Row::Group(name) => {
                take_rows(&mut area, u16::from(is_roomy && index > 0));
                canvas.line(&mut area, name.bold());
            }
            Row::Entry(number, item, line) => {
                let pointer = if *number == list.chosen { '▸' } else { ' ' };
                let key = format!("{pointer} {}", item.key.map(String::from).unwrap_or_default());
                let key = Span::styled(format!("{key:margin$}"), key_style(theme));
                let line = clip(line, usize::from(area.width).saturating_sub(margin).max(1));
                let row = canvas.line(&mut area, key + Span::raw(line));
                if *number == list.chosen {
                    canvas.fill(row, theme.selected());
                }
                canvas.target(row, Target::Item(*number));
            }
        }
    }
}
