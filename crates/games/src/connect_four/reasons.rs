//! Why a move in Connect Four was a mistake.

use super::ConnectFour;
use crate::Limits;
use crate::review::{Reasons, Scale};

impl Reasons for ConnectFour {
    const SCALE: Scale = Scale { inaccuracy: 3.0, margins: None, lead: 3.0 };

    const ESTIMATING: Limits = Limits::NONE.nodes(300_000);

    fn solving(&self) -> Option<Limits> {
        Some(Limits::NONE.nodes(5_000_000))
    }
}
