//! What can be counted along a line: moves, frontier disks and stable disks.

use std::ops::RangeInclusive;

use parlour_reversi::{Color, Position};

use super::access::CROWDED;
use super::corners::within_reach;
use super::line::Moment;
use super::measures::{
    self, CORNERS, Measure, exposure, frontier, moves, safe_moves, size, spots, stable,
};
use super::{Contrast, ENDGAME, SOON, WEIGHED};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;
use crate::interface::text::plural;

/// Among few empty squares, it matters who gets which, and not who has more to choose from. So
/// moves aren't counted in lines that start with no more empty squares than this.
const FEW_AT_THE_START: usize = 12;
/// Nor are they counted at a point that leaves fewer than this.
const FEW_LEFT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Asset {
    Moves,
    SafeMoves,
    FreeMoves,
    QuietMoves,
    Frontier,
    /// The empty squares that touch a side's disks.
    Exposure,
    Stable,
}

impl Asset {
    fn squares(self) -> fn(Position, Color) -> u64 {
        match self {
            Self::Moves => moves,
            Self::SafeMoves => safe_moves,
            Self::FreeMoves => measures::free_moves,
            Self::QuietMoves => measures::quiet_moves,
            Self::Frontier => frontier,
            Self::Exposure => exposure,
            Self::Stable => stable,
        }
    }

    /// Whether it is a count of the moves to choose from.
    fn is_choice(self) -> bool {
        matches!(self, Self::Moves | Self::SafeMoves | Self::FreeMoves | Self::QuietMoves)
    }

    fn measure(self) -> impl Measure {
        let sign = if matches!(self, Self::Frontier | Self::Exposure) { -1 } else { 1 };
        move |position: Position, color: Color| sign * size(self.squares()(position, color))
    }

    /// By how much the lines differ on average, and the least that this must be to count. It must
    /// be more where the played line has something to show for it.
    fn mean_and_least(self, it: &Contrast) -> Option<(f32, f32)> {
        let [usual, strict] = match self {
            _ if self.is_choice() && it.empties() <= FEW_AT_THE_START => return None,
            Self::Moves => [0.75, 2.5],
            Self::SafeMoves => [0.75, 3.5],
            Self::FreeMoves => [1.0, 3.5],
            Self::QuietMoves if it.empties() > ENDGAME => [1.0, 3.0],
            Self::Frontier if it.empties() > ENDGAME => [1.0, 3.0],
            // Among fewer empty squares, a small gap is often only a side effect.
            Self::Frontier if it.empties() > CROWDED => [2.0, 3.0],
            Self::Exposure if it.empties() > ENDGAME => [1.5, 3.5],
            Self::Stable => [2.0, 5.0],
            _ => return None,
        };
        // Stable disks take longer to show, and then stay.
        let (first, last) = if self == Self::Stable { (5, WEIGHED) } else { (1, SOON) };
        Some((
            it.mean_gap(self.measure(), first, last),
            if it.looks_worse { usual } else { strict },
        ))
    }
}

/// A lasting difference between the lines in one asset, at the first point where it is plain.
#[derive(Debug)]
pub(super) struct Gap {
    asset: Asset,
    moment: Moment,
    /// How many moves into the lines it is. One of them may have ended sooner.
    moves: usize,
    /// The mover's count and the other side's, in the played line and in the best.
    counts: [[i32; 2]; 2],
    marked: u64,
}

/// The gap that stands out most. Of two that are alike, the one that is easier to count is taken.
pub(super) fn widest(it: &Contrast) -> Option<Gap> {
    widest_of(it, &[Asset::Moves, Asset::Frontier, Asset::Stable, Asset::SafeMoves])
}

pub(super) fn mobility(it: &Contrast) -> Option<Gap> {
    widest_of(it, &[Asset::Moves, Asset::SafeMoves])
}

pub(super) fn frontiers(it: &Contrast) -> Option<Gap> {
    widest_of(it, &[Asset::Frontier, Asset::Exposure])
}

pub(super) fn quiet_moves(it: &Contrast) -> Option<Gap> {
    widest_of(it, &[Asset::QuietMoves])
}

pub(super) fn free_moves(it: &Contrast) -> Option<Gap> {
    widest_of(it, &[Asset::FreeMoves])
}

pub(super) fn stable_disks(it: &Contrast) -> Option<Gap> {
    widest_of(it, &[Asset::Stable])
}

/// A gap that opens only once both sides have used up their easy moves.
pub(super) fn slow_to_show(it: &Contrast) -> Option<Gap> {
    const LEAST: f32 = 2.0;
    let stretch = SOON - 1..=WEIGHED;
    let holds =
        it.looks_worse && it.empties() > ENDGAME && it.played.len().min(it.best.len()) >= WEIGHED;
    [Asset::Moves, Asset::SafeMoves, Asset::Frontier].into_iter().find_map(|asset| {
        let mean = it.mean_gap(asset.measure(), *stretch.start(), *stretch.end());
        (holds && mean >= LEAST).then(|| plainest(it, asset, mean, stretch.clone()))?
    })
}

fn widest_of(it: &Contrast, assets: &[Asset]) -> Option<Gap> {
    let gaps = assets.iter().filter_map(|&asset| gap(it, asset));
    gaps.reduce(|first, next| if next.0 > 1.25 * first.0 { next } else { first }).map(|it| it.1)
}

/// The gap in an asset, if it is wide enough, with its width as a multiple of the least.
fn gap(it: &Contrast, asset: Asset) -> Option<(f32, Gap)> {
    let (mean, least) = asset.mean_and_least(it).filter(|(mean, least)| mean >= least)?;
    let last = if asset.is_choice() { SOON.min(it.empties() - FEW_LEFT) } else { SOON };
    let gap = plainest(it, asset, mean, 1..=last.min(it.horizon))?;
    (asset != Asset::Stable || !is_only_sooner(it, gap.moves)).then_some((mean / least, gap))
}

/// The first point of a stretch at which a gap is about as wide as its mean.
fn plainest(it: &Contrast, asset: Asset, mean: f32, stretch: RangeInclusive<usize>) -> Option<Gap> {
    let gaps = stretch.map(|moves| (moves, it.gap(asset.measure(), moves)));
    let widest = gaps.clone().map(|(_, gap)| gap).max().filter(|&widest| widest >= 3)?;
    let plain = (mean as i32).clamp(3, widest);
    let (moves, _) = gaps.into_iter().find(|&(_, gap)| gap >= plain)?;

    let [played, best] = [&it.played, &it.best]
        .map(|line| [it.mover, !it.mover].map(|color| asset.squares()(line.after(moves), color)));
    let (own_more, own_fewer) = (played[0] & !best[0], best[0] & !played[0]);
    let (their_more, their_fewer) = (played[1] & !best[1], best[1] & !played[1]);
    let marked = match asset {
        Asset::Frontier | Asset::Exposure if own_more != 0 => own_more,
        Asset::Frontier | Asset::Exposure => their_fewer,
        _ => their_more | own_fewer,
    };
    let (moment, counts) = (it.played.moment(moves), [played, best].map(|it| it.map(size)));
    Some(Gap { asset, moment, moves, counts, marked })
}

/// Whether the stable disks after so many moves are ones that the other line comes to a little
/// later, so that they make no lasting gap.
fn is_only_sooner(it: &Contrast, moves: usize) -> bool {
    let is_put_off = it.ways().into_iter().any(|(_, color, with, without)| {
        let ahead = with.squares_of(color, moves) & !without.squares_of(color, moves) & CORNERS;
        ahead != 0 && ahead & !within_reach(without, color) == 0
    });
    is_put_off || it.gap(Asset::Stable.measure(), WEIGHED.min(it.horizon)) < 2
}

impl Cause for Gap {
    fn theme(&self) -> Theme {
        match self.asset {
            Asset::Moves | Asset::SafeMoves => themes::MOBILITY,
            Asset::Frontier | Asset::Exposure => themes::FRONTIER,
            Asset::FreeMoves => themes::TEMPO,
            Asset::QuietMoves => themes::QUIET_MOVE,
            Asset::Stable => themes::STABLE_DISKS,
        }
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.marked)
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let [[own, theirs], [better, fewer]] = self.counts;
        let when = if self.moves == 1 { "after it".into() } else { self.moment.words() };
        let has = |noun| format!("{mover} has {} to {other}'s {theirs}", plural(own, noun));
        let (harm, counts) = match self.asset {
            Asset::Moves => ("costs mobility", has("move")),
            Asset::SafeMoves => ("costs mobility", has("safe move")),
            Asset::FreeMoves => ("loses ground in free moves", has("free move")),
            Asset::QuietMoves => ("loses ground in quiet moves", has("safe quiet move")),
            Asset::Frontier => ("leaves a worse frontier", has("frontier disk")),
            Asset::Stable => ("loses ground in stable disks", has("stable disk")),
            Asset::Exposure => (
                "leaves a worse frontier",
                format!(
                    "{mover}'s disks touch {} to {other}'s {theirs}",
                    plural(own, "empty square")
                ),
            ),
        };
        [
            format!("{played} {harm}: {when}, {counts}."),
            format!("With {best}, it would be {better} to {fewer} at that point."),
        ]
    }

    fn reach(&self) -> [usize; 2] {
        [self.moves; 2]
    }
}
