//! The blocks of a view that are words, as styled lines.

use parlour_app::screen::{Block, Tone, safe};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::theme::{Ink, Theme};
use crate::output::table;

pub fn text(blocks: &[Block], width: u16, theme: Theme) -> Text<'static> {
    let mut lines = Vec::new();
    for block in blocks {
        match block {
            Block::Heading(title, note) => {
                lines.extend((!lines.is_empty()).then(Line::default));
                lines.push(heading(title, note, width, theme));
            }
            Block::Text(Tone::Result, text) => {
                lines.push(
                    Span::styled(format!(" {} ", safe(text)), style(Tone::Result, theme)).into(),
                );
            }
            Block::Text(tone, text) => {
                lines
                    .extend(text.lines().map(|line| Line::styled(safe(line), style(*tone, theme))));
            }
            Block::Plot(plot) => lines.extend(plot.text().lines().map(|it| Line::raw(safe(it)))),
            Block::Table(rows) => {
                let styles =
                    [Style::new().bold()].into_iter().chain(std::iter::repeat(Style::new()));
                lines
                    .extend(table(rows).into_iter().zip(styles).map(|it| Line::styled(it.0, it.1)));
            }
            _ => {}
        }
    }
    lines.into()
}

/// A rule with a title at its left and, if it fits, a note at its right.
pub fn heading(title: &str, note: &str, width: u16, theme: Theme) -> Line<'static> {
    let title = Span::styled(format!("{} ", safe(title)), Style::reset().bold());
    let note = Span::styled(format!(" {}", safe(note)), theme.fg(Ink::ACCENT));
    let room = usize::from(width).saturating_sub(title.width());
    let note = Some(note).filter(|note| (2..room).contains(&note.width())).unwrap_or_default();
    title + Span::styled("─".repeat(room - note.width()), theme.fg(Ink::RULE)) + note
}

pub fn style(tone: Tone, theme: Theme) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Quiet => theme.fg(Ink::MUTED),
        Tone::Strong => Style::new().bold(),
        Tone::Good => theme.fg(Ink::GOOD).bold(),
        Tone::Notable => theme.fg(Ink::ACCENT).bold(),
        Tone::Doubtful => theme.fg(Ink::WARNING).bold(),
        Tone::Bad => theme.fg(Ink::BAD).bold(),
        Tone::Result => theme.chip(Ink::COAL, Ink::GOLD).bold(),
    }
}
