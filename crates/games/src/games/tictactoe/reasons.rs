//! Why a move in Tic-tac-toe was a mistake.

use super::rules::LINES;
use super::{GAME, TicTacToe};
use crate::coach::Reasons;
use crate::coach::threats::{self, Threats};
use crate::{Game, RankedMove, Side};

impl Reasons for TicTacToe {
    fn reason(&self, played: &RankedMove<u8>, best: &RankedMove<u8>) -> Option<String> {
        threats::reason(self, played, best)
    }
}

impl Threats for TicTacToe {
    const GAME: &'static Game = &GAME;
    const PLACE: &'static str = "cell";

    fn completes(&self, cell: u8, side: Side) -> bool {
        let is_own = |&other: &u8| other == cell || self.at(other) == Some(side);
        LINES.iter().any(|line| line.contains(&cell) && line.iter().all(is_own))
    }
}
