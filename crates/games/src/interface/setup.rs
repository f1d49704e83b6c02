//! A game with its options chosen.

use std::collections::BTreeMap;

use crate::interface::bridge::Origin;
use crate::interface::random::{self, Purpose};
use crate::{GameOption, Kind, Move, SetupError, State, quote};

/// A game, the values of its options, and perhaps a position to start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    kind: &'static Kind,
    options: BTreeMap<&'static str, String>,
    position: Option<String>,
}

impl Setup {
    /// The game as it is usually played.
    pub fn new(kind: &'static Kind) -> Self {
        Self { kind, options: BTreeMap::new(), position: None }
    }

    /// Sets one of the game's [options](Kind::options). Its value is checked when a state is made.
    pub fn with_option(mut self, name: &str, value: &str) -> Result<Self, SetupError> {
        let unknown = || SetupError::UnknownOption { game: self.kind.name, name: name.into() };
        let option = self.kind.options.iter().find(|it| it.name == name).ok_or_else(unknown)?;
        self.options.insert(option.name, value.trim().into());
        Ok(self)
    }

    /// Starts from this position, or with `None` from the usual start.
    #[must_use]
    pub fn with_position(self, position: Option<&str>) -> Self {
        Self { position: position.map(String::from), ..self }
    }

    /// Which game it is of.
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    /// The names and values of the options that were set.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.options.iter().map(|(&name, value)| (name, value.as_str()))
    }

    /// The text of an option's value, if it was set.
    pub fn option(&self, option: &GameOption) -> Option<&str> {
        self.options.get(option.name).map(String::as_str)
    }

    /// The state that a game starts in. The seed decides whatever the game leaves to chance.
    pub fn start(&self, seed: u64) -> Result<State, SetupError> {
        match &self.position {
            Some(text) => self.read_position(text),
            None => self.open(Origin::Start(&mut random::stream(seed, Purpose::Start))),
        }
    }

    /// Reads a position under these rules, as [`State::position`] writes it or as a list of moves.
    ///
    /// Where a position is the moves so far, the word `start` may stand for none.
    pub fn read_position(&self, text: &str) -> Result<State, SetupError> {
        self.open(Origin::Position(without_start_word(text)))
    }

    /// A few random moves from the usual start that leave the game level, if the game
    /// [has such starts](Kind::has_balanced_starts) and no position was set. A seed gives the same
    /// moves on every machine.
    pub fn balanced_start(&self, seed: u64) -> Option<Vec<Move>> {
        let draw = self.kind.balanced_start.filter(|_| !self.has_position())?;
        Some(draw(&mut random::stream(seed, Purpose::Start)))
    }

    /// Whether its options let a person fix the result beforehand.
    pub fn fixes_the_result(&self) -> bool {
        let fixes = |it: &GameOption| self.option(it).is_some_and(it.fixes_the_result);
        self.kind.options.iter().any(fixes)
    }

    /// Whether it starts from a position that was set.
    pub fn has_position(&self) -> bool {
        self.position.is_some()
    }

    fn open(&self, origin: Origin<'_>) -> Result<State, SetupError> {
        Ok(State::new(self.kind, (self.kind.open)(self, origin)?))
    }

    /// An option's value, if it was set, as `read` understands it.
    pub(crate) fn value<T>(
        &self,
        option: &GameOption,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, SetupError> {
        let value = self.option(option).map(read);
        value.transpose().map_err(|cause| SetupError::Option { name: option.name, cause })
    }

    /// Whether a switch is on.
    pub(crate) fn switch(&self, option: &GameOption) -> Result<bool, SetupError> {
        let read = |text: &str| {
            text.parse().map_err(|_| format!("{} is neither true nor false", quote(text)))
        };
        Ok(self.value(option, read)?.unwrap_or(false))
    }
}

fn without_start_word(text: &str) -> &str {
    if text.trim().eq_ignore_ascii_case("start") { "" } else { text.trim() }
}
