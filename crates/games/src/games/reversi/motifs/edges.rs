//! Wedges, unbalanced edges, and edges that are lost for good.

use parlour_reversi::{Color, Position, Square, Squares};

use super::corners::costs_a_corner;
use super::line::{Line, Moment, Turn};
use super::measures::{CORNERS, EDGES, RIM, around, size, spots};
use super::{Contrast, SOON, WEIGHED, Way};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;
use crate::interface::text::plural;

/// A disk played between two of the other colour on an edge, which leads to a corner of that edge.
#[derive(Debug)]
pub(super) struct Wedge {
    way: Way,
    wedge: Turn,
    corner: Turn,
}

pub(super) fn wedge(it: &Contrast) -> Option<Wedge> {
    let found = it.ways().into_iter().find_map(|(way, color, with, without)| {
        wedges(with, color, SOON).find_map(|(turn, edge)| {
            let corners = edge & CORNERS & !without.all_of(color);
            let corner = with.takes(color, corners & turn.after.empties().0, WEIGHED)?;
            let is_new = wedges(without, color, usize::MAX).all(|it| it.0.square != turn.square);
            is_new.then_some(Wedge { way, wedge: turn, corner })
        })
    });
    found.filter(|_| costs_a_corner(it))
}

/// A side's wedges among the first `moves`, each with its edge.
fn wedges(line: &Line, color: Color, moves: usize) -> impl Iterator<Item = (Turn, u64)> {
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
        spots(self.wedge.square.bit() | self.corner.square.bit())
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let (wedge, corner) = (self.wedge.square, self.corner.square);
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
                match self.wedge.number {
                    1 => format!("{best} is that wedge, and {mover} goes on to take {corner}."),
                    _ => format!("With {best}, {mover} can {plan}."),
                },
            ],
        }
    }

    fn reach(&self) -> [usize; 2] {
        self.way.reach(self.corner.number)
    }
}

/// A row of five that the mover makes on an edge, and that the other side attacks to win a corner.
#[derive(Debug)]
pub(super) struct Unbalanced {
    edge: &'static str,
    five: u64,
    made: Moment,
    attack: Turn,
    corner: Turn,
}

pub(super) fn unbalanced(it: &Contrast) -> Option<Unbalanced> {
    let found = EDGES.into_iter().find_map(|(name, edge)| {
        let five = |line: &Line, moves| row_of_five(line.after(moves), it.mover, edge);
        let (made, five_disks) =
            [1, 3].into_iter().find_map(|at| Some((at, five(&it.played, at)?)))?;
        // The attack is at the end with the gap of two: on its X-square, or in the gap.
        let open_corner = edge & CORNERS & !around(five_disks);
        let targets = around(open_corner) & (!RIM | edge) & !CORNERS;
        let attack = it.played.takes(!it.mover, targets, SOON).filter(|it| it.number > made)?;
        let is_avoided = (0..=it.best.len()).all(|moves| five(&it.best, moves).is_none());
        let stands = five(&it.played, attack.number - 1) == Some(five_disks);
        let made = it.played.moment(made);
        // Many rows of five are attacked in vain.
        let won = it.played.all_of(!it.mover) & !it.best.all_of(!it.mover);
        let corner = it.played.takes(!it.mover, won & edge & CORNERS, usize::MAX)?;
        (stands && is_avoided && corner.number > attack.number).then_some(Unbalanced {
            edge: name,
            five: five_disks,
            made,
            attack,
            corner,
        })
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
        spots(self.five | self.attack.square.bit() | self.corner.square.bit())
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let (edge, when, attack) = (self.edge, self.made.words(), self.attack.square);
        let corner = self.corner.square;
        [
            format!(
                "{played} gives {mover} an unbalanced {edge} edge {when}, which {other} attacks \
                 with {attack} to win the corner {corner}."
            ),
            format!("In the line after {best}, {mover} never has that row of five."),
        ]
    }

    fn reach(&self) -> [usize; 2] {
        [self.corner.number, 0]
    }
}

/// An edge that one of the two moves is on, and that fills up in the other side's favour.
#[derive(Debug)]
pub(super) struct Lost {
    name: &'static str,
    edge: u64,
    /// After how many moves it is full, and the mover's disks on it then, in each line.
    full: [(usize, i32); 2],
}

pub(super) fn lost(it: &Contrast) -> Option<Lost> {
    /// The fewest disks that are worth the name of an edge.
    const DISKS: i32 = 3;
    let scene = it.played.square.bit() | it.best.square.bit();
    let fought = EDGES.into_iter().filter(|(_, edge)| edge & scene != 0);
    let filled = fought.filter_map(|(name, edge)| {
        let full = |line: &Line| {
            let turn = line.turns().find(|turn| turn.after.empties().0 & edge == 0)?;
            Some((turn.number, size(turn.after.discs(it.mover).0 & edge)))
        };
        Some(Lost { name, edge, full: [full(&it.played)?, full(&it.best)?] })
    });
    let loss = |it: &Lost| it.full[1].1 - it.full[0].1;
    let lost = filled.max_by_key(loss).filter(|lost| loss(lost) >= DISKS)?;
    // An edge that is traded for another is no loss.
    let net =
        it.gap(|position: Position, color: Color| size(position.discs(color).0 & RIM), it.horizon);
    let is_soon = lost.full[0].0.min(lost.full[1].0) <= WEIGHED;
    (it.gains_little && net >= DISKS && is_soon).then_some(lost)
}

impl Cause for Lost {
    fn theme(&self) -> Theme {
        themes::STABLE_DISKS
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.edge)
    }

    fn words(&self, Cast { mover, played, best, .. }: &Cast) -> [String; 2] {
        let (name, [(_, own), (_, better)]) = (self.name, self.full);
        [
            format!(
                "{played} loses the fight for the {name} edge: when it is full, {mover} has {} \
                 there.",
                plural(own, "stable disk")
            ),
            format!("With {best}, {mover} gets {better} of the 8."),
        ]
    }

    fn reach(&self) -> [usize; 2] {
        self.full.map(|(moves, _)| moves)
    }
}
