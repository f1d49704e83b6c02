//! A move of the position that was asked about, and what an early end after it does to its score.

use crate::board::Board;
use crate::eval::DISK;
use crate::search::lookout::{End, Hunter};
use crate::{Move, Proof};

/// The widest score that a search gives.
pub(super) const WIPE_OUT: i32 = 64 * DISK;

/// With this many empty squares, a move that lets the opponent end the game and win is a trap. It
/// is ranked below all others, however poor they seem. Later, only one that allows a wipe-out is.
const EARLY: u32 = 12;

#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub mv: Move,
    pub board: Board,
    /// Only a bound for a move outside the wanted lines. Beyond [`WIPE_OUT`], only its rank.
    pub score: i32,
    /// An early end that can be forced on `board`, where the opponent is the mover.
    pub end: Option<End>,
    /// How far the lookout has searched for a loss.
    pub loss_horizon: Option<u32>,
}

impl RootMove {
    pub fn new((mv, board): (Move, Board)) -> Self {
        Self { mv, board, score: 0, end: None, loss_horizon: None }
    }

    /// The score, if the early end leaves nothing to search. A win comes soon, and a loss late.
    pub fn settled(self) -> Option<i32> {
        let End { hunter, margin, moves } = self.end?;
        let beyond = WIPE_OUT + margin * DISK - moves as i32;
        match hunter {
            Hunter::Opponent => (margin == 64).then_some(beyond),
            Hunter::Mover => {
                (margin == 64 || margin > 0 && self.board.empties() >= EARLY).then_some(-beyond)
            }
        }
    }

    /// The nearest score to this one that the early end allows.
    pub fn bounded(self, score: i32) -> i32 {
        self.settled().unwrap_or(match self.end {
            Some(End { hunter: Hunter::Opponent, margin, .. }) => score.max(margin * DISK),
            Some(End { hunter: Hunter::Mover, margin, .. }) => score.min(-margin * DISK),
            None => score,
        })
    }

    /// The score in disks.
    pub fn disks(self) -> f32 {
        match self.end.filter(|_| self.settled().is_some()) {
            Some(end) => (end.margin * self.score.signum()) as f32,
            None => self.score as f32 / DISK as f32,
        }
    }

    /// What the early end makes certain.
    pub fn proof(self) -> Proof {
        match self.end.map(|end| end.margin) {
            Some(64) => Proof::Exact,
            Some(1..) => Proof::Outcome,
            _ => Proof::Estimate,
        }
    }
}
