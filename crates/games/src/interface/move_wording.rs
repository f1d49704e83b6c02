//! A game's moves in words.

use crate::interface::rules::Rules;
use crate::interface::text::sentence;
use crate::{Reply, Voice};

/// What a game says of its moves, and what it makes of those typed at the console. The defaults
/// suit a game whose moves are typed in one go, and have the same names in every front end.
pub(crate) trait MoveWording: Rules {
    /// A move as a sentence names it.
    fn name(mv: Self::Move) -> String;

    /// Tells of a move that is made from this position, at the console.
    fn announce(&self, mv: Self::Move, mover: Voice) -> String;

    /// The same as a whole sentence, with only the names that the board's view has.
    fn tell(&self, mv: Self::Move, mover: Voice) -> String {
        sentence(self.announce(mv, mover))
    }

    /// Answers a line. `earlier` holds this turn's lines that were answered with [`Reply::Ask`].
    fn respond(&self, _earlier: &[String], line: &str) -> Reply<Self::Move> {
        self.read_move(line).map_or_else(|error| Reply::Refuse(sentence(error)), Reply::Play)
    }
}
