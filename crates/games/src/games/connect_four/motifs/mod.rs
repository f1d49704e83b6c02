//! The slow causes in Connect Four: threats that wait, and the cells that make them.
//!
//! Wins by force are found by [`threats`](crate::coach::threats).

mod centre;
mod waiting;

use super::KIND;
use super::cells::{cells, height, place};
use super::rules::{COLUMNS, Column, ConnectFour, ROWS};
use crate::coach::{AnyCause, found};
use crate::interface::rules::Rules;
use crate::{Side, Spot};

/// A threat that is made within this many moves is more of a cause than where a counter lands.
const SOON: usize = 8;

/// The causes that hold, with the main one first.
pub(super) fn find(game: &ConnectFour, played: &[Column], best: &[Column]) -> Vec<AnyCause> {
    let lines = [played, best].map(|line| Line::new(game, line));
    let wasted = found(waiting::wasted(&lines));
    let centre = found(centre::find(&lines));
    let decisive = waiting::decisive(&lines).or_else(|| waiting::made(&lines));
    let is_soon = decisive.as_ref().is_some_and(|threat| threat.made_after <= SOON);
    let decisive = found(decisive);
    let causes = if is_soon { [wasted, decisive, centre] } else { [wasted, centre, decisive] };
    causes.into_iter().flatten().collect()
}

/// A threat that the other side has in the played line alone, or the mover in the best alone.
pub(super) fn difference(played: &ConnectFour, best: &ConnectFour, mover: Side) -> Option<String> {
    let only = |with: &ConnectFour, without: &ConnectFour, side| {
        cells().find(|&spot| with.is_threat(spot, side) && !without.is_threat(spot, side))
    };
    let [own, other] = [mover, !mover].map(|side| KIND.side(side).name);
    let theirs = only(played, best, !mover).map(|spot| {
        format!("{other} has a threat in {}, which the best line doesn't have then", place(spot))
    });
    theirs.or_else(|| {
        let spot = only(best, played, mover)?;
        Some(format!("{own} lacks the threat in {} that the best line makes", place(spot)))
    })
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

    fn is_over(&self) -> bool {
        self.last().moves().next().is_none()
    }

    fn last(&self) -> &ConnectFour {
        &self.positions[self.positions.len() - 1]
    }
}
