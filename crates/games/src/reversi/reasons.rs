//! Why a move in Reversi was a mistake.

use super::Reversi;
use crate::review::Reasons;

impl Reasons for Reversi {}
