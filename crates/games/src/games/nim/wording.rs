//! What Nim says at the console.

use super::{Nim, Take};
use crate::interface::move_wording::MoveWording;
use crate::interface::reading::numbers;
use crate::interface::rules::Rules;
use crate::interface::text::{join, plural, sentence};
use crate::interface::wording::{self, Wording};
use crate::{MoveError, Passage, Reply, Voice};

impl Wording for Nim {
    fn aim(&self) -> String {
        let fate = if self.misere() { "loses" } else { "wins" };
        let limit =
            self.max_take().map(|most| format!(" Take at most {} a move.", plural(most, "pin")));
        format!("Whoever takes the last pin {fate}.{}", limit.unwrap_or_default())
    }

    fn rules(&self) -> String {
        format!(
            "Two players take turns. A move takes one or more pins, all from one row.\n{}",
            self.aim()
        )
    }

    fn board(&self) -> String {
        let line = |(row, &pins): (usize, &u64)| {
            format!("{row:>6}: {}", "|".repeat(pins as usize)).trim_end().to_owned()
        };
        join(self.rows().iter().enumerate().map(line), "\n")
    }

    fn describe(&self) -> String {
        let line = |(row, &pins): (usize, &u64)| match pins {
            0 => format!("Row {row} is empty."),
            _ => format!("Row {row} has {}.", plural(pins, "pin")),
        };
        join(self.rows().iter().enumerate().map(line), "\n")
    }

    fn prompt(&self, mover: Voice) -> String {
        format!("{} (row and number of pins): ", mover.owns("move"))
    }

    fn ending(&self, voices: [Voice; 2]) -> Vec<Passage> {
        vec![wording::result(self.status(), voices)]
    }
}

impl MoveWording for Nim {
    fn name(take: Take) -> String {
        format!("{} from row {}", plural(take.pins, "pin"), take.row)
    }

    fn announce(&self, take: Take, mover: Voice) -> String {
        format!("{} {}", mover.does("take"), Self::name(take))
    }

    /// Unlike a recorded move, a typed one has its pins brought into range.
    fn respond(&self, earlier: &[String], line: &str) -> Reply<Take> {
        let refuse = |wanted| Reply::Refuse(sentence(MoveError::unreadable(line, wanted)));
        let typed = numbers(&format!("{} {line}", earlier.join(" "))).unwrap_or_default();
        let (row, pins) = match typed[..] {
            [row, pins] => (row, Some(pins)),
            [row] if earlier.is_empty() => (row, None),
            _ if earlier.is_empty() => return refuse("a row and a number of pins, such as 0 2"),
            _ => return refuse("a number of pins"),
        };
        match (self.playable_row(row), pins) {
            (Err(error), _) => Reply::Refuse(sentence(error)),
            (Ok(row), None) => Reply::Ask(format!("How many pins from row {row}? ")),
            (Ok(row), Some(pins)) => {
                Reply::Play(Take { row, pins: pins.clamp(1, self.most(row).into()) as u64 })
            }
        }
    }
}
