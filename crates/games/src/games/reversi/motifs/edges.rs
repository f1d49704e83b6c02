//! Wedges and unbalanced edges.

use parlour_reversi::{Color, Position, Square, Squares};

use super::corners::costs_a_corner;
use super::course::{Course, Moment, Turn};
use super::measures::{CORNERS, EDGES, RIM, around, size, spots};
use super::{Contrast, SOON, WEIGHED, Way};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;

/// A disk played between two of the other colour on an edge, which leads to a corner of that edge.
#[derive(Debug)]
pub(super) struct Wedge {
    way: Way,
    wedge: Square,
    corner: Turn,
}

pub(super) fn wedge(it: &Contrast) -> Option<Wedge> {
    let found = it.ways().into_iter().find_map(|(way, color, with, without)| {
        wedges(with, color, SOON).find_map(|(turn, edge)| {
            let corners = edge & CORNERS & !without.all_of(color);
            let corner = with.takes(color, corners & turn.after.empties().0, WEIGHED)?;
            let is_new = wedges(without, color, usize::MAX).all(|it| it.0.square != turn.square);
            is_new.then_some(Wedge { way, wedge: turn.square, corner })
        })
    });
    found.filter(|_| costs_a_corner(it))
}

/// A side's wedges among the first `moves`, each with its edge.
fn wedges(line: &Course, color: Color, moves: usize) -> impl Iterator<Item = (Turn, u64)> {
    line.turns_of(color, moves).filter_map(move |turn| {
        let (_, edge) = EDGES.into_iter().find(|(_, edge)| edge & turn.square.bit() != 0)?;
        let flanks = around(turn.square.bit()) & edge & turn.after.discs(!color).0;
        (size(flanks) == 2).then_some((turn, edge))
    })
}

impl Cause for Wedge {
    fn theme(&self) -> Theme {
        themes::WEDGE
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.wedge.bit() | self.corner.square.bit())
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let (wedge, corner) = (self.wedge, self.corner.square);
        let plan = format!("wedge at {wedge} and go on to take the corner {corner}");
        match self.way {
            Way::Allowed => [
                format!("{played} lets {other} {plan}."),
                format!(
                    "In the line after {best}, {other} gets neither that wedge nor that corner."
                ),
            ],
            Way::Missed => [
                format!("{played} misses a wedge that wins a corner."),
                format!("With {best}, {mover} can {plan}."),
            ],
        }
    }

    fn reach(&self) -> [usize; 2] {
        self.way.reach(self.corner.number)
    }
}

/// A row of five that the mover makes on an edge, and that the other side attacks.
#[derive(Debug)]
pub(super) struct Unbalanced {
    edge: &'static str,
    five: u64,
    made: Moment,
    attack: Turn,
}

pub(super) fn unbalanced(it: &Contrast) -> Option<Unbalanced> {
    let found = EDGES.into_iter().find_map(|(name, edge)| {
        let five = |line: &Course, moves| row_of_five(line.after(moves), it.mover, edge);
        let (made, five_disks) =
            [1, 3].into_iter().find_map(|at| Some((at, five(&it.played, at)?)))?;
        // The attack is at the end with the gap of two: on its X-square, or in the gap.
        let open_corner = edge & CORNERS & !around(five_disks);
        let targets = around(open_corner) & (!RIM | edge) & !CORNERS;
        let attack = it.played.takes(!it.mover, targets, WEIGHED).filter(|it| it.number > made)?;
        let is_avoided = (0..=it.best.len()).all(|moves| five(&it.best, moves).is_none());
        let stands = five(&it.played, attack.number - 1) == Some(five_disks);
        let made = it.played.moment(made);
        (stands && is_avoided).then_some(Unbalanced { edge: name, five: five_disks, made, attack })
    });
    found.filter(|_| it.is_no_sacrifice)
}

/// A side's disks on an edge, if they are five in a row that start next to a corner, and the edge
/// holds nothing else.
fn row_of_five(position: Position, color: Color, edge: u64) -> Option<u64> {
    let own = position.discs(color).0 & edge;
    let is_row = |gap: Square| own == edge & !CORNERS & !gap.bit();
    let mut gaps = Squares(around(CORNERS) & edge & !CORNERS);
    (position.discs(!color).0 & edge == 0 && gaps.any(is_row)).then_some(own)
}

impl Cause for Unbalanced {
    fn theme(&self) -> Theme {
        themes::UNBALANCED_EDGE
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.five | self.attack.square.bit())
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let (edge, when, attack) = (self.edge, self.made.words(), self.attack.square);
        [
            format!(
                "{played} gives {mover} an unbalanced {edge} edge {when}, which {other} attacks \
                 with {attack}."
            ),
            format!("In the line after {best}, {mover} never has that row of five."),
        ]
    }

    fn reach(&self) -> [usize; 2] {
        [self.attack.number, 0]
    }

    fn is_only_a_means(&self) -> bool {
        true
    }
}
