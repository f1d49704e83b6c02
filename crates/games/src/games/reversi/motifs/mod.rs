//! Why a move in Reversi is worse than another.
//!
//! Each detector sets the played move's line against the best one's. None sees a score, so each can
//! be run the other way round, which `docs/themes.md` does to show that it tells good from bad.

mod access;
mod corners;
mod edges;
mod endgame;
mod gaps;
mod line;
pub(super) mod looks;
pub(super) mod measures;
mod stuck;
mod tally;
mod traps;

use parlour_reversi::{Color, Move, Position};

use self::line::Line;
use self::measures::{Measure, room};
use self::tally::{SMALL_GAIN, tally};
use crate::coach::{AnyCause, Way, found};

/// How many moves of a line a motif may look ahead, unless it is about the game's end.
const SOON: usize = 8;
/// How many moves of a line are weighed, to see whether a fault is paid for.
const WEIGHED: usize = 12;
/// With more empty squares than this, the game is in its opening.
const MIDGAME: usize = 40;
/// With no more empty squares than this, the game is in its ending.
const ENDGAME: usize = 20;

/// 0 in the opening, 1 in the midgame and 2 in the endgame.
pub(super) fn phase(position: Position) -> usize {
    let empties = position.empties().len();
    usize::from(empties <= MIDGAME) + usize::from(empties <= ENDGAME)
}

type Detector = fn(&Contrast) -> Option<AnyCause>;

/// What can be seen soonest and named most exactly comes first.
const DETECTORS: &[Detector] = &[
    |it| found(traps::wipe_out(it)),
    |it| found(traps::stoner(it)),
    |it| found(corners::too_soon(it)),
    |it| found(endgame::swindle(it, 4).filter(|_| it.empties() <= ENDGAME)),
    |it| found(endgame::parity_of_a_small_region(it)),
    |it| found(edges::wedge(it)),
    |it| found(corners::beside_a_lost_corner(it)),
    |it| found(corners::given(it, 4)),
    |it| found(corners::missed(it, 3)),
    |it| found(endgame::counting(it, 6)),
    |it| found(corners::early_x_square(it)),
    |it| found(edges::unbalanced(it)),
    |it| found(endgame::parity_of_a_region(it)),
    |it| found(traps::diagonal(it)),
    |it| found(access::tempo(it)),
    |it| found(access::key_square(it)),
    |it| found(corners::given(it, SOON)),
    |it| found(corners::missed(it, SOON)),
    |it| found(endgame::swindle(it, SOON)),
    |it| found(endgame::counting(it, 8)),
    |it| found(corners::lone_c_square(it)),
    |it| found(access::wall(it)),
    |it| found(access::loud(it)),
    |it| found(access::reply(it)),
    |it| found(access::quiet_reply(it)),
    |it| found(stuck::pass(it, 6)),
    |it| found(stuck::no_safe_move(it)),
    |it| found(gaps::widest(it)),
    |it| found(stuck::pass(it, WEIGHED)),
    |it| found(gaps::mobility(it)),
    |it| found(gaps::frontiers(it)),
    |it| found(gaps::quiet_moves(it)),
    |it| found(gaps::free_moves(it)),
    |it| found(edges::lost(it)),
    |it| found(gaps::stable_disks(it)),
    |it| found(corners::given_for_too_little(it)),
    |it| found(stuck::driven_to_an_x_square(it)),
    |it| found(gaps::slow_to_show(it)),
    |it| found(endgame::last_moves(it)),
];

/// The causes that hold, with the main one first. A theme has at most one means and one effect.
pub(super) fn find(before: Position, played: &[Move], best: &[Move]) -> Vec<AnyCause> {
    let Some(contrast) = Contrast::new(before, played, best) else { return Vec::new() };
    let kind = |cause: &AnyCause| (cause.theme(), cause.is_only_a_means());
    let mut causes = Vec::new();
    for cause in DETECTORS.iter().filter_map(|detector| detector(&contrast)) {
        if causes.iter().all(|known| kind(known) != kind(&cause)) {
            causes.push(cause);
        }
    }
    // A means that leads to no harm that can be shown is only a coincidence.
    if causes.iter().all(|cause| cause.is_only_a_means()) { Vec::new() } else { causes }
}

/// Two lines from one position.
struct Contrast {
    before: Position,
    mover: Color,
    played: Line,
    best: Line,
    /// How many moves of both lines are known. A line that ends the game is known for ever.
    horizon: usize,
    /// Whether the played line looks worse by [`tally()`]. If it doesn't, a square or a disk that
    /// it gives up may be a fair price for something else, and so is not called its fault.
    looks_worse: bool,
    /// Whether it looks at most a little better by that tally, which is too little to pay for a
    /// corner or an edge.
    gains_little: bool,
    /// Whether it looks worse and gains no [`room`]. That is what corners are given up for.
    is_no_sacrifice: bool,
}

impl Contrast {
    fn new(before: Position, played: &[Move], best: &[Move]) -> Option<Self> {
        let (played, best) = (Line::new(before, played)?, Line::new(before, best)?);
        let (mover, horizon) = (before.to_move(), played.known().min(best.known()));
        let [looks_worse, gains_little, is_no_sacrifice] = [false; 3];
        let mut it = Self {
            before,
            mover,
            played,
            best,
            horizon,
            looks_worse,
            gains_little,
            is_no_sacrifice,
        };
        let weighed = WEIGHED.max(if it.empties() <= ENDGAME { it.empties() } else { 0 });
        let gap = it.mean_gap(tally(it.before), 1, weighed);
        (it.looks_worse, it.gains_little) = (gap > 0.0, gap > -SMALL_GAIN);
        it.is_no_sacrifice = it.looks_worse && it.mean_gap(room, 1, WEIGHED) > -2.0;
        Some(it)
    }

    fn empties(&self) -> usize {
        self.before.empties().len()
    }

    /// How much better the mover stands by a measure in the best line, after so many moves.
    fn gap(&self, measure: impl Measure, moves: usize) -> i32 {
        let lead = |position| measure(position, self.mover) - measure(position, !self.mover);
        lead(self.best.after(moves)) - lead(self.played.after(moves))
    }

    /// The mean of that over a stretch of the lines, or as much of it as is known.
    fn mean_gap(&self, measure: impl Measure, first: usize, last: usize) -> f32 {
        let stretch = first.min(self.horizon)..=last.min(self.horizon);
        let gaps: Vec<_> = stretch.map(|moves| self.gap(measure, moves)).collect();
        gaps.iter().sum::<i32>() as f32 / gaps.len() as f32
    }

    /// The two ways in which a trap can matter: the other side springs it in the played line, or
    /// the mover does in the best. Each is who springs it, in which line, and the other line.
    fn ways(&self) -> [(Way, Color, &Line, &Line); 2] {
        [
            (Way::Allowed, !self.mover, &self.played, &self.best),
            (Way::Missed, self.mover, &self.best, &self.played),
        ]
    }
}
