//! What a level overlooks, in a game that is won by filling a line.

pub(crate) use parlour_connect_four::{Direction, Line};
use rand::RngExt;

use super::chooser::Chooser;
use crate::interface::random::{self, Purpose};

/// The chances of overlooking one of the opponent's diagonals.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Eye {
    /// When it can be finished at once.
    pub(crate) now: f64,
    /// When it can only be finished later.
    pub(crate) later: f64,
}

impl Eye {
    /// Tells which lines are noticed. People see a column before a row, a row before a diagonal,
    /// and their own lines first. A line that they have overlooked stays so from move to move.
    pub(crate) fn in_game(self, chooser: &Chooser) -> impl Fn(Line) -> bool + use<> {
        let mut random = random::stream(chooser.seed, Purpose::BlindSpots);
        let luck: [[f32; 2]; 256] = std::array::from_fn(|_| random.random());
        move |Line { number, direction, is_own, is_urgent }| {
            let glances = match direction {
                Direction::Column => 4,
                Direction::Row => 2,
                Direction::Diagonal => 1,
            };
            let missed = if is_urgent { self.now } else { self.later };
            let missed: f64 = std::iter::repeat_n(missed, glances << u8::from(is_own)).product();
            f64::from(luck[usize::from(number)][usize::from(is_own)]) >= missed
        }
    }
}
