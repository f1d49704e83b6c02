//! The search, from the top down:
//!
//! - [`root`] deepens, ranks the moves and reports;
//! - [`lookout`] checks its moves for early ends of the game, which pruning could hide;
//! - [`team`] shares each of its questions between threads;
//! - [`tree`] is the search proper, with the [`table`], [`probcut`] and [`order`];
//! - [`horizon`] asks the network for values where that search ends;
//! - [`shallow`] and then [`last`] solve the last empty squares with cheaper means.
//!
//! A pass costs no depth, so a search whose depth is the number of empty squares reaches the end of
//! the game in every line.

mod budget;
mod cache;
mod children;
mod horizon;
mod last;
mod lookout;
mod memo;
mod order;
pub(crate) mod perft;
pub(crate) mod probcut;
pub(crate) mod root;
mod shallow;
mod stability;
mod table;
pub(crate) mod team;
mod tree;

use crate::eval::{DISK, Network};
use crate::isa::Kernel;
use cache::Cache;
use memo::Memo;
use probcut::Confidence;
use table::Table;
use team::{Control, Visit};

/// Beyond every score.
const INFINITY: i32 = 66 * DISK;

/// How far a result can be trusted: its depth, and then its confidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Strength(u8);

impl Strength {
    /// The depth is at most 62, as a move needs two disks on the board.
    fn new(depth: u32, confidence: Confidence) -> Self {
        Self((depth as u8) << 2 | confidence as u8)
    }

    fn depth(self) -> u8 {
        self.0 >> 2
    }

    fn is_certain(self) -> bool {
        self.0 & 3 == Confidence::Certain as u8
    }
}

/// Why a search was left before it had a score.
#[derive(Clone, Copy, Debug)]
enum Halt {
    /// A limit was reached, or the answer is no longer wanted.
    Stopped,
    /// Another thread has found the score of the position at this place on the path.
    Settled { place: usize, score: i32 },
}

/// One thread's search.
struct Searcher<'a, K: Kernel> {
    kernel: K,
    network: &'a Network,
    table: &'a Table,
    cache: &'a mut Cache,
    memo: &'a mut Memo,
    control: &'a Control<'a>,
    /// That of searches to the end. All others have [`Confidence::Low`].
    confidence: Confidence,
    /// The positions searched or evaluated, and not yet added to the team's count.
    nodes: u64,
    /// How often an unproven score was relied on. If it stands still, a result is certain.
    guesses: u64,
    /// The positions above this one that other threads may be searching too.
    path: Vec<Visit>,
}
