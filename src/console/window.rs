//! What a window of 80 by 24 still shows of a game that has a menu.
//!
//! The board, its caption, the menu and the prompt fill it. So after any answer, the board may have
//! to be drawn again. Only on a terminal where that would push the answer out of sight is it drawn
//! in fewer rows.

use std::io::{self, IsTerminal};

pub const WIDTH: usize = 80;
const HEIGHT: usize = 24;

/// How many rows a text takes.
pub fn rows(text: &str) -> usize {
    text.lines().map(|line| textwrap::core::display_width(line).div_ceil(WIDTH).max(1)).sum()
}

/// Where things were last written, as counts of the rows before them.
#[derive(Default)]
pub struct Window {
    board_at: usize,
    /// The row after the last prompt.
    answer_at: usize,
    /// Whether the menu has followed the board, and needn't come again.
    pub has_menu: bool,
    /// Whether an answer has taken the caption's row.
    pub is_uncaptioned: bool,
}

pub enum Redraw {
    Full,
    /// The answer takes the caption's row.
    Uncaptioned,
    /// Without the lines between its rows.
    Small,
}

impl Window {
    pub fn note_board(&mut self, row: usize) {
        (self.board_at, self.has_menu, self.is_uncaptioned) = (row, false, false);
    }

    pub fn note_prompt(&mut self, row: usize) {
        self.answer_at = row + 1;
    }

    /// Whether a terminal has no room for the board's caption, with a prompt at `row`.
    pub fn hides_caption(&self, row: usize) -> bool {
        self.is_uncaptioned || terminal_height().is_some_and(|it| row + 1 - self.board_at >= it)
    }

    /// How to draw a `board` at `row`, if a prompt and any `menu` still to come would push it out.
    pub fn redraw(&self, row: usize, board: &str, menu: &str) -> Option<Redraw> {
        let to_come = 1 + if self.has_menu { 0 } else { rows(menu) };
        if row + to_come - self.board_at <= HEIGHT {
            return None;
        }
        let needed = row.saturating_sub(self.answer_at) + rows(board) + rows(menu) + 1;
        Some(match terminal_height() {
            Some(height) if height < needed => Redraw::Small,
            Some(height) if height == needed => Redraw::Uncaptioned,
            _ => Redraw::Full,
        })
    }
}

fn terminal_height() -> Option<usize> {
    let (_, rows) = io::stdout().is_terminal().then(crossterm::terminal::size)?.ok()?;
    (rows > 0).then_some(rows.into())
}

/// A board without the lines between its rows.
pub fn small(board: &str) -> String {
    board.lines().filter(|line| !line.contains("+-")).collect::<Vec<_>>().join("\n")
}
