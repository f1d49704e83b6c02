//! What Connect Four says at the console.

use super::KIND;
use super::cells::place;
use super::rules::{COLUMNS, Column, ConnectFour, ROWS};
use crate::interface::move_wording::MoveWording;
use crate::interface::rules::Rules;
use crate::interface::text::join;
use crate::interface::wording::{self, Wording};
use crate::{Passage, Side, Spot, Voice};

impl Wording for ConnectFour {
    fn aim(&self) -> String {
        "Four counters in a line win.".into()
    }

    fn rules(&self) -> String {
        "Red and Yellow take turns to drop a counter into one of 7 columns, where it\n\
         falls to the lowest free of 6 places. The first to have four in a line, across,\n\
         upright or diagonal, wins. A full board with no such line is a draw."
            .into()
    }

    fn board(&self) -> String {
        let cell = |spot| {
            let mark =
                self.at(spot).map_or('.', |side| if side == Side::First { 'R' } else { 'Y' });
            if self.winning_line().contains(&spot) {
                format!("[{mark}]")
            } else {
                format!(" {mark} ")
            }
        };
        let row =
            |row| format!("  |{}|", join((0..COLUMNS).map(|col| cell(Spot { row, col })), ""));
        let (numbers, rows) = (join(1..=COLUMNS, "  "), join((0..ROWS).map(row), "\n"));
        format!("    {numbers}\n{rows}\n  +{}+", "---".repeat(COLUMNS))
    }

    fn describe(&self) -> String {
        let column = |col| {
            let sides = (0..ROWS).rev().filter_map(|row| self.at(Spot { row, col }));
            match join(sides.map(|side| KIND.side(side).name), ", ").as_str() {
                "" => format!("Column {} is empty.", Column(col)),
                counters => format!("Column {}, from the bottom: {counters}.", Column(col)),
            }
        };
        join((0..COLUMNS).map(column), "\n")
    }

    fn prompt(&self, mover: Voice) -> String {
        format!("{} (column 1-7): ", mover.owns("move"))
    }

    fn ending(&self, voices: [Voice; 2]) -> Vec<Passage> {
        let mut passages = vec![Passage::Board(self.board())];
        if let [first, .., last] = self.winning_line() {
            let (from, to) = (place(*first), place(*last));
            passages.push(Passage::Words(format!(
                "The winning line is {from} to {to} (row 1 is the bottom)."
            )));
        }
        passages.push(wording::result(self.status(), voices));
        passages
    }
}

impl MoveWording for ConnectFour {
    fn name(column: Column) -> String {
        format!("column {column}")
    }

    fn announce(&self, column: Column, mover: Voice) -> String {
        format!("{} a counter in column {column}", mover.does("drop"))
    }
}
