//! What a game's detectors return.

use std::fmt::Debug;
use std::sync::Arc;

use super::Theme;
use crate::{Move, Spot, State};

/// What a game's detector found: the squares and figures that show why one move is worse than
/// another. Each claim in its words must hold for the one move's line, and fail for the other's.
pub(crate) trait Cause: Debug + Send + Sync {
    fn theme(&self) -> Theme;

    /// The cells that show it, on the board before the move.
    fn spots(&self) -> Vec<Spot>;

    /// What is wrong with the played move, which must not name the best one as such, and then
    /// what the best move does instead. Each is one short sentence.
    fn words(&self, cast: &Cast) -> [String; 2];

    /// The moves that show it, given the played line and the best. They stop where the point is seen.
    fn shown(&self, lines: [&[Move]; 2]) -> (Way, Vec<Move>) {
        Way::Allowed.first(lines, 2)
    }
}

/// A cause of any game.
pub(crate) type AnyCause = Arc<dyn Cause>;

/// What a detector found, as a cause of any game.
pub(crate) fn found(cause: Option<impl Cause + 'static>) -> Option<AnyCause> {
    cause.map(|cause| Arc::new(cause) as AnyCause)
}

/// The names that the sentences about one move need.
#[derive(Clone, Debug)]
pub(crate) struct Cast {
    /// The side that moved.
    pub(crate) mover: &'static str,
    pub(crate) other: &'static str,
    /// The move, as the subject of a sentence: `d3`, `Column 4`.
    pub(crate) played: String,
    pub(crate) best: String,
}

impl Cast {
    pub(super) fn new(before: &State, moves: [&Move; 2]) -> Self {
        let (game, side) = (before.kind(), before.to_move());
        let [played, best] = moves.map(|mv| before.erased().subject(mv));
        Self { mover: game.side(side).name, other: game.side(!side).name, played, best }
    }
}

/// How the played move goes wrong over something that is good for whoever gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    /// The other side gets it in the played line.
    Allowed,
    /// The mover gets it in the best line.
    Missed,
}

impl Way {
    /// The first moves of whichever of the played line and the best has the thing.
    pub(crate) fn first(self, lines: [&[Move]; 2], moves: usize) -> (Self, Vec<Move>) {
        (self, lines[self as usize].iter().take(moves).cloned().collect())
    }
}
