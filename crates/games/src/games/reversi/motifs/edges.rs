//! Wedges, unbalanced edges, and edges that are lost for good.

use parlour_reversi::{Color, Position, Square, Squares};

use super::corners::{costs_a_corner, keeps, within_reach};
use super::line::{Line, Turn};
use super::measures::{CORNERS, EDGES, RIM, around, size};
use super::{Contrast, Finding, SOON, WEIGHED, Way};
use crate::games::reversi::themes;

/// A disk played between two of the other colour on an edge, which leads to a corner of that edge.
/// It comes within so many moves.
pub(super) fn wedge(it: &Contrast, within: usize) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let (way, wedge, won) = it.ways().into_iter().find_map(|(way, color, with, without)| {
        wedges(with, color, within).find_map(|(turn, edge)| {
            let corners = edge & CORNERS & !without.all_of(color);
            let won = with.takes(color, corners & turn.after.empties().0, within + 4)?;
            let is_new = wedges(without, color, usize::MAX).all(|it| it.0.square != turn.square);
            is_new.then_some((way, turn.square, won))
        })
    })?;
    let corner = won.square;
    let plan = format!("wedge at {wedge}, and go on to take the corner {corner}");
    let missed = format!("{played} misses a wedge that wins a corner.");
    let words = match way {
        Way::Allowed => [
            format!("{played} lets {other} {plan}."),
            format!("In the line after {best}, {other} gets neither."),
        ],
        Way::Missed if wedge == best => {
            [missed, format!("{best} is that wedge, and {mover} goes on to take {corner}.")]
        }
        Way::Missed => [missed, format!("With {best}, {mover} can {plan}.")],
    };
    let (marked, shown) = (wedge.bit() | corner.bit(), it.first(way, won.number));
    costs_a_corner(it).then_some(Finding { theme: themes::WEDGE, marked, shown, words })
}

/// A side's wedges among the first `moves`, each with its edge.
fn wedges(line: &Line, color: Color, moves: usize) -> impl Iterator<Item = (Turn, u64)> {
    line.turns_of(color, moves).filter_map(move |turn| {
        let (_, edge) = EDGES.into_iter().find(|(_, edge)| edge & turn.square.bit() != 0)?;
        let flanks = around(turn.square.bit()) & edge & turn.after.discs(!color).0;
        (size(flanks) == 2).then_some((turn, edge))
    })
}

/// A row of five on an edge, which the other side attacks to win a corner.
pub(super) fn unbalanced(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let ways = it.ways().into_iter().flat_map(|way| EDGES.map(|edge| (way, edge)));
    ways.filter(|_| it.looks_worse).find_map(|((way, color, with, without), (name, edge))| {
        let (attack, five) = with.turns_of(color, SOON).find_map(|turn| {
            let five = row_of_five(turn.before, !color, edge)?;
            // The attack is at the end with the gap of two: on its X-square, or in the gap.
            let targets = around(edge & CORNERS & !around(five)) & (!RIM | edge) & !CORNERS;
            (turn.square.bit() & targets != 0).then_some((turn, five))
        })?;
        // An edge that only the line makes so is not on the board that the player sees.
        row_of_five(it.before, !color, edge).or(row_of_five(with.after(1), !color, edge))?;
        // Many rows of five are attacked in vain.
        let far = edge & CORNERS & around(five) & !within_reach(without, color);
        let won = with.takes(color, far, usize::MAX).filter(|it| it.number > attack.number && it.before.flips(it.square).0 & five != 0)?;
        let (attack, corner) = (attack.square, won.square);
        let words = match way {
            Way::Allowed => [
                format!("After {played}, {other} attacks {mover}'s unbalanced {name} edge with {attack}, and wins the corner {corner}."),
                keeps(it, corner),
            ],
            Way::Missed => [
                format!("{played} misses an attack on {other}'s unbalanced {name} edge."),
                match attack == best {
                    true => format!("{best} is that attack, and wins the corner {corner}."),
                    false => format!("With {best}, {mover} attacks at {attack}, and wins the corner {corner}."),
                },
            ],
        };
        let (marked, shown) = (five | attack.bit() | corner.bit(), it.first(way, won.number.min(WEIGHED)));
        Some(Finding { theme: themes::UNBALANCED_EDGE, marked, shown, words })
    })
}

/// A side's disks on an edge, if they are five in a row that start next to a corner, and the edge
/// holds nothing else.
fn row_of_five(position: Position, color: Color, edge: u64) -> Option<u64> {
    let own = position.discs(color).0 & edge;
    let is_row = |gap: Square| own == edge & !CORNERS & !gap.bit();
    let mut gaps = Squares(around(CORNERS) & edge & !CORNERS);
    (position.discs(!color).0 & edge == 0 && gaps.any(is_row)).then_some(own)
}

/// An edge that one of the two moves is on, and that fills up in the other side's favour.
pub(super) fn lost(it: &Contrast) -> Option<Finding> {
    /// The fewest disks that are worth the name of an edge.
    const DISKS: i32 = 3;
    let (played, best, mover, _) = it.cast();
    let fought = EDGES.into_iter().filter(|(_, edge)| edge & (played.bit() | best.bit()) != 0);
    let filled = fought.filter_map(|(name, edge)| {
        let full = |line: &Line| {
            let turn = line.turns().find(|turn| turn.after.empties().0 & edge == 0)?;
            Some((turn.number, size(turn.after.discs(mover).0 & edge)))
        };
        Some((name, edge, full(&it.played)?, full(&it.best)?))
    });
    let (name, marked, (moves, own), (sooner, better)) = filled.max_by_key(|it| it.3.1 - it.2.1)?;
    // An edge that is traded for another is no loss.
    let net =
        it.gap(|position: Position, color: Color| size(position.discs(color).0 & RIM), it.horizon);
    let holds = it.gains_little && net.min(better - own) >= DISKS && moves.min(sooner) <= SOON;
    holds.then(|| Finding {
        theme: themes::STABLE_DISKS,
        marked,
        shown: if moves <= SOON { it.first(Way::Allowed, moves) } else { it.first(Way::Missed, sooner) },
        words: [
            format!("{played} loses the fight for the {name} edge: once it is full, {mover} has {own} of its 8 disks."),
            format!("With {best}, {mover} gets {better} of them for good."),
        ],
    })
}
