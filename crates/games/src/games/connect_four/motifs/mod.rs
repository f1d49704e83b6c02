//! The slow causes in Connect Four: threats that wait, and the cells that make them.
//!
//! Wins by force are found by [`threats`](crate::coach::threats).

mod centre;
mod waiting;

use super::cells::{cells, height, place};
use super::rules::{COLUMNS, Column, ConnectFour, ROWS};
use crate::Spot;
use crate::coach::{AnyCause, SHORT_WIN, found};
use crate::interface::rules::Rules;

/// The causes that hold, with the main one first.
pub(super) fn find(game: &ConnectFour, played: &[Column], best: &[Column]) -> Vec<AnyCause> {
    let lines = [played, best].map(|line| Line::new(game, line));
    let waiting = waiting::decisive(&lines).or_else(|| waiting::made(&lines));
    // No general principle stands in for a forced line.
    let centre = centre::find(&lines).filter(|_| !lines.iter().any(Line::is_short));
    [found(waiting::wasted(&lines)), found(waiting), found(centre)].into_iter().flatten().collect()
}

/// A move and the best play after it.
struct Line {
    /// The position before each move, and the one after the last.
    positions: Vec<ConnectFour>,
    /// The cell that each move fills.
    spots: Vec<Spot>,
}

impl Line {
    fn new(start: &ConnectFour, moves: &[Column]) -> Self {
        let mut line = Self { positions: vec![start.clone()], spots: Vec::new() };
        for &column in moves {
            line.spots.extend(line.last().landing(column));
            line.positions.push(line.last().after(column));
        }
        line
    }

    fn start(&self) -> &ConnectFour {
        &self.positions[0]
    }

    /// Whether it ends the game soon enough for a person to follow.
    fn is_short(&self) -> bool {
        self.is_over() && self.spots.len() <= 2 * SHORT_WIN as usize + 2
    }

    fn is_over(&self) -> bool {
        self.last().moves().next().is_none()
    }

    fn last(&self) -> &ConnectFour {
        &self.positions[self.positions.len() - 1]
    }
}
