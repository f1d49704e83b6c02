//! What a screen hears of the keyboard and the mouse.

use crossterm::event::KeyCode;
use parlour_games::Spot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    Paste(String),
    /// The mouse has moved over something.
    Point(Target),
    Click(Target),
    /// The wheel has turned: 1 down, or -1 up.
    Scroll(isize),
}

/// Something on the screen that the mouse can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The name of a key. A click presses it.
    Key(KeyCode),
    /// A cell of the board.
    Spot(Spot),
    /// An entry of the screen's list.
    Item(usize),
}

/// The rows down and columns to the right that an arrow, or one of `hjkl`, stands for.
pub fn direction(key: KeyCode) -> Option<(isize, isize)> {
    match key {
        KeyCode::Left | KeyCode::Char('h') => Some((0, -1)),
        KeyCode::Down | KeyCode::Char('j') => Some((1, 0)),
        KeyCode::Up | KeyCode::Char('k') => Some((-1, 0)),
        KeyCode::Right | KeyCode::Char('l') => Some((0, 1)),
        _ => None,
    }
}

impl Input {
    /// Where this leads from `place` in an upright list of `length` entries, if it moves at all.
    pub fn moves_in_list(&self, place: usize, length: usize) -> Option<usize> {
        const PAGE: isize = 10;
        let step = match *self {
            Self::Scroll(step) => step,
            Self::Key(KeyCode::Tab) => 1,
            Self::Key(KeyCode::BackTab) => -1,
            Self::Key(KeyCode::PageDown) => PAGE,
            Self::Key(KeyCode::PageUp) => -PAGE,
            Self::Key(KeyCode::End) => isize::MAX,
            Self::Key(KeyCode::Home) => isize::MIN,
            Self::Key(key) => direction(key).map(|(down, _)| down).filter(|&down| down != 0)?,
            _ => return None,
        };
        Some(step_within(place, step, length))
    }
}

/// A step from `place` that stops at the ends of `0..length`.
pub fn step_within(place: usize, step: isize, length: usize) -> usize {
    place.saturating_add_signed(step).min(length.saturating_sub(1))
}
