//! Advice in Tic-tac-toe.

use super::TicTacToe;
use crate::ranking::Advice;
use crate::{Ranking, search};

impl Advice for TicTacToe {
    fn hint(&self, ranking: &Ranking<Self::Move>) -> String {
        search::hint(self, ranking)
    }
}
