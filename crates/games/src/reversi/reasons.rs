//! Why a move in Reversi was a mistake.

use super::Reversi;
use crate::Limits;
use crate::review::{Reasons, Scale};

impl Reasons for Reversi {
    const SCALE: Scale = Scale { inaccuracy: 2.0, margins: Some([6.0, 12.0]), lead: 4.0 };

    const ESTIMATING: Limits = Limits::NONE.depth(12).nodes(400_000);

    fn solving(&self) -> Option<Limits> {
        match parlour_reversi::Position::from(self).empties().len() {
            0..=20 => Some(Limits::NONE),
            21..=24 => Some(Limits::NONE.nodes(4_000_000)),
            _ => None,
        }
    }
}
