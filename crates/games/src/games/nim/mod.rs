//! Nim: take pins from one row at a time, and take the last.

mod drawing;
mod hint;
mod levels;
mod reasons;
mod rules;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;
mod themes;
mod theory;
mod wording;

use self::rules::{Nim, Take};
use crate::interface::bridge;
use crate::{GameOption, Hue, Kind, Level, Player, SideInfo};

pub(crate) static KIND: Kind = Kind {
    id: "nim",
    name: "Nim",
    aliases: &[],
    summary: "Take pins from one row at a time, and take the last",
    move_help: "Type a row and a number of pins, such as 0 2.",
    sides: [
        SideInfo { name: "Player 1", hue: Hue::Blue, option: None },
        SideInfo { name: "Player 2", hue: Hue::Red, option: None },
    ],
    opponent: Player::Computer(Level::RANDOM),
    options: &[ROWS, MISERE, MAX_TAKE],
    colors: &[('|', Hue::Green)],
    offers_rematch: false,
    balanced_start: None,
    ladder: levels::LADDER,
    syllabus: &themes::SYLLABUS,
    open: bridge::open::<Nim>,
};

const ROWS: GameOption = GameOption {
    name: "rows",
    label: "Rows",
    help: "The pins in each row, in place of random rows",
    value_name: Some("3,4,5"),
    changes_rules: false,
    fixes_the_result: |_| true,
};

const MISERE: GameOption = GameOption {
    name: "misere",
    label: "Last pin loses",
    help: "Who takes the last pin loses",
    value_name: None,
    changes_rules: true,
    fixes_the_result: |_| false,
};

const MAX_TAKE: GameOption = GameOption {
    name: "max-take",
    label: "Most pins a move",
    help: "Allow at most K pins a move",
    value_name: Some("K"),
    changes_rules: true,
    // With only one pin a move, no move is better than another.
    fixes_the_result: |most| most.parse() == Ok(1),
};
