//! Connect Four: drop counters into columns, and line up four.

mod cells;
mod drawing;
mod hint;
mod levels;
mod motifs;
mod reasons;
mod rules;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;
mod themes;
mod wording;

use self::rules::ConnectFour;
use crate::interface::bridge;
use crate::{Hue, Kind, Level, Player, SideInfo};

pub(crate) static KIND: Kind = Kind {
    id: "connect4",
    name: "Connect Four",
    aliases: &[],
    summary: "Drop counters into columns, and line up four",
    move_help: "Type a column from 1 to 7.",
    sides: [
        SideInfo { name: "Red", hue: Hue::Red, option: None },
        SideInfo { name: "Yellow", hue: Hue::Yellow, option: None },
    ],
    opponent: Player::Computer(Level(3)),
    options: &[],
    colors: &[('R', Hue::Red), ('Y', Hue::Yellow)],
    offers_rematch: false,
    balanced_start: None,
    ladder: levels::LADDER,
    syllabus: &themes::SYLLABUS,
    open: bridge::open::<ConnectFour>,
};
