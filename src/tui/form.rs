//! A form: drawing its fields, and changing them by keys.

use crossterm::event::KeyCode;
use parlour_app::screen::{Field, safe};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{Canvas, take_rows};
use super::input::{Input, Target, direction};
use super::theme::Ink;

const WIDEST: u16 = 44;

/// The field's new value, if the input is one that changes it.
pub fn edit(field: &Field, input: &Input) -> Option<String> {
    let Field { value, choices, .. } = field;
    let Some(place) = choices.iter().position(|choice| choice == value) else {
        return edit_text(value, input);
    };
    let step = match *input {
        Input::Key(KeyCode::Char(digit @ '0'..='9')) => {
            // A digit goes on from the number before it, where that makes a choice.
            let ending = |number: String| choices.iter().find(|it| it.ends_with(&number));
            let longer = choices.iter().find(|it| **it == format!("{value}{digit}"));
            let alone = || choices.iter().find(|it| **it == digit.to_string());
            return longer.or_else(|| ending(format!(" {digit}"))).or_else(alone).cloned();
        }
        Input::Key(KeyCode::Char(' ')) => 1,
        Input::Key(key) => direction(key).map(|(_, right)| right).filter(|&right| right != 0)?,
        _ => return None,
    };
    Some(choices[(place + choices.len()).saturating_add_signed(step) % choices.len()].clone())
}

pub fn edit_text(text: &str, input: &Input) -> Option<String> {
    let mut text = text.to_owned();
    match input {
        Input::Key(KeyCode::Char(c)) => text.push(*c),
        // Terminals paste a line break as a carriage return.
        Input::Paste(pasted) => text += &pasted.replace("\r\n", "\n").replace('\r', "\n"),
        Input::Key(KeyCode::Backspace) => drop(text.pop()),
        Input::Key(KeyCode::Delete) => text.clear(),
        _ => return None,
    }
    Some(text)
}

/// The end of a text, since that is where typing goes.
pub fn tail(text: &str, room: usize) -> String {
    match text.chars().count().saturating_sub(room) {
        0 => text.into(),
        hidden => ['…'].into_iter().chain(text.chars().skip(hidden + 1)).collect(),
    }
}

/// Draws the fields at the top of `area`, and under them the help of the one in focus.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, fields: &[Field], focus: usize) {
    let label_width = fields.iter().map(|field| field.label.len()).max().unwrap_or(0) as u16;
    take_rows(area, 1);
    for (index, field) in fields.iter().enumerate() {
        let has_focus = index == focus;
        let row =
            canvas.line(area, if has_focus { field.label.bold() } else { field.label.into() });
        let row = Rect { width: row.width.min(WIDEST), ..row };
        canvas.target(row, Target::Item(index));
        let left = (label_width + 1).min(row.width);
        let place = Rect { x: row.x + left, width: row.width - left, ..row };
        draw_value(canvas, place, field, has_focus);
    }
    take_rows(area, 1);
    canvas.paragraph(area, Line::styled(&fields[focus].help, canvas.theme.fg(Ink::MUTED)));
    take_rows(area, 1);
}

fn draw_value(canvas: &mut Canvas, area: Rect, field: &Field, has_focus: bool) {
    let is_text = field.choices.is_empty();
    let line = if !is_text {
        Line::raw(&field.value).centered()
    } else if field.value.is_empty() && !has_focus {
        Line::styled(field.placeholder, canvas.theme.fg(Ink::MUTED)).centered()
    } else {
        let shown =
            tail(&safe(&field.value.replace('\n', " ")), area.width.saturating_sub(2).into());
        Line::raw(format!(" {shown}{}", if has_focus { "▏" } else { "" }))
    };
    canvas.render(area, line);
    if has_focus && !is_text {
        let width = area.width / 2;
        canvas.render(area, Line::raw(" ◂"));
        canvas.render(area, Line::raw("▸ ").right_aligned());
        canvas.target(Rect { width, ..area }, Target::Key(KeyCode::Left));
        canvas.target(Rect { x: area.right() - width, width, ..area }, Target::Key(KeyCode::Right));
    }
    if has_focus {
        canvas.fill(area, canvas.theme.selected());
    }
}
