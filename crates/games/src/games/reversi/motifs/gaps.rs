//! What can be counted along a line: moves, frontier disks and stable disks.

use parlour_reversi::{Color, Position};

use super::access::CROWDED;
use super::course::Moment;
use super::measures::{self, Measure, exposure, frontier, moves, safe_moves, size, spots, stable};
use super::{Contrast, ENDGAME, SOON, WEIGHED};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;
use crate::interface::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Asset {
    Moves,
    SafeMoves,
    FreeMoves,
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
            Self::Frontier => frontier,
            Self::Exposure => exposure,
            Self::Stable => stable,
        }
    }

    fn measure(self) -> Measure {
        match self {
            Self::Moves => |position, color| size(moves(position, color)),
            Self::SafeMoves => |position, color| size(safe_moves(position, color)),
            Self::FreeMoves => |position, color| size(measures::free_moves(position, color)),
            Self::Frontier => |position, color| -size(frontier(position, color)),
            Self::Exposure => |position, color| -size(exposure(position, color)),
            Self::Stable => |position, color| size(stable(position, color)),
        }
    }

    /// By how much the lines differ on average, and the least that this must be to count. It must
    /// be more where the played line has something to show for it.
    fn mean_and_least(self, it: &Contrast) -> Option<(f32, f32)> {
        let [unpaid, paid] = match self {
            Self::Moves => [0.75, 2.5],
            Self::SafeMoves => [0.75, 1.5],
            Self::FreeMoves => [1.0, 1.5],
            Self::Frontier if it.empties() > CROWDED => [1.0, 3.0],
            Self::Exposure if it.empties() > ENDGAME => [1.5, 3.5],
            Self::Stable => [2.0, 5.0],
            _ => return None,
        };
        // Stable disks take longer to show, and then stay.
        let (first, last) = if self == Self::Stable { (5, WEIGHED) } else { (1, SOON) };
        Some((it.mean_gap(self.measure(), first, last), if it.is_unpaid { unpaid } else { paid }))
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

pub(super) fn free_moves(it: &Contrast) -> Option<Gap> {
    widest_of(it, &[Asset::FreeMoves])
}

pub(super) fn stable_disks(it: &Contrast) -> Option<Gap> {
    widest_of(it, &[Asset::Stable])
}

fn widest_of(it: &Contrast, assets: &[Asset]) -> Option<Gap> {
    let gaps = assets.iter().filter_map(|&asset| gap(it, asset));
    gaps.reduce(|first, next| if next.0 > 1.25 * first.0 { next } else { first }).map(|it| it.1)
}

/// The gap in an asset, if it is wide enough, with its width as a multiple of the least.
fn gap(it: &Contrast, asset: Asset) -> Option<(f32, Gap)> {
    let (mean, least) = asset.mean_and_least(it).filter(|(mean, least)| mean >= least)?;
    let gaps = (1..=SOON.min(it.horizon)).map(|moves| (moves, it.gap(asset.measure(), moves)));
    let widest = gaps.clone().map(|(_, gap)| gap).max().filter(|&widest| widest >= 3)?;
    // A corner that the best line loses only a little later makes no lasting gap.
    if asset == Asset::Stable && it.gap(asset.measure(), WEIGHED.min(it.horizon)) < 2 {
        return None;
    }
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
    Some((mean / least, Gap { asset, moment, moves, counts, marked }))
}

impl Cause for Gap {
    fn theme(&self) -> Theme {
        match self.asset {
            Asset::Moves | Asset::SafeMoves => themes::MOBILITY,
            Asset::Frontier | Asset::Exposure => themes::FRONTIER,
            Asset::FreeMoves => themes::TEMPO,
            Asset::Stable => themes::STABLE_DISKS,
        }
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.marked)
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let [[own, theirs], [better, fewer]] = self.counts;
        let when = if self.moves == 1 { "after it".into() } else { self.moment.words() };
        let has = |noun| format!("{mover} has {} to {other}'s {theirs}", count(own, noun));
        let (harm, counts) = match self.asset {
            Asset::Moves => ("costs mobility", has("move")),
            Asset::SafeMoves => ("costs mobility", has("safe move")),
            Asset::FreeMoves => ("loses ground in free moves", has("free move")),
            Asset::Frontier => ("leaves a worse frontier", has("frontier disk")),
            Asset::Stable => ("loses ground in stable disks", has("stable disk")),
            Asset::Exposure => (
                "leaves a worse frontier",
                format!(
                    "{mover}'s disks touch {} to {other}'s {theirs}",
                    count(own, "empty square")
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
