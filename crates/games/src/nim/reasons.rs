//! Why a move in Nim was a mistake.

use super::Nim;
use crate::review::Reasons;

impl Reasons for Nim {}
