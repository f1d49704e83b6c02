//! What can be wrong with a move, a set-up or a player.

use crate::quote;

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// The text names no move.
    #[error("{0}")]
    Unreadable(String),
    /// The rules forbid the move here.
    #[error("{0}")]
    Illegal(String),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl MoveError {
    pub(crate) fn unreadable(text: &str, wanted: &str) -> Self {
        let text = if text.trim().is_empty() { "an empty line".into() } else { quote(text) };
        Self::Unreadable(format!("{text} is not {wanted}"))
    }
}

/// Why a game can't be set up as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The game has no option of this name.
    #[error("{game} has no option {}", quote(name))]
    UnknownOption {
        /// The game's name.
        game: &'static str,
        /// The name that was asked for.
        name: String,
    },
    /// An option's value is wrong.
    #[error("{name}: {cause}")]
    Option {
        /// The option's name.
        name: &'static str,
        /// What is wrong with its value.
        cause: String,
    },
    /// The text gives no position, or one past the game's limits.
    #[error("{0}")]
    Position(String),
    /// One of a list of moves is wrong.
    #[error("move {number}: {cause}")]
    Move {
        /// Its place in the list, from 1.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
}

/// Text that names no level, or no player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not {wanted}", quote(text))]
pub struct ParsePlayerError {
    pub(crate) text: String,
    pub(crate) wanted: &'static str,
}
