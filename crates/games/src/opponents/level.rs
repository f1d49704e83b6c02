//! Who plays a side: a person, or the computer at some level.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Kind, ParsePlayerError};

/// How well the computer plays: from 0, at random, to 10, at full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Level(pub(crate) u8);

impl Level {
    /// Level 0, which moves at random.
    pub const RANDOM: Self = Self(0);
    /// Level 10, the only one that the clock limits and that a seed may not repeat.
    pub const BEST: Self = Self(10);

    /// The level of this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if number <= Self::BEST.0 { Some(Self(number)) } else { None }
    }

    /// Its number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Every level, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::new)
    }

    /// Its name, which is the same in every game.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    /// Its rating in a game. The scale is Elo's, with level 1 at 600, and compares with no other.
    pub fn rating(self, game: &Kind) -> u16 {
        game.ladder[usize::from(self.0)].0
    }

    /// How it plays a game, in a sentence.
    pub fn manner(self, game: &Kind) -> &'static str {
        game.ladder[usize::from(self.0)].1
    }

    /// Its name, its rating and its manner together.
    pub fn about(self, game: &Kind) -> String {
        format!("{}, rated {}. {}", self.name(), self.rating(game), self.manner(game))
    }
}

const NAMES: [&str; 11] = [
    "Random", "Newcomer", "Beginner", "Casual", "Improver", "Regular", "Seasoned", "Strong",
    "Expert", "Master", "Engine",
];

/// A level's [rating](Level::rating) and [manner](Level::manner) in one game.
#[derive(Debug)]
pub(crate) struct Rung(pub(crate) u16, pub(crate) &'static str);

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let error = || ParsePlayerError { text: text.into(), wanted: "a level from 0 to 10" };
        text.trim().parse().ok().and_then(Self::new).ok_or_else(error)
    }
}

/// Who plays a side. As text, `human` or the level's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// A person.
    Human,
    /// The computer, at this level.
    Computer(Level),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        let wanted = "\"human\" or a level from 0 to 10";
        text.parse().map(Self::Computer).map_err(|error| ParsePlayerError { wanted, ..error })
    }
}
