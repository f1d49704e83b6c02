//! Why a move in Tic-tac-toe was a mistake.

use super::TicTacToe;
use crate::review::Reasons;

impl Reasons for TicTacToe {}
