//! Two lines from one position, which is what every detector is given.

use parlour_reversi::{Color, Move, Position, Square};

use super::line::Line;
use super::measures::{Measure, room};
use super::tally::{SMALL_GAIN, tally};
use super::what_if::WhatIf;
use super::{ENDGAME, WEIGHED};
use crate::coach::Way;

pub(super) struct Contrast {
    pub before: Position,
    pub mover: Color,
    pub played: Line,
    pub best: Line,
    /// How many moves of both lines are known. A line that ends the game is known for ever.
    pub horizon: usize,
    /// Whether the played line looks worse by [`tally()`]. If it doesn't, a square or a disk that
    /// it gives up may be a fair price for something else, and so is not called its fault.
    pub looks_worse: bool,
    /// Whether it looks at most a little better by that tally, which is too little to pay for a
    /// corner or an edge.
    pub gains_little: bool,
    /// Whether it looks worse and gains no [`room`]. That is what corners are given up for.
    pub is_no_sacrifice: bool,
    pub what_if: WhatIf,
}

impl Contrast {
    pub fn new(before: Position, played: &[Move], best: &[Move]) -> Option<Self> {
        let (played, best) = (Line::new(before, played)?, Line::new(before, best)?);
        let (mover, horizon) = (before.to_move(), played.known().min(best.known()));
        let [looks_worse, gains_little, is_no_sacrifice] = [false; 3];
        let mut it = Self {
            what_if: WhatIf::new(before, [played.square, best.square]),
            before,
            mover,
            played,
            best,
            horizon,
            looks_worse,
            gains_little,
            is_no_sacrifice,
        };
        let weighed = WEIGHED.max(if it.empties() <= ENDGAME { it.empties() } else { 0 });
        let gap = it.mean_gap(tally(it.before), 1, weighed);
        (it.looks_worse, it.gains_little) = (gap > 0.0, gap > -SMALL_GAIN);
        it.is_no_sacrifice = it.looks_worse && it.mean_gap(room, 1, WEIGHED) > -2.0;
        Some(it)
    }

    /// The played square, the best one, the mover and the other side.
    pub fn cast(&self) -> (Square, Square, Color, Color) {
        (self.played.square, self.best.square, self.mover, !self.mover)
    }

    pub fn empties(&self) -> usize {
        self.before.empties().len()
    }

    /// How much better the mover stands by a measure in the best line, after so many moves.
    pub fn gap(&self, measure: impl Measure, moves: usize) -> i32 {
        let lead = |position| measure(position, self.mover) - measure(position, !self.mover);
        lead(self.best.after(moves)) - lead(self.played.after(moves))
    }

    /// The mean of that over a stretch of the lines, or as much of it as is known.
    pub fn mean_gap(&self, measure: impl Measure, first: usize, last: usize) -> f32 {
        let stretch = first.min(self.horizon)..=last.min(self.horizon);
        let gaps: Vec<_> = stretch.map(|moves| self.gap(measure, moves)).collect();
        gaps.iter().sum::<i32>() as f32 / gaps.len() as f32
    }

    /// The two ways in which a trap can matter: the other side springs it in the played line, or
    /// the mover does in the best. Each is who springs it, in which line, and the other line.
    pub fn ways(&self) -> [(Way, Color, &Line, &Line); 2] {
        [
            (Way::Allowed, !self.mover, &self.played, &self.best),
            (Way::Missed, self.mover, &self.best, &self.played),
        ]
    }

    /// The first moves of the line in which a thing is allowed or missed.
    pub fn first(&self, way: Way, moves: usize) -> (Way, Vec<Move>) {
        (way, [&self.played, &self.best][way as usize].first(moves))
    }
}
