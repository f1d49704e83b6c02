//! The course of a game: the first side's lead rises from the middle, and the second's hangs
//! from it. Each side's mistakes are marked on its own edge.

use parlour_app::screen::{Graph, Tone};
use parlour_games::coach::Grade;
use parlour_games::{Side, State};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;
use ratatui::text::Span;

use super::board::Sprite;
use super::canvas::{Canvas, take_rows};
use super::input::Target;
use super::theme::Ink;
use super::{blocks, board};

const LEGEND: &str = "? mistake  × blunder";

/// Room at the left to say whose half is whose.
const KEY_WIDTH: u16 = 4;
/// Short of the frame, which a black bar would run into.
const TALLEST: f32 = 0.92;
/// A ground against which the pieces of every game show.
const CURRENT: Ink = Ink(0x6d8fa8, 67, Color::Cyan);

/// Draws it at the top of `area` if there is room, and takes its rows. A click gives the number of
/// a move.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, graph: &Graph) {
    // An even number, so that the middle lies between two rows.
    let rows = (area.height / 5 * 2).clamp(6, 14);
    if area.height > rows {
        canvas.heading(area, "Lead", LEGEND);
        draw_frame(canvas, take_rows(area, rows), graph);
        take_rows(area, u16::from(area.height > 12));
    }
}

fn draw_frame(canvas: &mut Canvas, frame: Rect, graph: &Graph) {
    let (theme, state, place) = (canvas.theme, &graph.start, graph.current);
    canvas.fill(frame, theme.on(Ink::DUST, Ink::SLATE));
    let area = Rect { x: frame.x + KEY_WIDTH, width: frame.width - KEY_WIDTH - 1, ..frame };
    let plot = area.inner(Margin::new(0, 1));
    for (side, y) in Side::BOTH.into_iter().zip([plot.y, plot.bottom() - 1]) {
        canvas.render(Rect { y, height: 1, ..frame }, board::swatch(state, side, theme));
    }

    let heights = graph.heights();
    let (points, width) = (heights.len(), usize::from(area.width));
    let column = |point: usize| {
        let x = area.x + ((2 * point + 1) * width / (2 * points)) as u16;
        Rect { x, width: 1, ..area }
    };

    // Where a column holds several moves, it stands for the worst.
    let grade = |point: usize| point.checked_sub(1).map(|index| graph.moves[index].1);
    let point_of = |x: usize| {
        let own = (0..points).filter(|&point| usize::from(column(point).x - area.x) == x);
        own.max_by_key(|&point| (point == place, grade(point)))
            .unwrap_or((2 * x + 1) * points / (2 * width))
    };
    let by_column: Vec<_> = (0..width).map(point_of).collect();

    canvas.fill(plot, theme.on(Ink::DUST, board::ground(state)));
    for (strip, &point) in plot.columns().zip(&by_column) {
        if point == place {
            canvas.fill(strip, theme.on(Ink::CHALK, CURRENT));
        }
        draw_bar(canvas, strip, state, TALLEST * heights[point]);
        canvas.target(Rect { y: area.y, height: area.height, ..strip }, Target::Item(point));
    }

    let edge = |side, column: Rect| Rect {
        y: if side == Side::First { area.y } else { area.bottom() - 1 },
        height: 1,
        ..column
    };
    for (side, pointer) in Side::BOTH.into_iter().zip(["▼", "▲"]) {
        canvas.render(edge(side, column(place)), Span::styled(pointer, theme.fg(Ink::CURSOR)));
    }
    for (grade, sign) in [(Grade::Mistake, "?"), (Grade::Blunder, "×")] {
        let sign = Span::styled(sign, blocks::style(Tone::of(grade), theme));
        for (&(side, _), number) in graph.moves.iter().zip(1..).filter(|it| it.0.1 == grade) {
            canvas.render(edge(side, column(number)), &sign);
        }
    }
}

fn draw_bar(canvas: &mut Canvas, strip: Rect, state: &State, height: f32) {
    let side = if height > 0.0 { Side::First } else { Side::Second };
    let (ink, half) = (board::side_ink(state, side), strip.height / 2);
    if height == 0.0 {
        canvas.render(Rect { y: strip.y + half - 1, height: 1, ..strip }, "_");
    } else if canvas.theme.paints() {
        let covers = |_, y: f32| (0.0..=1.0).contains(&(-y / height));
        Sprite::new(strip.as_size(), covers).stamp(canvas, strip, ink);
    } else {
        let rows = (height.abs() * f32::from(half)).ceil() as u16;
        let bar =
            Rect { y: strip.y + half - if height > 0.0 { rows } else { 0 }, height: rows, ..strip };
        let letter = Span::styled(board::initial(state, side).to_string(), canvas.theme.fg(ink));
        bar.rows().for_each(|cell| canvas.render(cell, &letter));
    }
}
