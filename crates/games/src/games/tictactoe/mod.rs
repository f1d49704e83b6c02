//! Tic-tac-toe: mark cells of a 3 by 3 grid, and line up three.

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
mod wording;

use self::rules::TicTacToe;
use crate::interface::bridge;
use crate::{Hue, Kind, Level, Player, SideInfo};

pub(crate) static KIND: Kind = Kind {
    id: "tictactoe",
    name: "Tic-tac-toe",
    aliases: &[],
    summary: "Mark cells of a 3 by 3 grid, and line up three",
    move_help: "Type a cell from 1 to 9, counted in reading order.",
    sides: [
        SideInfo { name: "X", hue: Hue::Red, option: None },
        SideInfo { name: "O", hue: Hue::Blue, option: None },
    ],
    opponent: Player::Computer(Level(3)),
    options: &[],
    colors: &[('X', Hue::Red), ('O', Hue::Blue)],
    offers_rematch: false,
    balanced_start: None,
    ladder: levels::LADDER,
    syllabus: &themes::SYLLABUS,
    open: bridge::open::<TicTacToe>,
};
