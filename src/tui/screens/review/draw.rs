//! The board, and beside it the players' accuracy, the graph, the verdict and the moves.

use std::sync::atomic::Ordering;

use parlour_games::Side;
use parlour_games::review::{self, Grade, ReviewedMove};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Review, graph};
use crate::tui::board::{Scene, spot_of};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::theme::{Ink, Theme};
use crate::tui::{move_list, panel};

/// The rows that are kept for a verdict, if the list of moves is to have any.
const VERDICT_ROWS: u16 = 9;

pub fn draw(screen: &Review, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let mut scene =
        Scene::of(&screen.shown).moving(screen.motion).with_values(screen.values.ranking());
    if let Some(current) = screen.current().filter(|it| it.grade > Grade::Best) {
        scene = scene.pointing_out(spot_of(&current.before, &current.best.mv));
    }
    let mut area = panel::beside_board(canvas, area, &scene);
    let Some(grades) = &screen.grades else { return draw_progress(screen, canvas, area) };

    let scores = panel::scores(&screen.shown);
    let figures = Side::BOTH.map(|side| {
        let word = if area.width >= 40 { " accurate" } else { "" };
        let accuracy = grades.accuracy(side).map(|it| format!("{it:.0}%{word}"));
        format!("{}  {:>2}", accuracy.unwrap_or_default(), scores[side.index()]).trim_end().into()
    });
    panel::players(canvas, &mut area, &screen.shown, figures);

    take_rows(&mut area, 1);
    canvas.heading(&mut area, "Lead", graph::LEGEND);
    let rows = (area.height / 5 * 2).clamp(6, 14);
    graph::draw(canvas, take_rows(&mut area, rows), grades, screen.place());
    let gap = u16::from(area.height > VERDICT_ROWS + 1);
    take_rows(&mut area, gap);

    let has_list = area.height >= VERDICT_ROWS + 4;
    let verdict = take_rows(&mut area, if has_list { VERDICT_ROWS } else { u16::MAX });
    draw_verdict(screen, grades, canvas, verdict);
    if has_list {
        canvas.heading(&mut area, "Moves", "");
        let mark = |number: usize| grades.moves().get(number - 1).map(|it| mark(it.grade, theme));
        move_list::draw(canvas, area, screen.game.steps(), screen.place(), mark);
    }
}

fn draw_progress(screen: &Review, canvas: &mut Canvas, mut area: Rect) {
    panel::players(canvas, &mut area, &screen.game, panel::scores(&screen.game));
    take_rows(&mut area, 1);
    let (done, all) = (screen.steps_graded.load(Ordering::Relaxed), screen.game.steps().len());
    canvas.line(&mut area, format!("Grading the moves: {done} of {all}").bold());
    let (width, theme) = (usize::from(area.width), canvas.theme);
    let filled = width * done / all.max(1);
    let bar = Span::styled("█".repeat(filled), theme.fg(Ink::ACCENT))
        + Span::styled("·".repeat(width.saturating_sub(filled)), theme.fg(Ink::RULE));
    canvas.line(&mut area, bar);
}

fn draw_verdict(screen: &Review, grades: &review::Review, canvas: &mut Canvas, mut area: Rect) {
    let Some(current) = screen.current() else {
        canvas.heading(&mut area, "The start", "");
        return canvas.paragraph(
            &mut area,
            "Step through the game with ← and →, or go to the next mistake with ↓.",
        );
    };
    let is_turning_point = grades.turning_point().is_some_and(|it| it.number == current.number);
    let title = format!("Move {} of {}", current.number, grades.moves().len());
    let note =
        if is_turning_point { "turning point" } else { screen.shown.opening().unwrap_or_default() };
    canvas.heading(&mut area, &title, note);
    canvas.line(&mut area, grade_line(current, canvas.theme));
    screen.scroller.draw(canvas, area, current.explanation());
}

/// `Black d3: ?? blunder`.
pub fn grade_line(reviewed: &ReviewedMove, theme: Theme) -> Line<'static> {
    let (name, grade) = (reviewed.before.game().side(reviewed.side()).name, reviewed.grade);
    let words = match grade {
        _ if reviewed.is_forced() => "the only move".into(),
        Grade::Best => "the best move".into(),
        _ => format!("{grade} {}", grade.mark()),
    };
    format!("{name} played {}: ", reviewed.played.mv).bold()
        + Span::styled(words, theme.fg(ink(grade)).bold())
}

pub fn ink(grade: Grade) -> Ink {
    match grade {
        Grade::Best => Ink::GOOD,
        Grade::Inaccuracy => Ink::ACCENT,
        Grade::Mistake => Ink::WARNING,
        Grade::Blunder => Ink::BAD,
    }
}

fn mark(grade: Grade, theme: Theme) -> Span<'static> {
    Span::styled(grade.mark(), theme.fg(ink(grade)).bold())
}
