//! Who wins a game of Nim, and how, by Bouton's theorem.
//!
//! With at most K pins a move, any move can be answered so that the two take K + 1 together, so a
//! row counts only for its remainder: its value. A position is lost when the values' exclusive or,
//! the nim-sum, is 0. When the last pin loses, that is reversed once no value is above 1.

use super::{Nim, Take};

/// What decides a position, gathered in one pass over its rows.
pub(super) struct Theory<'a> {
    game: &'a Nim,
    pub(super) nim_sum: u64,
    /// How many rows have a value above 1.
    long_rows: usize,
}

impl Nim {
    /// The number of pins that can be left out of a row without changing who wins.
    pub(super) fn cycle(&self) -> Option<u64> {
        self.max_take()?.checked_add(1)
    }

    /// The cycle, if any row is long enough for it to matter.
    pub(super) fn cycle_in_use(&self) -> Option<u64> {
        self.cycle().filter(|&cycle| self.rows().iter().any(|&pins| pins >= cycle))
    }

    /// What a row of this many pins counts for.
    pub(super) fn value(&self, pins: u64) -> u64 {
        self.cycle().map_or(pins, |cycle| pins % cycle)
    }

    pub(super) fn theory(&self) -> Theory<'_> {
        let values = || self.rows().iter().map(|&pins| self.value(pins));
        let nim_sum = values().fold(0, |sum, value| sum ^ value);
        Theory { game: self, nim_sum, long_rows: values().filter(|&value| value > 1).count() }
    }
}

impl Theory<'_> {
    /// Whether the last pin loses and no value is above 1, so that the usual rule is reversed.
    pub(super) fn is_reversed(&self) -> bool {
        self.game.misere() && self.long_rows == 0
    }

    /// The winning move in this row, if it has one. No row has two.
    pub(super) fn winning_move(&self, row: usize) -> Option<Take> {
        let value = self.game.value(self.game.rows()[row]);
        let others_are_short = self.long_rows == usize::from(value > 1);
        let wanted = self.nim_sum ^ value ^ u64::from(self.game.misere() && others_are_short);
        let pins = match value.checked_sub(wanted) {
            Some(pins) => pins,
            // A value can also rise, by taking enough pins to go round the cycle.
            None => self.game.cycle().filter(|&cycle| wanted < cycle)? - (wanted - value),
        };
        (1..=self.game.most(row)).contains(&pins).then_some(Take { row, pins })
    }
}
