//! A look at the next few lines, for when one line alone doesn't show the layout.

use parlour_reversi::Square;

use super::words::{self, Kind};
use crate::moves::opens;
use crate::source::lines;
use crate::strings::head;

/// Lines enough that most of them can't start with one of the four opening squares by chance.
const LINES: usize = 6;
const SQUARES: usize = 10;

/// The lines of moves that come next.
#[derive(Default)]
pub struct Ahead {
    /// Their first few squares.
    pub squares: Vec<Square>,
    pub lines: usize,
    /// How many of them start as a game does.
    openings: usize,
}

impl Ahead {
    pub fn new(rest: &str) -> Self {
        let mut ahead = Self::default();
        let (mut after_blank, mut close_set) = (false, false);
        for (line, _) in lines(head(rest, 2048)).take(2 * LINES + 1) {
            let line = words::plain(line.trim());
            if line.is_empty() {
                after_blank = true;
                continue;
            }
            let words = words::of(&line);
            let mut squares = words::squares(&words, &line).take(SQUARES).peekable();
            let is_title =
                squares.peek().is_none() && words.iter().any(|it| it.kind == Kind::Prose);
            let is_other = line.starts_with(['[', '(', '{', '#', '%']);
            if is_title || is_other || after_blank && close_set || ahead.lines == LINES {
                break;
            }
            close_set = !std::mem::take(&mut after_blank);
            if let Some(&first) = squares.peek() {
                ahead.lines += 1;
                ahead.openings += usize::from(opens(first));
                ahead.squares.extend(squares);
            }
        }
        ahead
    }

    /// Whether each line could be a game of its own.
    pub fn is_list(&self) -> bool {
        self.lines == 0 || 2 * self.openings > self.lines
    }

    /// Whether they need a move before them.
    pub fn lacks_a_start(&self) -> bool {
        self.squares.first().is_some_and(|&square| !opens(square))
    }

    /// These squares and then those ahead, as many as it takes to judge them.
    pub fn after(&self, squares: &[Square]) -> Vec<Square> {
        squares.iter().chain(&self.squares).copied().take(SQUARES).collect()
    }
}
