//! An entry in the registry: what can be said of a game before it starts.

use crate::coach::Syllabus;
use crate::interface::bridge::Opener;
use crate::interface::random::Random;
use crate::opponents::level::Rung;
use crate::{GAMES, Move, Player, Side};

/// One of the games in [`GAMES`].
#[derive(Debug)]
pub struct Kind {
    /// Its name on the command line and in saves, such as `connect4`.
    pub id: &'static str,
    /// Its name for people, such as `Connect Four`.
    pub name: &'static str,
    /// Other names that it is known by, in lower case, such as `othello`.
    pub aliases: &'static [&'static str],
    /// What it is, in one line.
    pub summary: &'static str,
    /// How to type a move, in one line.
    pub move_help: &'static str,
    /// The two sides, in the order in which they move.
    pub sides: [SideInfo; 2],
    /// Who has the second side when nothing else is chosen. A person has the first.
    pub opponent: Player,
    /// The ways in which it can be set up.
    pub options: &'static [GameOption],
    /// The characters to colour in a [`Passage::Board`](crate::Passage::Board).
    pub colors: &'static [(char, Hue)],
    /// Whether the console offers another game at the end.
    pub offers_rematch: bool,
    pub(crate) balanced_start: Option<fn(&mut Random) -> Vec<Move>>,
    pub(crate) ladder: [Rung; 11],
    pub(crate) syllabus: &'static Syllabus,
    pub(crate) open: Opener,
}

impl Kind {
    /// The game with this id, name or other name. Case, spaces and hyphens don't matter.
    pub fn named(name: &str) -> Option<&'static Self> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '\t', '-'], "");
        let name = plain(name);
        let is_named = |game: &&Self| {
            [game.id, game.name].iter().chain(game.aliases).any(|known| plain(known) == name)
        };
        GAMES.iter().copied().find(is_named)
    }

    /// How one side is named and drawn.
    pub fn side(&self, side: Side) -> &SideInfo {
        &self.sides[side.index()]
    }

    /// Whether it has a [`balanced_start`](crate::Setup::balanced_start).
    pub fn has_balanced_starts(&self) -> bool {
        self.balanced_start.is_some()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Kind {}

/// How a side is named and drawn.
#[derive(Clone, Copy, Debug)]
pub struct SideInfo {
    /// Its name, such as `Black`.
    pub name: &'static str,
    /// The colour of its pieces.
    pub hue: Hue,
    /// Its own command-line option, such as `black`, beside `first` or `second`.
    pub option: Option<&'static str>,
}

/// A colour by name. Each front end picks a shade that its terminal shows well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hue {
    Black,
    White,
    Red,
    Yellow,
    Green,
    Blue,
}

/// A way to set a game up: an option on the command line, and a field of a new-game screen.
#[derive(Clone, Copy, Debug)]
pub struct GameOption {
    /// Its name on the command line and in saves, such as `max-take`.
    pub name: &'static str,
    /// Its name for people.
    pub label: &'static str,
    /// What it does, in one line.
    pub help: &'static str,
    /// A stand-in for its value, such as `K`. A switch has none, and is `true` or `false`.
    pub value_name: Option<&'static str>,
    /// Whether it changes the rules, and so what a position is worth, and not only the start.
    pub changes_rules: bool,
    /// Whether this value of it lets a person fix the result beforehand.
    pub(crate) fixes_the_result: fn(&str) -> bool,
}
