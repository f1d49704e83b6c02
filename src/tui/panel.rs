//! A board with a panel beside it, and what all such panels show.

use parlour_app::screen::{Seat, safe};
use parlour_games::{Side, State, clock};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::board;
use super::board::Scene;
use super::canvas::{Canvas, middle, take_rows};
use super::theme::Ink;

const GAP: u16 = 2;
/// The least room for the panel, and the most that it can use.
const SMALLEST: Size = Size::new(30, 18);
const WIDEST: u16 = 64;
const ROOMY: u16 = 36;

/// Draws the board as large as it can be, and returns the room for the panel: at its side, or
/// below it in a tall window.
pub fn beside_board(canvas: &mut Canvas, area: Rect, scene: &Scene) -> Rect {
    // A small window has no rows to spare for a margin.
    let area = area.inner(Margin::new(0, u16::from(area.height > ROOMY)));
    let fit = |width, height| board::fit(scene, Size::new(width, height));
    let beside = fit(area.width - SMALLEST.width - GAP, area.height);
    let above = fit(area.width, area.height.saturating_sub(SMALLEST.height + 1));

    if above.height > beside.height && above.height + SMALLEST.height < area.height {
        let height = above.height + 1 + SMALLEST.height;
        let mut both = middle(area, Size::new(above.width.max(WIDEST), height));
        board::draw(canvas, middle(take_rows(&mut both, above.height), above), scene);
        take_rows(&mut both, 1);
        return both;
    }
    let size = Size::new(beside.width + GAP + WIDEST, beside.height.max(SMALLEST.height));
    let both = middle(area, size);
    board::draw(canvas, middle(Rect { width: beside.width, ..both }, beside), scene);
    let left = (beside.width + GAP).min(both.width);
    // Text keeps a row away from the title, and may reach a row below the board instead.
    let panel = Rect {
        x: both.x + left,
        y: both.y.max(area.y + 1),
        width: both.width - left,
        height: both.height + 1,
    };
    panel.intersection(area)
}

/// A row for each side: its piece, who plays it, its clock, its accuracy and its score.
pub fn players(canvas: &mut Canvas, area: &mut Rect, state: &State, seats: &[Seat; 2]) {
    let theme = canvas.theme;
    let width = state.kind().sides.iter().map(|side| side.name.len()).max().unwrap_or(0);
    for (side, seat) in Side::BOTH.into_iter().zip(seats) {
        let (pointer, weight) =
            if seat.is_to_move { ("▸ ", Style::new().bold()) } else { ("  ", Style::new()) };
        // A side that is named after its mark needs it only once.
        let name = if width > 1 { state.kind().side(side).name } else { "" };
        let line = Line::from(vec![
            Span::styled(pointer, theme.fg(Ink::ACCENT)),
            board::swatch(state, side, theme),
            Span::raw(" "),
            Span::styled(format!("{name:width$}  "), weight),
            Span::styled(safe(&seat.who), theme.fg(Ink::MUTED)),
        ]);
        let row = canvas.line(area, line);
        let clock = seat.clock.map(|time| format!(" {}", clock::show(time))).unwrap_or_default();
        let figures = [seat.accuracy.clone(), seat.score.map(|score| score.to_string())];
        let figures: Vec<_> = figures.iter().flatten().map(|it| format!(" {it:>2}")).collect();
        let figures =
            Span::styled(clock, theme.fg(Ink::ACCENT).patch(weight)) + figures.join(" ").bold();
        canvas.render(row, figures.right_aligned());
    }
}
