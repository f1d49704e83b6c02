//! Corners that are given, missed or taken too soon, and the squares next to them.

use parlour_reversi::{Color, Position, Square};

use super::line::{Line, Turn};
use super::measures::{self, CORNERS, RIM, around, corner_beside, size, spots, x_squares};
use super::tally::{SMALL_GAIN, tally};
use super::{Contrast, ENDGAME, SOON, WEIGHED};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;

/// With at least this many empty squares, there is time to attack a disk beside a corner.
const EARLY: usize = 30;

#[derive(Debug)]
pub(super) enum Corner {
    /// The other side takes it on this turn of the played line, and nowhere in the best.
    Given(Turn),
    /// The mover takes it on this turn of the best line, and nowhere in the played one.
    Missed(Turn),
    /// The played move takes it, where the best line leaves it until this turn.
    TooSoon(Turn),
    /// The played move is beside an empty corner, which the other side may go on to take.
    Beside { square: Square, corner: Square, taken: Option<Turn> },
}

pub(super) fn given(it: &Contrast, moves: usize) -> Option<Corner> {
    taken_from_mover(it, CORNERS, moves).filter(|_| costs_a_corner(it)).map(Corner::Given)
}

/// A sacrifice that leaves the mover a corner down, with little to show for it.
pub(super) fn given_for_too_little(it: &Contrast) -> Option<Corner> {
    let holds = it.gains_little && it.empties() > ENDGAME && corner_gap(it, it.horizon) > 0;
    taken_from_mover(it, CORNERS, WEIGHED).filter(|_| holds).map(Corner::Given)
}

pub(super) fn missed(it: &Contrast, moves: usize) -> Option<Corner> {
    let turn = won_in_one_line(it.mover, [&it.best, &it.played], CORNERS, moves)?;
    // A move that takes one corner can't be said to pass up another.
    let is_choice = turn.number == 1 && it.played.square.bit() & CORNERS != 0;
    (costs_a_corner(it) && !is_choice).then_some(Corner::Missed(turn))
}

pub(super) fn too_soon(it: &Contrast) -> Option<Corner> {
    let later = it.best.takes(it.mover, it.played.square.bit() & CORNERS, usize::MAX)?;
    // Until both lines have the corner, the one that has it first would look better for that alone.
    let pays = it.mean_gap(tally(it.before), later.number, later.number + SOON) > SMALL_GAIN;
    (pays && it.best.square.bit() & CORNERS == 0).then_some(Corner::TooSoon(later))
}

pub(super) fn beside_a_lost_corner(it: &Contrast) -> Option<Corner> {
    let (square, corner) = beside(it)?;
    let taken =
        taken_from_mover(it, corner.bit(), if is_on_edge(square) { SOON } else { WEIGHED })?;
    costs_a_corner(it).then_some(Corner::Beside { square, corner, taken: Some(taken) })
}

pub(super) fn early_x_square(it: &Contrast) -> Option<Corner> {
    let (square, corner) = beside(it)?;
    let holds = !is_on_edge(square) && it.empties() >= EARLY && is_shunned(it);
    holds.then_some(Corner::Beside { square, corner, taken: None })
}

/// A C-square with no disk of its own colour next to it on the edge.
pub(super) fn lone_c_square(it: &Contrast) -> Option<Corner> {
    let (square, corner) = beside(it)?;
    let next = around(square.bit()) & RIM & !around(corner.bit());
    let is_alone = is_on_edge(square) && it.played.after(1).discs(it.mover).0 & next == 0;
    let holds = is_alone && it.empties() > ENDGAME && is_shunned(it);
    holds.then_some(Corner::Beside { square, corner, taken: None })
}

/// Whether the played square is bad in itself. It isn't if the best line soon plays it too.
fn is_shunned(it: &Contrast) -> bool {
    it.is_no_sacrifice && it.best.takes(it.mover, it.played.square.bit(), SOON).is_none()
}

/// The played square and the empty corner next to it, unless the best move is as near to one.
fn beside(it: &Contrast) -> Option<(Square, Square)> {
    let (square, best) = (it.played.square, it.best.square);
    let is_as_near = match is_on_edge(square) {
        true => corner_beside(it.before, best).is_some(),
        false => x_squares(it.before) & best.bit() != 0,
    };
    corner_beside(it.before, square).filter(|_| !is_as_near).map(|corner| (square, corner))
}

fn is_on_edge(square: Square) -> bool {
    square.bit() & RIM != 0
}

/// The other side's turn on one of `corners` in the played line, if it never takes it in the best.
fn taken_from_mover(it: &Contrast, corners: u64, moves: usize) -> Option<Turn> {
    won_in_one_line(!it.mover, [&it.played, &it.best], corners, moves)
}

/// A side's turn on one of `corners` in one line, if the other line never gives it that corner, nor
/// as soon another in its place. That would only be a choice between two corners.
fn won_in_one_line(
    color: Color,
    [with, without]: [&Line; 2],
    corners: u64,
    moves: usize,
) -> Option<Turn> {
    let turn = with.takes(color, corners & !within_reach(without, color), moves)?;
    // A corner that both lines give is still in its place, if this one gives it only much later.
    let is_instead = |other: Turn| {
        let corner = other.square.bit() & CORNERS;
        let same = with.takes(color, corner, usize::MAX);
        corner & !within_reach(with, color) != 0
            || same.is_some_and(|same| same.number > other.number + SOON)
    };
    (!without.turns_of(color, turn.number).any(is_instead)).then_some(turn)
}

/// The corners that a side takes in a line, or is likely to take after the line breaks off.
pub(super) fn within_reach(line: &Line, color: Color) -> u64 {
    let last = line.after(usize::MAX);
    let offered = around(line.all_of(!color) & x_squares(last));
    CORNERS & (line.all_of(color) | measures::moves(last, color) | offered)
}

/// One corner for another is no loss, and nor is one that is paid for in some other way.
pub(super) fn costs_a_corner(it: &Contrast) -> bool {
    let (soon, in_the_end) = (corner_gap(it, SOON.min(it.horizon)), corner_gap(it, it.horizon));
    it.is_no_sacrifice && (in_the_end > 0 || in_the_end == 0 && soon > 0 && it.empties() > 2 * SOON)
}

fn corner_gap(it: &Contrast, moves: usize) -> i32 {
    it.gap(|position: Position, color: Color| size(position.discs(color).0 & CORNERS), moves)
}

/// How the best move keeps a corner from the other side.
pub(super) fn keeps(corner: Square, Cast { other, best, .. }: &Cast) -> String {
    match corner.to_string() == *best {
        true => format!("{best} takes that corner first."),
        false => format!("In the line after {best}, {other} doesn't get {corner}."),
    }
}

impl Cause for Corner {
    fn theme(&self) -> Theme {
        match self {
            Self::Given(_) => themes::CORNER_GIVEN,
            Self::Missed(_) => themes::CORNER_MISSED,
            Self::TooSoon(_) => themes::CORNER_TOO_SOON,
            Self::Beside { square, .. } if is_on_edge(*square) => themes::C_SQUARE,
            Self::Beside { .. } => themes::X_SQUARE,
        }
    }

    fn spots(&self) -> Vec<Spot> {
        spots(match self {
            Self::Given(turn) | Self::Missed(turn) | Self::TooSoon(turn) => turn.square.bit(),
            Self::Beside { square, corner, .. } => square.bit() | corner.bit(),
        })
    }

    fn words(&self, cast @ Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        match *self {
            Self::Given(Turn { square, number: 2, .. }) => [
                format!("{played} lets {other} take the corner {square} at once."),
                keeps(square, cast),
            ],
            Self::Given(Turn { square, .. }) => [
                format!("{played} leads to {other} taking the corner {square}."),
                keeps(square, cast),
            ],
            Self::Missed(Turn { number: 1, .. }) => [
                format!("{played} passes up a corner, which {mover} then doesn't get."),
                format!("{best} takes it while it is there."),
            ],
            Self::Missed(Turn { square, .. }) => [
                format!("{played} misses a way to win a corner."),
                format!("{best} leads to {mover} taking {square}."),
            ],
            Self::TooSoon(_) => [
                format!("{played} takes the corner too soon, when it would have kept."),
                format!("{best} comes first, and {mover} still gets {played} later."),
            ],
            Self::Beside { square, corner, taken } => {
                let kind = if is_on_edge(square) { "a C-square" } else { "an X-square" };
                let place = format!("{played} is {kind}, next to the empty corner {corner}");
                match taken {
                    Some(_) => {
                        [format!("{place}, which {other} goes on to take."), keeps(corner, cast)]
                    }
                    None if is_on_edge(square) => [
                        format!("{place}, and has no disk of its colour beside it on the edge."),
                        format!("{best} keeps away from the empty corners."),
                    ],
                    None => [
                        format!("{place}, with much of the game still to play."),
                        format!("{best} keeps off such squares."),
                    ],
                }
            }
        }
    }

    fn reach(&self) -> [usize; 2] {
        match self {
            Self::Given(turn) | Self::Beside { taken: Some(turn), .. } => [turn.number, 0],
            Self::Missed(turn) | Self::TooSoon(turn) => [0, turn.number],
            Self::Beside { .. } => [0; 2],
        }
    }

    fn wants_an_effect(&self) -> bool {
        matches!(self, Self::TooSoon(_))
    }
}
