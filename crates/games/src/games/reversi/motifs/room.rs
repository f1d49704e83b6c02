//! What can be counted along a line: moves, frontier disks and stable disks.

use parlour_reversi::{Color, Position};

use super::access::CROWDED;
use super::course::{Course, Moment};
use super::measures::{Measure, exposure, frontier, moves, safe_moves, size, spots, stable};
use super::{Contrast, ENDGAME, SOON, WEIGHED, Way};
use crate::Spot;
use crate::coach::{Cast, Cause, Theme};
use crate::games::reversi::themes;
use crate::interface::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Asset {
    Moves,
    SafeMoves,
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
            Self::Frontier => frontier,
            Self::Exposure => exposure,
            Self::Stable => stable,
        }
    }

    fn measure(self) -> Measure {
        match self {
            Self::Moves => |position, color| size(moves(position, color)),
            Self::SafeMoves => |position, color| size(safe_moves(position, color)),
            Self::Frontier => |position, color| -size(frontier(position, color)),
            Self::Exposure => |position, color| -size(exposure(position, color)),
            Self::Stable => |position, color| size(stable(position, color)),
        }
    }

    /// By how much the lines differ on average, and the least that this must be to count. It must
    /// be more where the played line has something to show for it.
    fn mean_and_least(self, it: &Contrast) -> Option<(f32, f32)> {
        let [unpaid, paid] = match self {
            Self::Moves => [0.75, 2.0],
            Self::SafeMoves => [0.75, 1.75],
            Self::Frontier if it.empties() > CROWDED => [1.0, 2.5],
            Self::Exposure if it.empties() > ENDGAME => [1.5, 2.5],
            Self::Stable => [2.0, 6.0],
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

/// The gap that comes in this `place`, from 0, when they are put in order of width.
pub(super) fn widest_gap(it: &Contrast, place: usize) -> Option<Gap> {
    let widest = |assets: &[Asset]| {
        let gaps = assets.iter().filter_map(|&asset| gap(it, asset));
        gaps.reduce(|first, next| if next.0 > 1.5 * first.0 { next } else { first })
    };
    let themes = [
        &[Asset::Moves, Asset::SafeMoves][..],
        &[Asset::Frontier, Asset::Exposure],
        &[Asset::Stable],
    ];
    let mut gaps: Vec<_> = themes.into_iter().filter_map(widest).collect();
    gaps.sort_by(|a, b| b.0.total_cmp(&a.0));
    gaps.into_iter().nth(place).map(|(_, gap)| gap)
}

/// The gap in an asset, if it is wide enough, with its width as a multiple of the least.
fn gap(it: &Contrast, asset: Asset) -> Option<(f32, Gap)> {
    let (mean, least) = asset.mean_and_least(it).filter(|(mean, least)| mean >= least)?;
    let gaps = (1..=SOON.min(it.horizon)).map(|moves| (moves, it.gap(asset.measure(), moves)));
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
    Some((mean / least, Gap { asset, moment, moves, counts, marked }))
}

impl Cause for Gap {
    fn theme(&self) -> Theme {
        match self.asset {
            Asset::Moves | Asset::SafeMoves => themes::MOBILITY,
            Asset::Frontier | Asset::Exposure => themes::FRONTIER,
            Asset::Stable => themes::STABLE_DISKS,
        }
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.marked)
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let ([[own, theirs], [better, fewer]], when) = (self.counts, self.moment.words());
        let has = |noun| format!("{mover} has {} to {other}'s {theirs}", count(own, noun));
        let (harm, counts) = match self.asset {
            Asset::Moves => ("costs mobility", has("move")),
            Asset::SafeMoves => ("costs mobility", has("safe move")),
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

/// A side that runs out of moves in one line, and not in the other.
#[derive(Debug)]
pub(super) struct RunOut {
    way: Way,
    /// Just before its turn.
    moment: Moment,
    /// Its moves then, none of which is safe. If there are none, it passes.
    left: u64,
    last: u64,
}

pub(super) fn pass(it: &Contrast) -> Option<RunOut> {
    it.ways().into_iter().find_map(|(way, color, with, without)| {
        let number = with.passes_of(!color).next().filter(|&number| number <= WEIGHED)?;
        let passes = |line: &Course, color| line.passes_of(color).count();
        let is_new = passes(without, !color) == 0 && without.known() >= number;
        let last = with.after(number - 2).empties().0 & !with.after(number - 1).empties().0;
        (is_new && passes(with, color) <= passes(without, color)).then(|| RunOut {
            way,
            moment: with.moment(number - 1),
            left: 0,
            last,
        })
    })
}

pub(super) fn no_safe_move(it: &Contrast) -> Option<RunOut> {
    /// With fewer empty squares, there are few safe moves for anyone.
    const ROOMY: usize = 8;
    let found =
        it.ways().into_iter().find_map(|(way, color, with, without)| {
            let is_stuck = |position: Position| {
                position.to_move() != color && safe_moves(position, !color) == 0
            };
            let moves = (1..=SOON.min(with.len())).find(|&moves| is_stuck(with.after(moves)))?;
            let is_new = without.len() >= moves + 2
                && !(1..=moves + 2).any(|moves| is_stuck(without.after(moves)));
            let stuck = with.after(moves);
            (is_new && stuck.empties().len() >= ROOMY && !stuck.moves().is_empty())
                .then(|| RunOut { way, moment: with.moment(moves), left: stuck.moves().0, last: 0 })
        });
    found.filter(|_| it.is_unpaid)
}

impl Cause for RunOut {
    fn theme(&self) -> Theme {
        themes::MOBILITY
    }

    fn spots(&self) -> Vec<Spot> {
        spots(self.left | self.last)
    }

    fn words(&self, Cast { mover, other, played, best }: &Cast) -> [String; 2] {
        let when = self.moment.words();
        let (moves, plight, otherwise) = match self.left {
            0 => ("moves", "must pass", "never has to"),
            _ => ("safe moves", "has none left", "still has one then"),
        };
        match self.way {
            Way::Allowed => [
                format!("{played} runs {mover} out of {moves}: {when}, {mover} {plight}."),
                format!("In the line after {best}, {mover} {otherwise}."),
            ],
            Way::Missed => [
                format!("{played} misses a chance to run {other} out of {moves}."),
                format!("With {best}, {other} {plight} {when}."),
            ],
        }
    }

    fn reach(&self) -> [usize; 2] {
        self.way.reach(self.moment.moves + 1)
    }
}
