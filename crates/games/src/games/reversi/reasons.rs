//! Why a move in Reversi was a mistake.
//!
//! Each reason sets the played move against the best one, and holds only where they differ.

use parlour_reversi::{Color, Move, Position, Square, Squares};

use super::{Reversi, openings};
use crate::coach::{Reasons, Scale};
use crate::interface::text::{count, join, list};
use crate::{Limits, Proof, RankedMove};

const CORNERS: Squares = Squares(0x8100_0000_0000_0081);
const X_SQUARES: Squares = Squares(0x0042_0000_0000_4200);
const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;
const EDGES: [(&str, u64); 4] =
    [("top", 0xff), ("bottom", 0xff << 56), ("left", LEFT), ("right", RIGHT)];

/// With more empty squares than this, moves and frontier count for more than disks.
const MIDGAME: usize = 16;
/// With no more empty squares than this, it is the disks that count.
const LAST_FEW: usize = 4;
/// How many moves of an estimated line are trusted, and of any line are soon.
const TRUSTED: usize = 8;

impl Reasons for Reversi {
    const SCALE: Scale = Scale { inaccuracy: 2.0, margins: Some([6.0, 12.0]), lead: 4.0 };

    const ESTIMATING: Limits = Limits::NONE.depth(12).nodes(400_000);

    fn solving(&self) -> Option<Limits> {
        match Position::from(self).empties().len() {
            0..=20 => Some(Limits::NONE),
            21..=24 => Some(Limits::NONE.nodes(6_000_000)),
            _ => None,
        }
    }

    fn reason(&self, played: &RankedMove<Move>, best: &RankedMove<Move>) -> Option<String> {
        let before = Position::from(self);
        let (played, best) = (Course::new(before, played)?, Course::new(before, best)?);
        let it = Contrast { before, mover: before.to_move(), played, best };
        if let Some(wipeout) = it.wipeout() {
            return Some(wipeout);
        }
        let corner = it.corner_given().or_else(|| it.corner_missed());
        let corner = corner.or_else(|| it.corner_lost_later()).or_else(|| it.x_square());
        let tempo = it.pass_missed().or_else(|| it.moves_given()).or_else(|| it.moves_lost());
        let reasons =
            [corner, it.last_move_lost(), tempo, it.edge_lost(), it.frontier(), it.disks_given()];
        let reasons: Vec<_> = reasons.into_iter().flatten().take(2).collect();
        (!reasons.is_empty()).then(|| join(reasons, " "))
    }

    fn are_mirrored(&self, moves: [Move; 2]) -> bool {
        let after = moves.map(|mv| Position::from(self).play(mv));
        matches!(after, [Ok(one), Ok(other)] if openings::are_alike(one, other))
    }

    fn opening(&self) -> Option<&'static str> {
        openings::name(self.into())
    }

    /// The console's board numbers its rows and columns, and a review names squares such as d3.
    fn diagram(&self, _: String) -> String {
        let board = self.to_string();
        let named = board.lines().map(|line| match line.split_once(" |") {
            Some((row, _)) => format!("{line} {}", row.trim().parse().map_or(0, |row: u8| row + 1)),
            None => line.into(),
        });
        format!("{}\n    {}", join(named, "\n"), join('A'..='H', "   "))
    }
}

/// A move and the best play after it.
struct Course {
    square: Square,
    after: Position,
    /// Each later turn that can be trusted: who moved, the move, and the position after it.
    later: Vec<(Color, Move, Position)>,
    /// The final position, if the line is proven and reaches it.
    end: Option<Position>,
}

impl Course {
    fn new(before: Position, ranked: &RankedMove<Move>) -> Option<Self> {
        let Move::Place(square) = ranked.mv else { return None };
        let after = before.play(ranked.mv).ok()?;
        let is_exact = ranked.proof == Proof::Exact;
        let (mut position, mut later) = (after, Vec::new());
        for &mv in ranked.line.iter().take(if is_exact { usize::MAX } else { TRUSTED }).skip(1) {
            let color = position.to_move();
            position = position.play(mv).ok()?;
            later.push((color, mv, position));
        }
        let end = (is_exact && position.is_over()).then_some(position);
        Some(Self { square, after, later, end })
    }

    /// The squares that are played, in order, and by whom.
    fn placed(&self) -> impl Iterator<Item = (Color, Square)> {
        let later = self.later.iter().filter_map(|&(color, mv, _)| match mv {
            Move::Place(square) => Some((color, square)),
            Move::Pass => None,
        });
        [(!self.after.to_move(), self.square)].into_iter().chain(later)
    }

    /// The corners that a side takes within so many moves.
    fn corners_of(&self, color: Color, moves: usize) -> Squares {
        let own = self.placed().take(moves).filter(|&(by, _)| by == color);
        Squares(own.fold(0, |set, (_, square)| set | square.bit()) & CORNERS.0)
    }

    /// The square that answers the move, unless the answer is a pass, and how many disks it flips.
    fn reply(&self) -> Option<(Square, usize)> {
        let (_, Move::Place(square), _) = *self.later.first()? else { return None };
        Some((square, self.after.flips(square).len()))
    }

    fn last_in(&self, region: Squares) -> Option<Color> {
        self.placed().filter(|&(_, square)| region.contains(square)).last().map(|(color, _)| color)
    }
}

struct Contrast {
    before: Position,
    mover: Color,
    played: Course,
    best: Course,
}

impl Contrast {
    fn wipeout(&self) -> Option<String> {
        let wipeout = |after: Position| {
            after.moves().find(|&square| after.flips(square) == after.discs(self.mover))
        };
        let square = wipeout(self.played.after).filter(|_| wipeout(self.best.after).is_none())?;
        Some(format!("It lets {} flip every disk with {square}.", !self.mover))
    }

    fn corner_given(&self) -> Option<String> {
        let other = !self.mover;
        let opened = self.played.after.moves().0 & !self.best.after.moves().0 & CORNERS.0;
        let lost_anyway = self.best.corners_of(other, TRUSTED).0;
        let declined = self.played.corners_of(self.mover, usize::MAX).0;
        let corner = Squares(opened & !lost_anyway & !declined).next()?;
        Some(format!("It gives up a corner: {other} can take {corner} at once."))
    }

    fn corner_missed(&self) -> Option<String> {
        let corner = self.best.square;
        let is_missed = CORNERS.contains(corner)
            && !CORNERS.contains(self.played.square)
            && !self.played.corners_of(self.mover, usize::MAX).contains(corner);
        is_missed.then(|| "It passes up a corner.".into())
    }

    fn corner_lost_later(&self) -> Option<String> {
        let other = !self.mover;
        let [played, best] = [&self.played, &self.best].map(|it| it.corners_of(other, usize::MAX));
        // One corner for another is no loss.
        let conceded = if played.len() > best.len() { played.0 & !best.0 } else { 0 };
        if let Some(corner) = Squares(conceded & around(self.played.square.bit())).next() {
            return Some(format!(
                "It is next to the empty corner {corner}, which {other} goes on to take."
            ));
        }
        let corner = Squares(conceded & self.played.corners_of(other, TRUSTED).0).next()?;
        Some(format!("It leads to {other} taking the corner {corner}."))
    }

    /// The two moves and the reply to the played one. What happens far from them may be an
    /// accident of one line among several that are as good.
    fn scene(&self) -> u64 {
        let played = self.played.placed().take(2);
        played.fold(self.best.square.bit(), |set, (_, square)| set | square.bit())
    }

    fn x_square(&self) -> Option<String> {
        let corner_beside = |square: Square| {
            let empty = around(square.bit()) & CORNERS.0 & self.before.empties().0;
            Squares(empty).next().filter(|_| X_SQUARES.contains(square))
        };
        let corner = corner_beside(self.played.square)?;
        (self.before.empties().len() > 2 * MIDGAME && corner_beside(self.best.square).is_none())
            .then(|| {
                format!("It is an early X-square, diagonally next to the empty corner {corner}.")
            })
    }

    fn last_move_lost(&self) -> Option<String> {
        self.played.end.and(self.best.end)?;
        let changes = |from: Color| {
            regions(self.before.empties()).filter(move |&region| {
                self.best.last_in(region) == Some(from)
                    && self.played.last_in(region) == Some(!from)
            })
        };
        // A last move that is won elsewhere makes up for it.
        let is_net_loss = changes(self.mover).count() > changes(!self.mover).count();
        let region = changes(self.mover)
            .find(|it| is_net_loss && it.0 & self.scene() != 0 && (2..=6).contains(&it.len()))?;
        Some(format!(
            "It loses the last move in the region of {} to {}.",
            list(region),
            !self.mover
        ))
    }

    fn pass_missed(&self) -> Option<String> {
        let is_missed = self.best.after.must_pass() && !self.played.after.moves().is_empty();
        is_missed.then(|| format!("It misses a chance to make {} pass.", !self.mover))
    }

    fn moves_given(&self) -> Option<String> {
        let [played, best] = [&self.played, &self.best].map(|it| it.after.moves().len());
        (played >= best + 3 && 3 * played >= 4 * best).then(|| {
            format!("It leaves {} {played} moves, where the best leaves {best}.", !self.mover)
        })
    }

    fn moves_lost(&self) -> Option<String> {
        let (&(_, reply, played), &(_, _, best)) =
            (self.played.later.first()?, self.best.later.first()?);
        let (played, best) = (played.moves().len(), best.moves().len());
        (best >= played + 3 && 3 * best >= 4 * played && reply != Move::Pass).then(|| {
            let (mover, moves) = (self.mover, count(played, "move"));
            format!(
                "After the reply {reply}, {mover} has {moves}, against {best} in the best line."
            )
        })
    }

    fn edge_lost(&self) -> Option<String> {
        let ends = [self.played.end?, self.best.end?];
        let owned = |edge: u64| ends.map(|end| (end.discs(self.mover).0 & edge).count_ones());
        let (name, [played, best]) = (EDGES.into_iter())
            .filter(|&(_, edge)| around(edge) & self.scene() != 0)
            .map(|(name, edge)| (name, owned(edge)))
            .filter(|&(_, [played, best])| best >= played + 4)
            .max_by_key(|&(_, [played, best])| best - played)?;
        let (mover, disks) = (self.mover, count(played, "disk"));
        Some(format!(
            "With best play {mover} ends with {disks} on the {name} edge, instead of {best}."
        ))
    }

    /// Only at the very end do disks stay as they are flipped.
    fn disks_given(&self) -> Option<String> {
        let (reply, played) = self.played.reply()?;
        let best = self.best.reply().map_or(0, |(_, flips)| flips);
        (self.before.empties().len() <= LAST_FEW && played >= best + 3).then(|| {
            format!("The reply {reply} flips {played} disks, against {best} in the best line.")
        })
    }

    fn frontier(&self) -> Option<String> {
        let [played, best] = [self.played.after, self.best.after]
            .map(|after| (after.discs(self.mover).0 & around(after.empties().0)).count_ones());
        (self.before.empties().len() > MIDGAME && played >= best + 3).then(|| {
            let frontier =
                format!("{} {played} frontier disks (next to empty squares)", self.mover);
            format!("It gives {frontier}, where the best gives {best}.")
        })
    }
}

/// The squares of a set, and all that touch them.
fn around(set: u64) -> u64 {
    let rows = set | (set & !RIGHT) << 1 | (set & !LEFT) >> 1;
    rows | rows << 8 | rows >> 8
}

/// The groups of empty squares that touch one another.
fn regions(mut rest: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let mut region = rest.next()?.bit();
        while around(region) & rest.0 != 0 {
            region |= around(region) & rest.0;
            rest.0 &= !region;
        }
        Some(Squares(region))
    })
}
