//! Wipe-outs, control of a long diagonal, and the Stoner trap that rests on it.

use parlour_reversi::{Color, Move, Square, Squares};

use super::corners::keeps;
use super::line::{Line, Turn};
use super::measures::{CORNERS, DIAGONALS, EDGES, around, moves, spots, x_squares};
use super::{Contrast, SOON, WEIGHED, Way};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;

/// The turn on which one side flips the other's last disk.
#[derive(Debug)]
pub(super) struct WipeOut(Way, Turn);

pub(super) fn wipe_out(it: &Contrast) -> Option<WipeOut> {
    it.ways().into_iter().find_map(|(way, color, with, without)| {
        let is_last_blow = |turn: &Turn| turn.after.discs(!color).is_empty();
        let turn = with.turns_of(color, WEIGHED).find(is_last_blow)?;
        (!without.turns().any(|it| is_last_blow(&it))).then_some(WipeOut(way, turn))
    })
}

impl Cause for WipeOut {
    fn theme(&self) -> Theme {
        themes::WIPE_OUT
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.1.square.bit())
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let Turn { square, number, .. } = self.1;
        let survives = format!("In the line after {best}, {mover} survives.");
        let missed = format!("{played} misses a wipe-out.");
        match (self.0, number) {
            (Way::Allowed, 2) => {
                [format!("{played} lets {other} flip every disk with {square}."), survives]
            }
            (Way::Allowed, _) => [
                format!("{played} leads to a wipe-out: {other} flips the last disk with {square}."),
                survives,
            ],
            (Way::Missed, 1) => [missed, format!("{best} flips every one of {other}'s disks.")],
            (Way::Missed, _) => {
                [missed, format!("After {best}, {mover} flips {other}'s last disk with {square}.")]
            }
        }
    }

    fn reach(&self) -> [usize; 2] {
        self.0.reach(self.1.number)
    }
}

/// An X-square that is played with the whole of its diagonal, which the reply doesn't cut.
#[derive(Debug)]
pub(super) struct Diagonal {
    way: Way,
    name: &'static str,
    disks: u64,
    x_square: Turn,
}

pub(super) fn diagonal(it: &Contrast) -> Option<Diagonal> {
    let found = it.ways().into_iter().find_map(|(way, color, with, without)| {
        DIAGONALS.into_iter().find_map(|(name, diagonal)| {
            let holds = |line: &Line, turn: &Turn| {
                let is_whole = |moves| line.after(moves).discs(!color).0 & diagonal == 0;
                is_on_x_square(turn, diagonal) && is_whole(turn.number) && is_whole(turn.number + 1)
            };
            let x_square = with.turns_of(color, 4).find(|turn| holds(with, turn))?;
            // An X-square that the other line plays as soon is not what tells the two apart.
            let is_new = !without.turns_of(color, usize::MAX).any(|turn| holds(without, &turn))
                && without.takes(color, x_square.square.bit(), x_square.number + 2).is_none();
            let disks = x_square.after.discs(color).0 & diagonal;
            (is_new && x_square.number < with.len()).then_some(Diagonal {
                way,
                name,
                disks,
                x_square,
            })
        })
    });
    found.filter(|_| it.looks_worse)
}

fn is_on_x_square(turn: &Turn, among: u64) -> bool {
    turn.square.bit() & x_squares(turn.before) & among != 0
}

impl Cause for Diagonal {
    fn theme(&self) -> Theme {
        themes::DIAGONAL
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.disks)
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let (name, square) = (self.name, self.x_square.square);
        let plan = format!("the X-square {square} with control of the {name} diagonal");
        match self.way {
            Way::Allowed => [
                format!("{played} lets {other} play {plan}."),
                format!("In the line after {best}, {other} gets no such move."),
            ],
            Way::Missed => [
                format!("{played} misses a chance to use a long diagonal."),
                match self.x_square.number {
                    1 => {
                        format!("{best} is an X-square, but {mover} controls the {name} diagonal.")
                    }
                    _ => format!("With {best}, {mover} gets {plan}."),
                },
            ],
        }
    }

    fn reach(&self) -> [usize; 2] {
        self.way.reach(self.x_square.number + 1)
    }

    fn is_only_a_means(&self) -> bool {
        true
    }
}

#[derive(Debug)]
pub(super) struct Stoner {
    way: Way,
    x_square: Turn,
    attack: Square,
    /// The corner that the trap wins, at either end of the edge.
    corner: Turn,
}

pub(super) fn stoner(it: &Contrast) -> Option<Stoner> {
    let found = it.ways().into_iter().find_map(|(way, color, with, without)| {
        with.turns_of(color, 4).filter(|turn| is_on_x_square(turn, u64::MAX)).find_map(|x| {
            let mut later = with.turns_of(color, SOON).filter(|turn| turn.number > x.number);
            let (attack, edge) = later.find_map(|it| Some((it, sprung(&it, x.square, color)?)))?;
            let corner = with.takes(color, edge & CORNERS & !without.all_of(color), usize::MAX)?;
            Some(Stoner { way, x_square: x, attack: attack.square, corner })
        })
    });
    found.filter(|_| it.looks_worse)
}

/// The edge on which a turn threatens the far corner, if taking its disk would flip the X-square
/// and so open the near corner.
fn sprung(attack: &Turn, x_square: Square, color: Color) -> Option<u64> {
    let (beside, position) = (around(x_square.bit()), attack.after);
    let mut edges = EDGES.into_iter().map(|(_, edge)| edge);
    let edge = edges.find(|edge| edge & beside != 0 && edge & attack.square.bit() != 0)?;
    let (near, far) = (edge & CORNERS & beside, edge & CORNERS & !beside);
    let is_poisoned = |&defence: &Square| {
        let opens = position.play(Move::Place(defence)).is_ok_and(|it| it.moves().0 & near != 0);
        position.flips(defence).contains(x_square) && opens
    };
    let defences = Squares(position.moves().0 & edge);
    let defences: Vec<_> =
        defences.filter(|&it| position.flips(it).contains(attack.square)).collect();
    let threatens = moves(position, color) & !attack.before.moves().0 & far != 0;
    (threatens && !defences.is_empty() && defences.iter().all(is_poisoned)).then_some(edge)
}

impl Cause for Stoner {
    fn theme(&self) -> Theme {
        themes::STONER_TRAP
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.x_square.square.bit() | self.attack.bit() | self.corner.square.bit())
    }

    fn words(&self, cast @ Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let (x, attack, corner) = (self.x_square.square, self.attack, self.corner.square);
        let trap = |side| {
            format!(
                "{side} plays {x}, attacks the edge with {attack}, and wins the corner {corner}, \
                 since taking {attack} would flip {x}"
            )
        };
        match self.way {
            Way::Allowed => {
                [format!("{played} allows a Stoner trap: {}.", trap(other)), keeps(corner, cast)]
            }
            Way::Missed => [
                format!("{played} misses a Stoner trap."),
                match self.x_square.number {
                    1 => format!(
                        "{best} sets it: {mover} attacks the edge with {attack}, and wins the \
                         corner {corner}, since taking {attack} would flip the X-square."
                    ),
                    _ => format!("With {best}, {}.", trap(mover)),
                },
            ],
        }
    }

    fn reach(&self) -> [usize; 2] {
        self.way.reach(self.corner.number)
    }
}
