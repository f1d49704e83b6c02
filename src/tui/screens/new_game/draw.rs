//! The form, beside the board that it would start from.

use crossterm::event::KeyCode;
use parlour_games::{Player, Playthrough, Setup};
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::NewGame;
use super::field::{Field, Value};
use crate::output::safe;
use crate::tui::board::Scene;
use crate::tui::canvas::{Canvas, middle, take_rows};
use crate::tui::input::Target;
use crate::tui::panel::beside_board;
use crate::tui::theme::Ink;

const FORM: Size = Size::new(44, 18);

pub fn draw(screen: &NewGame, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    // While the form is wrong, the usual start keeps the board's place.
    let usual = Playthrough::new(Setup::new(screen.game), [Player::Human; 2], screen.seed);
    let Ok(game) = screen.result.as_ref().or(usual.as_ref()) else { return };
    let room = beside_board(canvas, area, &Scene::of(game));
    let mut form = middle(Rect { width: room.width.min(FORM.width), ..room }, FORM);

    canvas.heading(&mut form, "New game", screen.game.name);
    let label_width = screen.fields.iter().map(|field| field.label.len()).max().unwrap_or(0) as u16;
    let gap = u16::from(screen.fields.len() <= 4);
    take_rows(&mut form, 1);
    for (index, field) in screen.fields.iter().enumerate() {
        let has_focus = index == screen.focus;
        let row =
            canvas.line(&mut form, if has_focus { field.label.bold() } else { field.label.into() });
        canvas.target(row, Target::Item(index));
        let left = (label_width + 1).min(row.width);
        draw_value(
            canvas,
            Rect { x: row.x + left, width: row.width - left, ..row },
            field,
            has_focus,
        );
        take_rows(&mut form, gap);
    }
    take_rows(&mut form, 1 - gap);
    let button = Span::styled("  Start (Enter)  ", theme.chip(Ink::CHALK, Ink::BAR).bold());
    let width = button.width() as u16;
    let row = canvas.line(&mut form, button);
    canvas.target(Rect { width, ..row }, Target::Key(KeyCode::Enter));
    take_rows(&mut form, 1);
    let help = format!("{}.", screen.fields[screen.focus].help);
    canvas.paragraph(&mut form, Line::styled(help, theme.fg(Ink::MUTED)));
}

fn draw_value(canvas: &mut Canvas, area: Rect, field: &Field, has_focus: bool) {
    let muted = canvas.theme.fg(Ink::MUTED);
    let line = match &field.value {
        Value::Player(player) => Line::raw(name(*player)).centered(),
        Value::Switch(on) => Line::raw(if *on { "yes" } else { "no" }).centered(),
        Value::Text(text) if text.is_empty() && !has_focus => {
            Line::styled(field.placeholder, muted).centered()
        }
        Value::Text(text) => {
            // Its end is shown, since that is where typing goes.
            let text = safe(&text.replace('\n', " "));
            let hidden = text.chars().count().saturating_sub(area.width.saturating_sub(2).into());
            let shown: String = text.chars().skip(hidden).collect();
            let (before, caret) =
                (if hidden > 0 { "…" } else { " " }, if has_focus { "▏" } else { "" });
            Line::raw(format!("{before}{shown}{caret}"))
        }
    };
    canvas.render(area, line);
    if has_focus {
        if !matches!(field.value, Value::Text(_)) {
            let width = area.width / 2;
            canvas.render(area, Line::raw(" ◂"));
            canvas.render(area, Line::raw("▸ ").right_aligned());
            canvas.target(Rect { width, ..area }, Target::Key(KeyCode::Left));
            canvas.target(
                Rect { x: area.right() - width, width, ..area },
                Target::Key(KeyCode::Right),
            );
        }
        canvas.fill(area, canvas.theme.selected());
    }
}

fn name(player: Player) -> String {
    match player {
        Player::Human => "a person".into(),
        Player::Computer(level) => format!("level {level}"),
    }
}
