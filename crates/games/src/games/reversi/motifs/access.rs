//! What a move does to the next one: its flips, and the squares that it opens or leaves.
//!
//! These are the means by which moves and frontier are lost, so none stands without its effect.

use parlour_reversi::{Color, Position, Square, Squares};

use super::line::{Line, Turn};
use super::measures::{
    CORNERS, LEFT, RIGHT, RIM, TOP, around, free_moves, joined, moves, quiet_moves, size, spots,
};
use super::{Contrast, SOON};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;
use crate::interface::text::{list, plural};

/// With no more empty squares than this, it matters little which disks touch them.
pub(super) const CROWDED: usize = 16;
/// With more empty squares than this, there are too many moves for a spare one to matter.
const OPEN: usize = 44;
/// The fewest frontier disks in a straight line that make a wall.
const WALL: i32 = 4;

#[derive(Debug)]
pub(super) enum Means {
    /// The other side takes the best move's square, and the best line plays this move later.
    Tempo {
        taken: Turn,
        later: Turn,
        is_free: bool,
    },
    /// The reply is on the best move's square.
    KeySquare(Square),
    /// The reply is illegal after the best move. It may have been legal before.
    Reply {
        square: Square,
        was_open: bool,
    },
    /// The reply flips no frontier disk, where the reply to the best move flips some.
    QuietReply {
        square: Square,
        otherwise: Square,
        flips: i32,
    },
    /// The frontier disks that the move flips, and how many empty squares each move's flips touch.
    Loud {
        flipped: u64,
        touched: [i32; 2],
    },
    Wall(u64),
}

pub(super) fn tempo(it: &Contrast) -> Option<Means> {
    let taken = it.played.takes(!it.mover, it.best.square.bit(), 4)?;
    let later = it.best.takes(it.mover, it.played.square.bit(), SOON + 1)?;
    let is_free = free_moves(it.before, it.mover) & it.played.square.bit() != 0;
    (it.looks_worse && it.empties() <= OPEN).then_some(Means::Tempo { taken, later, is_free })
}

pub(super) fn key_square(it: &Contrast) -> Option<Means> {
    let square = it.played.reply()?.square;
    // If each move is answered on the other's square, the squares are shared either way.
    let is_swap = it.best.reply().is_some_and(|reply| reply.square == it.played.square);
    (it.looks_worse && square == it.best.square && !is_swap).then_some(Means::KeySquare(square))
}

pub(super) fn reply(it: &Contrast) -> Option<Means> {
    let is_denied = |with: &Line, without: &Line| {
        let reply = with.reply().filter(|reply| reply.square != without.square)?;
        let reached = without.after(1).moves().0 | without.squares_of(!it.mover, 6);
        (reached & reply.square.bit() == 0).then_some(reply)
    };
    let reply = is_denied(&it.played, &it.best).filter(|_| it.empties() > SOON)?;
    let was_open = moves(it.before, !it.mover) & reply.square.bit() != 0;
    // Most moves open some square, so this one must be a better find than the best move's reply.
    let loudness = |reply: Turn| size(outer_flips(&reply));
    let is_better = it.best.reply().is_none_or(|other| loudness(reply) <= loudness(other))
        && (loudness(reply) <= 1 || is_denied(&it.best, &it.played).is_none());
    (it.looks_worse && is_better).then_some(Means::Reply { square: reply.square, was_open })
}

pub(super) fn quiet_reply(it: &Contrast) -> Option<Means> {
    let (reply, other) = (it.played.reply()?, it.best.reply()?);
    let flips = size(outer_flips(&other));
    // A reply that is as quiet after the best move is not one that the played move allows.
    let anyway = quiet_moves(it.best.after(1), !it.mover) | it.best.square.bit();
    let is_allowed = outer_flips(&reply) == 0 && anyway & reply.square.bit() == 0;
    (it.looks_worse && it.empties() > CROWDED && is_allowed && flips > 0)
        .then_some(Means::QuietReply { square: reply.square, otherwise: other.square, flips })
}

pub(super) fn loud(it: &Contrast) -> Option<Means> {
    let turns = [it.played.turns().next()?, it.best.turns().next()?];
    let [flipped, quiet] = turns.each_ref().map(outer_flips);
    let touched = turns.map(|turn| size(around(outer_flips(&turn)) & turn.after.empties().0));
    let is_louder = size(flipped) > size(quiet) && size(quiet) <= 1 && touched[0] >= touched[1] + 2;
    // A corner is taken for its own sake, and one outer disk makes little noise among few squares.
    let matters = it.best.square.bit() & CORNERS == 0 && touched[0] >= 3;
    // A move that flips only along an edge is good or bad for what becomes of that edge.
    let is_inland = flipped & !RIM != 0;
    (it.looks_worse && it.empties() > CROWDED && is_louder && matters && is_inland)
        .then_some(Means::Loud { flipped, touched })
}

pub(super) fn wall(it: &Contrast) -> Option<Means> {
    let broken =
        |line: &Line| wall_through(it.before, !it.mover, outer_flips(&line.turns().next()?));
    let wall = broken(&it.played).filter(|_| broken(&it.best).is_none())?;
    (it.looks_worse && it.empties() > CROWDED).then_some(Means::Wall(wall))
}

/// The disks that a turn flips, and that still touch an empty square.
fn outer_flips(turn: &Turn) -> u64 {
    turn.before.flips(turn.square).0 & around(turn.after.empties().0)
}

/// A side's disks in a straight line that all have an empty square on the same side, if one of
/// `disks` is among them.
fn wall_through(position: Position, color: Color, disks: u64) -> Option<u64> {
    let (own, empty) = (position.discs(color).0, position.empties().0);
    Squares(disks).find_map(|disk| {
        let (row, column) = (TOP << (8 * disk.row()), LEFT << disk.col());
        let (left, right) = ((empty & !RIGHT) << 1, (empty & !LEFT) >> 1);
        let faces = [row & empty << 8, row & empty >> 8, column & left, column & right];
        let walls = faces.map(|face| joined(disk.bit() & face, own & face));
        walls.into_iter().find(|&wall| size(wall) >= WALL)
    })
}

impl Cause for Means {
    fn theme(&self) -> Theme {
        match self {
            Self::Tempo { .. } => themes::TEMPO,
            Self::KeySquare(_) | Self::Reply { .. } => themes::ACCESS,
            Self::QuietReply { .. } | Self::Loud { .. } => themes::QUIET_MOVE,
            Self::Wall(_) => themes::FRONTIER,
        }
    }

    fn spots(&self) -> Vec<Spot> {
        spots(match *self {
            Self::Tempo { taken, later, .. } => later.square.bit() | taken.square.bit(),
            Self::KeySquare(square) | Self::Reply { square, .. } => square.bit(),
            Self::QuietReply { square, .. } => square.bit(),
            Self::Loud { flipped: disks, .. } | Self::Wall(disks) => disks,
        })
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        match *self {
            Self::Tempo { is_free, .. } => [
                match is_free {
                    true => format!("{played} spends a free move, which could have waited."),
                    false => format!("{played} could have waited, and loses a tempo."),
                },
                format!("{best} gets there before {other} does, and {mover} plays {played} later."),
            ],
            Self::KeySquare(_) => [
                format!("{played} leaves {other} a square that both sides want."),
                format!("That is {best}, which {other} takes at once."),
            ],
            Self::Reply { square, was_open: false } => [
                format!("{played} gives {other} access to {square}, which is the best reply."),
                format!("After {best}, {other} can't play there."),
            ],
            Self::Reply { square, was_open: true } => [
                format!("{played} leaves {other} a good move at {square}."),
                format!("{best} takes away {other}'s access to that square."),
            ],
            Self::QuietReply { square, otherwise, flips } => [
                format!("{played} allows the quiet reply {square}, which flips only inner disks."),
                format!(
                    "After {best}, the best reply is {otherwise}, which flips {}.",
                    plural(flips, "frontier disk")
                ),
            ],
            Self::Loud { flipped, touched: [loud, quiet] } => [
                format!(
                    "{played} is a loud move: it flips {}, next to {}.",
                    list(Squares(flipped)),
                    plural(loud, "empty square")
                ),
                match quiet {
                    0 => format!("{best} is quiet: it flips only inner disks."),
                    _ => format!("{best} is quieter: what it flips is next to only {quiet}."),
                },
            ],
            Self::Wall(wall) => {
                let ends = [Squares(wall).next(), Squares(wall).last()];
                let [from, to] = ends.map(|end| end.expect("a wall has disks"));
                [
                    format!("{played} breaks through {other}'s wall from {from} to {to}."),
                    format!("{best} leaves it standing."),
                ]
            }
        }
    }

    fn reach(&self) -> [usize; 2] {
        match self {
            Self::Tempo { taken, later, .. } => [taken.number, later.number],
            _ => [0; 2],
        }
    }

    fn is_only_a_means(&self) -> bool {
        true
    }
}
