//! Why a move in Reversi is worse than another.
//!
//! Each detector sets the played move's line against the best one's, and says what it finds in two
//! sentences that name at most four squares. The first sentence never names the best move.

mod access;
mod contrast;
mod corners;
mod edges;
mod endgame;
mod flips;
mod line;
pub(super) mod looks;
pub(super) mod measures;
mod stuck;
mod tally;
mod tempo;
mod traps;
mod what_if;

use parlour_reversi::{Move, Position};

use self::access::Proof;
use self::contrast::Contrast;
pub(super) use self::corners::offered;
use crate::Spot;
use crate::coach::{AnyCause, Cast, Cause, Theme, Way, found};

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

/// What can be seen soonest and named most exactly comes first.
const DETECTORS: &[fn(&Contrast) -> Option<Finding>] = &[
    traps::wipe_out,
    traps::stoner,
    |it| endgame::swindle(it, 4),
    |it| edges::wedge(it, 3),
    corners::opened,
    endgame::parity_of_a_small_region,
    corners::beside_a_lost_corner,
    |it| corners::missed(it, 3),
    |it| corners::given(it, 2),
    corners::too_soon,
    corners::early_x_square,
    edges::unbalanced,
    endgame::order,
    traps::diagonal,
    |it| stuck::pass(it, 3),
    |it| tempo::beaten_to_it(it, 2),
    |it| access::given(it, 2, Proof::WhatIf),
    |it| stuck::no_safe_move(it, 3),
    |it| access::left(it, Proof::WhatIf),
    |it| tempo::beaten_to_it(it, 4),
    flips::loud,
    access::poisoned,
    endgame::parity_of_a_region,
    |it| corners::given(it, 6),
    endgame::counting,
    access::own_move_lost,
    |it| access::given(it, 2, Proof::Looks),
    |it| access::left(it, Proof::Looks),
    tempo::edge_exchange,
    access::unanswered,
    |it| access::given(it, 4, Proof::WhatIf),
    tempo::shut_out,
    edges::lost,
    stuck::let_off,
    tempo::too_early,
    access::unprepared,
    flips::one_too_many,
    |it| edges::wedge(it, SOON),
    |it| endgame::swindle(it, SOON),
    flips::moves_lost,
    endgame::for_good,
    |it| stuck::no_safe_move(it, 6),
    |it| stuck::pass(it, 6),
    |it| corners::given(it, SOON),
    |it| corners::missed(it, SOON),
    corners::lone_c_square,
    stuck::driven_to_an_x_square,
];

/// The causes that hold, with the main one first, and one at most for a theme.
pub(super) fn find(before: Position, played: &[Move], best: &[Move]) -> Vec<AnyCause> {
    let Some(contrast) = Contrast::new(before, played, best) else { return Vec::new() };
    let mut causes: Vec<AnyCause> = Vec::new();
    for mut finding in DETECTORS.iter().filter_map(|detector| detector(&contrast)) {
        if causes.iter().all(|known| known.theme() != finding.theme) {
            finding.words[0] = corners::with_any_offer(&contrast, &finding.words);
            finding.words[1] = corners::with_any_price(&contrast, &finding.words[1]);
            causes.extend(found(Some(finding)));
        }
    }
    causes
}

#[derive(Debug)]
struct Finding {
    theme: Theme,
    marked: u64,
    /// The moves that show it, from the played move or from the best one.
    shown: (Way, Vec<Move>),
    words: [String; 2],
}

impl Cause for Finding {
    fn theme(&self) -> Theme {
        self.theme
    }

    fn spots(&self) -> Vec<Spot> {
        measures::spots(self.marked)
    }

    fn words(&self, _: &Cast) -> [String; 2] {
        self.words.clone()
    }

    fn shown(&self, _: [&[crate::Move]; 2]) -> (Way, Vec<crate::Move>) {
        (self.shown.0, self.shown.1.iter().map(crate::Move::new).collect())
    }
}
