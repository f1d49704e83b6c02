//! Why a move in Connect Four was a mistake.

use super::ConnectFour;
use crate::review::Reasons;

impl Reasons for ConnectFour {}
