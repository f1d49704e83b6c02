//! The last moves: parity, swindles and counting.

use parlour_reversi::{Color, Position, Squares};

use super::line::{Line, Turn};
use super::measures::{around, joined, regions, size, spots};
use super::{Contrast, ENDGAME, Way};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;
use crate::interface::text::{join, list};

/// The last two squares of a region, which one side gets both of.
#[derive(Debug)]
pub(super) struct Swindle(Way, [Turn; 2]);

/// One that begins within so many `moves`.
pub(super) fn swindle(it: &Contrast, moves: usize) -> Option<Swindle> {
    it.ways().into_iter().find_map(|(way, color, with, without)| {
        let (had, has) = (swindles(without, color), swindles(with, color));
        let pair = |turns: &[Turn; 2]| turns[0].square.bit() | turns[1].square.bit();
        let is_new = |turns: &&[Turn; 2]| without.all_of(color) & pair(turns) != pair(turns);
        let turns = has.iter().find(is_new).filter(|turns| turns[0].number <= moves)?;
        let is_repaid = swindles(with, !color).len() > swindles(without, !color).len();
        (has.len() > had.len() && !is_repaid && it.empties() <= ENDGAME + 4)
            .then_some(Swindle(way, *turns))
    })
}

fn swindles(line: &Line, color: Color) -> Vec<[Turn; 2]> {
    let swindle = |first: Turn| {
        let rest = joined(first.square.bit(), first.after.empties().0) & !first.square.bit();
        let second = line.takes(color, rest, usize::MAX)?;
        (size(rest) == 1 && first.after.moves().0 & rest == 0).then_some([first, second])
    };
    line.turns_of(color, usize::MAX).filter_map(swindle).collect()
}

impl Cause for Swindle {
    fn theme(&self) -> Theme {
        themes::SWINDLE
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.1[0].square.bit() | self.1[1].square.bit())
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let [first, second] = self.1.map(|turn| turn.square);
        let trick = |side, victim| {
            format!("{side} plays {first}, {victim} can't answer at {second}, and {side} gets both")
        };
        match self.0 {
            Way::Allowed => [
                format!("{played} allows a swindle: {}.", trick(other, mover)),
                format!("In the line after {best}, {other} doesn't get both."),
            ],
            Way::Missed => [
                format!("{played} misses a swindle."),
                match self.1[0].number {
                    1 => format!(
                        "After {best}, {other} can't answer at {second}, and {mover} gets both."
                    ),
                    _ => format!("With {best}, {}.", trick(mover, other)),
                },
            ],
        }
    }

    fn reach(&self) -> [usize; 2] {
        self.0.reach(self.1[1].number)
    }
}

#[derive(Debug)]
pub(super) enum Parity {
    /// The other side has the last move in this region in the played line, and the mover in the
    /// best. The turns are those last moves.
    Region { region: u64, lasts: [Turn; 2] },
    /// The last moves of all regions: the mover's squares and the other side's, in each line.
    LastMoves { squares: [[u64; 2]; 2], lengths: [usize; 2] },
}

/// A small region that one of the two moves is in.
pub(super) fn parity_of_a_small_region(it: &Contrast) -> Option<Parity> {
    let scene = it.played.square.bit() | it.best.square.bit();
    lost_region(it, |region| region & scene != 0 && (2..=4).contains(&size(region)))
}

pub(super) fn parity_of_a_region(it: &Contrast) -> Option<Parity> {
    let reply = it.played.reply().map_or(0, |reply| reply.square.bit());
    let scene = it.played.square.bit() | it.best.square.bit() | reply;
    lost_region(it, |region| region & scene != 0 && (2..=6).contains(&size(region)))
}

fn lost_region(it: &Contrast, is_wanted: impl Fn(u64) -> bool) -> Option<Parity> {
    it.played.end().and(it.best.end()).filter(|_| it.empties() <= ENDGAME && it.looks_worse)?;
    let changes = regions(it.before).filter_map(|region| {
        let last = |line: &Line| line.turns().rfind(|turn| turn.square.bit() & region != 0);
        let lasts = [last(&it.played)?, last(&it.best)?];
        (lasts[0].by != lasts[1].by).then_some((region, lasts))
    });
    let (lost, won): (Vec<_>, Vec<_>) = changes.partition(|(_, lasts)| lasts[1].by == it.mover);
    // A last move that is won elsewhere makes up for it.
    let is_net_loss = lost.len() > won.len();
    let (region, lasts) = lost.into_iter().find(|&(region, _)| is_net_loss && is_wanted(region))?;
    Some(Parity::Region { region, lasts })
}

/// Regions split as they fill, so this counts every move that leaves no empty square beside it.
pub(super) fn last_moves(it: &Contrast) -> Option<Parity> {
    it.played.end().and(it.best.end()).filter(|_| it.empties() <= ENDGAME)?;
    let squares = [&it.played, &it.best].map(|line| {
        [it.mover, !it.mover].map(|color| {
            let closes = |turn: &Turn| around(turn.square.bit()) & turn.after.empties().0 == 0;
            line.turns_of(color, usize::MAX).filter(closes).fold(0, |set, it| set | it.square.bit())
        })
    });
    let [played, best] = squares.map(|[own, theirs]| size(own) - size(theirs));
    let lengths = [it.played.len(), it.best.len()];
    (it.looks_worse && best - played >= 2).then_some(Parity::LastMoves { squares, lengths })
}

impl Cause for Parity {
    fn theme(&self) -> Theme {
        themes::PARITY
    }

    fn spots(&self) -> Vec<Spot> {
        spots(match *self {
            Self::Region { region, .. } => region,
            Self::LastMoves { squares: [[_, theirs], _], .. } if theirs != 0 => theirs,
            Self::LastMoves { squares: [_, [own, _]], .. } => own,
        })
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        match *self {
            Self::Region { region, .. } => {
                let kind = if size(region) % 2 == 0 { "even" } else { "odd" };
                let region = format!("the {kind} region of {}", list(Squares(region)));
                [
                    format!("{played} loses parity: {other} gets the last move in {region}."),
                    format!("{best} keeps that last move for {mover}."),
                ]
            }
            Self::LastMoves { squares, .. } => {
                let [[own, theirs], [better, fewer]] = squares.map(|line| line.map(size));
                [
                    format!(
                        "{played} loses parity: as the regions split and fill, {mover} gets the \
                         last move in {own} of them and {other} in {theirs}."
                    ),
                    format!("With {best}, it would be {better} to {fewer}."),
                ]
            }
        }
    }

    fn reach(&self) -> [usize; 2] {
        match *self {
            Self::Region { lasts, .. } => lasts.map(|turn| turn.number),
            Self::LastMoves { lengths, .. } => lengths,
        }
    }
}

/// Each line to the end of the game, as the disks that the mover gains or loses on each turn.
#[derive(Debug)]
pub(super) struct Counting {
    lines: [Vec<(Turn, i32)>; 2],
}

/// It applies with no more than so many `empties`.
pub(super) fn counting(it: &Contrast, empties: usize) -> Option<Counting> {
    it.played.end().and(it.best.end()).filter(|_| it.empties() <= empties)?;
    let own = |position: Position| size(position.discs(it.mover).0);
    let lines = [&it.played, &it.best]
        .map(|line| line.turns().map(|turn| (turn, own(turn.after) - own(turn.before))).collect());
    let counting = Counting { lines };
    (counting.total(0) < counting.total(1)).then_some(counting)
}

impl Counting {
    fn total(&self, line: usize) -> i32 {
        self.lines[line].iter().map(|(_, change)| change).sum()
    }

    /// Such as `h7 +4, h2 -3, g7 +2, which makes +3`.
    fn sum(&self, line: usize) -> String {
        let terms =
            self.lines[line].iter().map(|(turn, change)| format!("{} {change:+}", turn.square));
        format!("{}, which makes {:+}", join(terms, ", "), self.total(line))
    }
}

impl Cause for Counting {
    fn theme(&self) -> Theme {
        themes::COUNTING
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.lines[0][0].0.before.empties().0)
    }

    fn words(&self, Cast { mover, played, best, .. }: &Cast) -> [String; 2] {
        let (short, sum) = (self.total(1) - self.total(0), self.sum(0));
        [
            format!("{played} comes up {short} short when {mover}'s disks are counted: {sum}."),
            format!("{best} keeps more: {}.", self.sum(1)),
        ]
    }

    fn reach(&self) -> [usize; 2] {
        self.lines.each_ref().map(|line| line.last().map_or(0, |(turn, _)| turn.number))
    }
}
