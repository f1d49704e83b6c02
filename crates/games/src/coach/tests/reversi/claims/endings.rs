//! What is said of the last moves.

use super::super::board::{Line, at};
use super::super::case::Case;
use crate::coach::tests::{Claim, number};

pub const ENDINGS: &[Claim<Case>] = &[
    (
        "swindle",
        "{P} allows a swindle: {O} plays {}, {M} can't answer at {}, and {O} gets both. In the line after {B}, {O} doesn't.",
        |it, said| it.allowed().swindle(said[0], said[1]),
    ),
    (
        "swindle",
        "{P} misses a swindle, which wins both of a region's last two squares. With {B}, {M} goes on to play {}, {O} can't answer at {}, and {M} gets both.",
        |it, said| it.missed().swindle(said[0], said[1]),
    ),
    (
        "swindle",
        "{P} misses a swindle, which wins both of a region's last two squares. After {B}, {O} can't answer at {}, and {M} gets both squares.",
        |it, said| it.missed().swindle(&it.best_name(), said[0]),
    ),
    (
        "parity",
        "{P} opens the {} region of {}, and {O} gets the last move there. {}",
        |it, said| it.loses_parity(said, true),
    ),
    (
        "parity",
        "{P} is the wrong way into the {} region of {}: {O} gets the last move there. {}",
        |it, said| it.loses_parity(said, true),
    ),
    ("parity", "{P} leaves {O} the last move in the {} region of {}. {}", |it, said| {
        it.loses_parity(said, false)
    }),
    (
        "counting",
        "{P} is a right move in the wrong order. With {B} first and then {P}, {M} {} {}.",
        |it, said| {
            let ([played, best], lost) = (it.squares(), it.lost_disks());
            let own = |line: &Line| {
                [line.flips(0), line.flips(if line.moves[2].is_some() { 2 } else { 0 })].concat()
            };
            let count = lost.iter().filter(|disk| match said[0] {
                "keeps" => it.played.flips(1).contains(disk),
                _ => own(&it.best).contains(disk) && !own(&it.played).contains(disk),
            });
            [it.played.moves[2], it.best.moves[2]] == [Some(best), Some(played)]
                && count.count() == number(said[1])
        },
    ),
    (
        "counting",
        "{P} flips {}, and {O}'s {} flips back {}. {B} flips {}, and {O} then {}.",
        |it, said| {
            let counts =
                [&it.played, &it.best].map(|line| [0, 1].map(|index| line.flips(index).len()));
            let back = said[4].strip_prefix("flips back ").map_or(0, number);
            counts == [[number(said[0]), number(said[2])], [number(said[3]), back]]
                && !it.lost_disks().is_empty()
        },
    ),
    (
        "stable-disks",
        "{P} lets {O} flip {} for good, with {}. In the line after {B}, they end as {M}'s.",
        |it, said| {
            let square = if said[1] == "its answer" { it.squares()[1] } else { at(said[1]) };
            it.settles(&it.played, it.played.when(it.other(), square), said[0])
        },
    ),
    (
        "stable-disks",
        "{P} misses a way to win {} for good. {B} flips them, and {O} never gets them back.",
        |it, said| it.settles(&it.best, Some(0), said[0]),
    ),
    (
        "stable-disks",
        "{P} misses a way to win {} for good. After {B}, {M} flips them with {}.",
        |it, said| it.settles(&it.best, it.best.when(it.mover(), at(said[1])), said[0]),
    ),
];
