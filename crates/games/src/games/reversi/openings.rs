//! The names of the openings.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use parlour_reversi::book::OPENINGS;
use parlour_reversi::{Move, Position};

use super::symmetry::turn;
use super::{moves_of, position_of};
use crate::Game;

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

/// The latest opening on a game's main line, without the cost of replaying it in full.
pub fn opening_of(game: &Game) -> Option<&'static str> {
    static LONGEST: LazyLock<usize> =
        LazyLock::new(|| OPENINGS.iter().map(|it| it.0.split(' ').count()).max().unwrap_or(0));
    let positions =
        moves_of(game).take(*LONGEST).scan(position_of(game.start())?, |position, mv| {
            *position = match mv {
                Move::Place(square) => position.place(square)?,
                Move::Pass => position.after_forced_pass(),
            };
            Some(*position)
        });
    positions.filter_map(name).last()
}

fn end_of(moves: &str, orient: usize) -> Position {
    moves.split(' ').fold(Position::START, |position, at| {
        let at = turn(at.parse().expect("the list holds squares"), orient);
        position.play(Move::Place(at)).expect("the list holds legal moves")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_of(moves: &str) -> Option<&'static str> {
        crate::Setup::new(super::super::kind()).read_position(moves).unwrap().opening()
    }

    #[test]
    fn each_opening_has_its_name_in_every_orientation() {
        for &(moves, wanted) in OPENINGS {
            assert_eq!(
                opening_of(
                    &Game::of(crate::Setup::new(super::super::kind()))
                        .unwrap()
                        .with_moves(moves)
                        .unwrap()
                ),
                Some(wanted)
            );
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
