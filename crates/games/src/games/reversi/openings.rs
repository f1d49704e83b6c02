//! The names of common openings.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use parlour_reversi::{Color, Move, Position};

use super::symmetry::turn;

/// Each opening as it is played from f5.
const OPENINGS: &[(&str, &str)] = &[
    ("f5 f4", "Parallel"),
    ("f5 f6", "Diagonal"),
    ("f5 f6 c4 f4", "Semi-Wing"),
    ("f5 f6 d3 f4", "Wing"),
    ("f5 f6 e6 f4 c3", "Buffalo"),
    ("f5 f6 e6 f4 c3 c4", "Hokuriku Buffalo"),
    ("f5 f6 e6 f4 c3 d7 f3", "Maruoka Buffalo"),
    ("f5 f6 e6 f4 e3", "Cow"),
    ("f5 f6 e6 f4 e3 d6", "Chimney"),
    ("f5 f6 e6 f4 e3 c5 g5", "Bat"),
    ("f5 f6 e6 f4 e3 c5 c4", "Rose-v-Toth"),
    ("f5 f6 e6 f4 e3 c5 c4 e7", "Tanida"),
    ("f5 f6 e6 f4 e3 c5 c4 e7 g4", "Aircraft"),
    ("f5 f6 e6 f4 e3 c5 c4 d3 c3", "Landau"),
    ("f5 f6 e6 f4 g3", "Rocket"),
    ("f5 f6 e6 f4 g4", "Raccoon Dog"),
    ("f5 f6 e6 f4 g5", "Heath"),
    ("f5 f6 e6 f4 g5 d6", "Heath-Chimney"),
    ("f5 f6 e6 f4 g5 e7 e3", "Heath-Bat"),
    ("f5 f6 e6 f4 g5 e7 d7", "Iwasaki"),
    ("f5 f6 e6 f4 g6", "Snake"),
    ("f5 f6 e6 f4 g7", "X-square"),
    ("f5 d6", "Perpendicular"),
    ("f5 d6 c3 g5", "Bent Ganglion"),
    ("f5 d6 c3 d3 c4", "Tiger"),
    ("f5 d6 c3 d3 c4 b3", "Aubrey"),
    ("f5 d6 c3 d3 c4 f4 e3", "Brightwell"),
    ("f5 d6 c3 d3 c4 f4 e6", "Leader's Tiger"),
    ("f5 d6 c3 d3 c4 f4 f6", "Stephenson"),
    ("f5 d6 c3 d3 c4 f4 f6 b4", "Kung"),
    ("f5 d6 c3 d3 c4 f4 f6 g5", "No-Kung"),
    ("f5 d6 c3 d3 c4 f4 f6 f3", "Comp'Oth"),
    ("f5 d6 c3 d3 c4 f4 f6 f3 e3", "Lightning Bolt"),
    ("f5 d6 c3 d3 c4 f4 c5 b3 c2", "Rose-Bill"),
    ("f5 d6 c3 d3 c4 f4 c5 b3 c2 e6", "Tamenori"),
    ("f5 d6 c3 d3 c4 f4 c5 b4 b5 c6 f3 e6 e3", "Ishii"),
    ("f5 d6 c4 g5", "No-Cat"),
    ("f5 d6 c4 g5 c6", "Swallow"),
    ("f5 d6 c4 d3 e6", "Italian"),
    ("f5 d6 c4 d3 c5", "Cat"),
    ("f5 d6 c4 d3 c5 f4 e3 f3 c2 c6", "Sakaguchi"),
    ("f5 d6 c4 d3 c5 f4 e3 f3 c2 b4 b3", "Berner"),
    ("f5 d6 c5 f4 d3", "Horse"),
    ("f5 d6 c5 f4 e3 c6 f3", "Shaman"),
    ("f5 d6 c5 f4 e3 c6 d7", "Bhagat"),
    ("f5 d6 c5 f4 e3 c6 e6", "Inoue"),
    ("f5 d6 c5 f4 e3 c6 e6 f6", "Iago"),
    ("f5 d6 c5 f4 e3 c6 d3 f3", "Ralle"),
    ("f5 d6 c5 f4 e3 c6 d3 f6 e6 d7", "Rose"),
    ("f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 e7", "Greenberg"),
    ("f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4", "Flat"),
    ("f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4", "Rotating Flat"),
    ("f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4", "Rose-Birth"),
];

/// The ways to turn or mirror the board that leave its start as it is.
const ORIENTATIONS: Range<usize> = 0..4;

/// Positions are the keys, so that the order of the moves doesn't matter.
static NAMES: LazyLock<HashMap<Position, &str>> = LazyLock::new(|| {
    let named = |orient| OPENINGS.iter().map(move |&(moves, name)| (end_of(moves, orient), name));
    ORIENTATIONS.flat_map(named).collect()
});

/// The name of the opening that ends in this position.
pub(super) fn name(position: Position) -> Option<&'static str> {
    NAMES.get(&position).copied()
}

/// Whether one position is the other in some orientation.
pub(super) fn are_alike(one: Position, other: Position) -> bool {
    ORIENTATIONS.into_iter().any(|orient| {
        [Color::Black, Color::White].into_iter().all(|color| {
            one.discs(color).map(|at| turn(at, orient).bit()).sum::<u64>() == other.discs(color).0
        })
    })
}

fn end_of(moves: &str, orient: usize) -> Position {
    moves.split(' ').fold(Position::START, |position, at| {
        let at = turn(at.parse().expect("the list holds squares"), orient);
        position.play(Move::Place(at)).expect("the list holds legal moves")
    })
}

#[cfg(test)]
mod tests {
    use parlour_reversi::record::Record;

    use super::*;

    fn name_of(moves: &str) -> Option<&'static str> {
        name(moves.parse::<Record>().unwrap().position())
    }

    #[test]
    fn each_opening_has_its_name_in_every_orientation() {
        for &(moves, wanted) in OPENINGS {
            for orient in ORIENTATIONS {
                assert_eq!(name(end_of(moves, orient)), Some(wanted));
            }
        }
        for tiger in ["f5d6c3d3c4", "e6f4c3c4d3", "c4e3f6e6f5", "d3c5f6f5e6"] {
            assert_eq!(name_of(tiger), Some("Tiger"), "{tiger}");
        }
    }

    #[test]
    fn the_order_of_the_moves_does_not_matter() {
        assert_eq!(name_of("f5d6c4d3c3"), Some("Tiger"));
        assert_eq!(name_of("f5d6c4d3"), None);
    }

    #[test]
    #[ignore = "reads ../shared"]
    fn the_names_agree_with_a_published_list() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/openings/names.txt");
        let list = std::fs::read_to_string(path).unwrap().to_lowercase();
        let mut agreed = 0;
        for (moves, published) in list.lines().filter_map(|line| line.split_once(' ')) {
            if let Some(ours) = name_of(moves) {
                assert!(published.contains(&ours.to_lowercase()), "{ours} is {published}");
                agreed += 1;
            }
        }
        assert_eq!(agreed, OPENINGS.len());
    }
}
