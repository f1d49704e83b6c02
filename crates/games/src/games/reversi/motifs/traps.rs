//! Wipe-outs, control of a long diagonal, and the Stoner trap that rests on it.

use parlour_reversi::{Color, Move, Square, Squares};

use super::corners::keeps;
use super::line::{Line, Turn};
use super::measures::{CORNERS, DIAGONALS, EDGES, around, moves, x_squares};
use super::{Contrast, Finding, SOON, WEIGHED, Way};
use crate::games::reversi::themes;

/// One side flips the other's last disk.
pub(super) fn wipe_out(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    it.ways().into_iter().find_map(|(way, color, with, without)| {
        let is_last_blow = |turn: &Turn| turn.after.discs(!color).is_empty();
        let Turn { square, number, .. } = with.turns_of(color, WEIGHED).find(is_last_blow)?;
        let survives = format!("In the line after {best}, {mover} survives.");
        let missed = format!("{played} misses a wipe-out.");
        let words = match (way, number) {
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
        };
        let (theme, shown) = (themes::WIPE_OUT, it.first(way, number));
        let is_new = !without.turns().any(|it| is_last_blow(&it));
        is_new.then_some(Finding { theme, marked: square.bit(), shown, words })
    })
}

/// An X-square that is played with the whole of its diagonal, which the reply doesn't cut.
pub(super) fn diagonal(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let ways = it.ways().into_iter().flat_map(|way| DIAGONALS.map(|diagonal| (way, diagonal)));
    ways.filter(|_| it.looks_worse).find_map(|((way, color, with, without), diagonal)| {
        let holds = |line: &Line, turn: &Turn| {
            let is_whole = |moves| line.after(moves).discs(!color).0 & diagonal == 0;
            is_on_x_square(turn, diagonal) && is_whole(turn.number) && is_whole(turn.number + 1)
        };
        let Turn { square, number, after, .. } =
            with.turns_of(color, 3).find(|it| holds(with, it))?;
        // An X-square that the other line plays as soon is not what tells the two apart.
        let is_new = !without.turns_of(color, usize::MAX).any(|turn| holds(without, &turn))
            && without.takes(color, square.bit(), number + 2).is_none();
        let is_open_anyway = way == Way::Allowed
            && without.after(1).place(square).is_some_and(|it| it.discs(!color).0 & diagonal == 0);
        // A diagonal that is held already is no gain, and one whose corner falls was not safe.
        let was_held = it.before.discs(!color).0 & diagonal == 0;
        let falls = with.takes(!color, diagonal & CORNERS & around(square.bit()), usize::MAX);
        let is_gain = !was_held && falls.is_none_or(|turn| turn.number > WEIGHED);
        let safe = format!(
            "safely: {} is then left with no disk on that long diagonal to reach the corner from",
            !color
        );
        let missed = format!("{played} misses a chance to take over a long diagonal.");
        let words = match way {
            Way::Allowed => [
                format!("{played} lets {other} play the X-square {square} {safe}."),
                format!("In the line after {best}, {other} gets no such move."),
            ],
            Way::Missed if number == 1 => {
                [missed, format!("{mover} can play the X-square {best} {safe}.")]
            }
            Way::Missed => {
                [missed, format!("After {best}, {mover} can play the X-square {square} {safe}.")]
            }
        };
        let (marked, shown) = (after.discs(color).0 & diagonal, it.first(way, number));
        (is_new && is_gain && !is_open_anyway && number < with.len()).then_some(Finding {
            theme: themes::DIAGONAL,
            marked,
            shown,
            words,
        })
    })
}

fn is_on_x_square(turn: &Turn, among: u64) -> bool {
    turn.square.bit() & x_squares(turn.before) & among != 0
}

/// An X-square, and then an attack on the edge beside it that wins a corner at one of its ends.
pub(super) fn stoner(it: &Contrast) -> Option<Finding> {
    let (played, best, mover, other) = it.cast();
    let (way, x, attack, won) = it.ways().into_iter().find_map(|(way, color, with, without)| {
        with.turns_of(color, 4).filter(|turn| is_on_x_square(turn, u64::MAX)).find_map(|x| {
            let mut later = with.turns_of(color, SOON).filter(|turn| turn.number > x.number);
            let (attack, edge) = later.find_map(|it| Some((it, sprung(&it, x.square, color)?)))?;
            let won = with.takes(color, edge & CORNERS & !without.all_of(color), usize::MAX)?;
            Some((way, x.square, attack, won.square))
        })
    })?;
    let (marked, shown) = (x.bit() | attack.square.bit() | won.bit(), it.first(way, attack.number));
    let trap =
        format!("{} wins a corner, since taking it would flip the X-square {x}", attack.square);
    let words = match way {
        Way::Allowed => {
            [format!("{played} allows a Stoner trap: {other}'s attack at {trap}."), keeps(it, won)]
        }
        Way::Missed if x == best => [
            format!("{played} misses a Stoner trap."),
            format!("After {best}, {mover}'s attack at {}.", trap.replace(&format!(" {x}"), "")),
        ],
        Way::Missed => [
            format!("{played} misses a Stoner trap."),
            format!("After {best}, {mover}'s attack at {trap}."),
        ],
    };
    it.looks_worse.then_some(Finding { theme: themes::STONER_TRAP, marked, shown, words })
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
