//! The bridge from a game's own types to [`State`](crate::State), which knows none of them.
//!
//! A trait that never mentions a game's own move crosses as it is. The others each have a twin in
//! which moves are text. The bridge is crossed once a search, so inner loops see concrete types.

use std::fmt::Debug;
use std::sync::Arc;

use crate::coach::bridge::AnyCoach;
use crate::interface::drawing::Drawing;
use crate::interface::move_wording::MoveWording;
use crate::interface::random::Random;
use crate::interface::rules::Rules;
use crate::interface::symmetry::Symmetry;
use crate::interface::wording::Wording;
use crate::opponents::bridge::AnyStrategy;
use crate::{Move, MoveError, Reply, Setup, SetupError, Side, Status, Voice};

/// A position of any game. A type is one as soon as it implements all of a game's traits.
pub(crate) trait AnyGame:
    AnyRules + AnyMoveWording + AnyStrategy + AnyCoach + Wording + Drawing + Symmetry
{
}

impl<G> AnyGame for G where
    G: AnyRules + AnyMoveWording + AnyStrategy + AnyCoach + Wording + Drawing + Symmetry
{
}

/// Where a state comes from.
pub(crate) enum Origin<'a> {
    Start(&'a mut Random),
    Position(&'a str),
    /// What [`AnyRules::pack`] wrote.
    Packed(&'a str),
}

/// What a registry entry holds of its game's type: always [`open`].
pub(crate) type Opener = fn(&Setup, Origin<'_>) -> Result<Arc<dyn AnyGame>, SetupError>;

pub(crate) fn open<G: Rules + AnyGame>(
    setup: &Setup,
    origin: Origin<'_>,
) -> Result<Arc<dyn AnyGame>, SetupError> {
    Ok(Arc::new(match origin {
        Origin::Start(random) => G::start(setup, random)?,
        Origin::Position(text) => G::from_position(text, setup)?,
        Origin::Packed(text) => {
            serde_json::from_str(text).map_err(|it| SetupError::Position(it.to_string()))?
        }
    }))
}

/// The twin of [`Rules`].
pub(crate) trait AnyRules: Debug + Send + Sync {
    fn position(&self) -> String;
    /// All that it holds, for another thread of the same program.
    fn pack(&self) -> String;
    fn to_move(&self) -> Side;
    fn status(&self) -> Status;
    fn tally(&self) -> Option<[u32; 2]>;
    fn check_size(&self) -> Result<(), SetupError>;
    fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_>;
    fn read_move(&self, text: &str) -> Result<Move, MoveError>;
    fn read_moves(&self, text: &str) -> Result<Vec<Move>, SetupError>;
    fn play(&self, mv: &Move) -> Result<Arc<dyn AnyGame>, MoveError>;
}

impl<G: MoveWording + AnyStrategy + AnyCoach + Wording + Drawing + Symmetry> AnyRules for G {
    fn position(&self) -> String {
        Rules::position(self)
    }

    fn pack(&self) -> String {
        serde_json::to_string(self).expect("a position is plain data")
    }

    fn to_move(&self) -> Side {
        Rules::to_move(self)
    }

    fn status(&self) -> Status {
        Rules::status(self)
    }

    fn tally(&self) -> Option<[u32; 2]> {
        Rules::tally(self)
    }

    fn check_size(&self) -> Result<(), SetupError> {
        Rules::check_size(self)
    }

    fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(Rules::moves(self).map(Move::new))
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.legal_move(text).map(Move::new)
    }

    fn read_moves(&self, text: &str) -> Result<Vec<Move>, SetupError> {
        Ok(self.clone().replay(text)?.into_iter().map(Move::new).collect())
    }

    fn play(&self, mv: &Move) -> Result<Arc<dyn AnyGame>, MoveError> {
        Ok(Arc::new(self.after(self.legal_move(mv.as_str())?)))
    }
}

/// The twin of [`MoveWording`].
pub(crate) trait AnyMoveWording {
    fn name(&self, mv: &Move) -> String;
    fn announce(&self, mv: &Move, mover: Voice) -> Result<String, MoveError>;
    fn tell(&self, mv: &Move, mover: Voice) -> Result<String, MoveError>;
    fn respond(&self, earlier: &[String], line: &str) -> Reply;
}

impl<G: MoveWording> AnyMoveWording for G {
    fn name(&self, mv: &Move) -> String {
        self.legal_move(mv.as_str()).map_or_else(|_| mv.to_string(), <G as MoveWording>::name)
    }

    fn announce(&self, mv: &Move, mover: Voice) -> Result<String, MoveError> {
        Ok(MoveWording::announce(self, self.legal_move(mv.as_str())?, mover))
    }

    fn tell(&self, mv: &Move, mover: Voice) -> Result<String, MoveError> {
        Ok(MoveWording::tell(self, self.legal_move(mv.as_str())?, mover))
    }

    fn respond(&self, earlier: &[String], line: &str) -> Reply {
        MoveWording::respond(self, earlier, line).map(Move::new)
    }
}
