//! What a window of 80 by 24 still shows of a game that has a menu.
//!
//! The board, the menu and the prompt fill it but for one row. So after any answer, the board may
//! have to be drawn again: in full if the answer fits that row, and otherwise small, so that the
//! answer stays in sight above it.

const WIDTH: usize = 80;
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
}

pub enum Redraw {
    Full,
    Small,
}

impl Window {
    pub fn note_board(&mut self, row: usize) {
        (self.board_at, self.has_menu) = (row, false);
    }

    pub fn note_prompt(&mut self, row: usize) {
        self.answer_at = row + 1;
    }

    /// How to draw the board at `row`, if a prompt and any `menu` still to come would push it out.
    pub fn redraw(&self, row: usize, menu: &str) -> Option<Redraw> {
        let to_come = 1 + if self.has_menu { 0 } else { rows(menu) };
        let size = if row <= self.answer_at + 1 { Redraw::Full } else { Redraw::Small };
        (row + to_come - self.board_at > HEIGHT).then_some(size)
    }
}
