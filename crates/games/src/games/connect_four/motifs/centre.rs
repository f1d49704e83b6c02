//! The lines of four that pass through a cell, which are most in the centre.

use super::{COLUMNS, ConnectFour, Line, ROWS, cells};
use crate::coach::{Cast, Cause, Theme, Way};
use crate::games::connect_four::themes;
use crate::interface::rules::Rules;
use crate::interface::text::plural;
use crate::{Move, Side, Spot};

/// With more counters on the board than this, threats count for more than room.
const EARLY: usize = 14;

/// The cells of the played move and of the best, and the open fours through each.
#[derive(Debug)]
pub(super) struct Centre([Spot; 2], [usize; 2]);

/// A move at the side, where the best is just the one that a count of open fours would choose.
pub(super) fn find(lines: &[Line; 2]) -> Option<Centre> {
    let (game, spots) = (lines[0].start(), lines.each_ref().map(|line| line.spots[0]));
    let [poor, rich] = spots.map(|spot| open_through(game, spot));
    let mut rivals = game.moves().filter_map(|column| game.landing(column));
    let is_richest = rivals.all(|spot| spot == spots[1] || open_through(game, spot) < rich);
    let [played, best] = spots.map(|spot| spot.col.abs_diff(COLUMNS / 2));
    let holds = game.played().len() <= EARLY && played >= 2 && best <= 1 && 3 * poor <= 2 * rich;
    (holds && is_richest).then_some(Centre(spots, [poor, rich]))
}

/// The 69 lines of four cells.
fn fours() -> impl Iterator<Item = [Spot; 4]> {
    let from = |first: Spot| {
        let fours = [(0, 1), (1, 0), (1, 1), (-1, 1)].map(|(down, right)| {
            [0, 1, 2, 3].map(|steps| Spot {
                row: first.row.wrapping_add_signed(down * steps),
                col: first.col.wrapping_add_signed(right * steps),
            })
        });
        fours.into_iter().filter(|[.., last]| last.row < ROWS && last.col < COLUMNS)
    };
    cells().flat_map(from)
}

/// How many fours through a cell either side can still make.
fn open_through(game: &ConnectFour, spot: Spot) -> usize {
    let is_open =
        |four: &[Spot; 4]| Side::BOTH.into_iter().any(|side| is_open_to(game, four, side));
    fours().filter(|four| four.contains(&spot) && is_open(four)).count()
}

fn is_open_to(game: &ConnectFour, four: &[Spot; 4], side: Side) -> bool {
    four.iter().all(|&spot| game.at(spot) != Some(!side))
}

impl Cause for Centre {
    fn theme(&self) -> Theme {
        themes::CENTRE
    }

    fn spots(&self) -> Vec<Spot> {
        self.0.into()
    }

    fn shown(&self, lines: [&[Move]; 2]) -> (Way, Vec<Move>) {
        Way::Allowed.first(lines, 1)
    }

    fn words(&self, Cast { played, best, .. }: &Cast) -> [String; 2] {
        let [poor, rich] = self.1;
        [
            format!(
                "{played} is out at the side, where a counter builds or blocks only {} of four.",
                plural(poor, "line")
            ),
            format!("{best} takes the best cell on offer, which is in {}.", plural(rich, "line")),
        ]
    }
}
