//! Reversi: enclose the other side's disks to flip them, and end with the most.
//!
//! [`Reversi`] is the board that people play on, and the readable statement of the rules. The
//! computer thinks on its fast twin, the bitboards of [`parlour_reversi`].

mod balanced;
mod board;
mod book;
mod drawing;
mod hint;
mod levels;
mod motifs;
mod openings;
pub mod people;
mod reasons;
mod rules;
mod strategy;
mod symmetry;
mod themes;
pub mod tournaments;
mod transcript;
mod wording;

pub use parlour_reversi::Color;

pub use self::board::{InvalidMove, Reversi};
pub use self::openings::opening_of;
pub use self::transcript::{Transcript, moves_of, position_of, side_of, state_of};
use crate::interface::bridge;
use crate::{Hue, Kind, Player, SideInfo};

/// Reversi's entry in the registry.
pub fn kind() -> &'static Kind {
    &KIND
}

pub(crate) static KIND: Kind = Kind {
    id: "reversi",
    name: "Reversi",
    aliases: &["othello"],
    summary: "Enclose the other side's disks to flip them, and end with the most",
    move_help: "Type a row and a column from 0 to 7, such as 2 3, or a square, such as d3.",
    sides: [
        SideInfo { name: "Black", hue: Hue::Black, option: Some("black") },
        SideInfo { name: "White", hue: Hue::White, option: Some("white") },
    ],
    opponent: Player::Human,
    options: &[],
    colors: &[('b', Hue::Black), ('w', Hue::White), ('x', Hue::Green)],
    offers_rematch: true,
    balanced_start: Some(balanced::start),
    ladder: levels::LADDER,
    syllabus: &themes::SYLLABUS,
    open: bridge::open::<Reversi>,
};
