//! What an activity shows, as data. Each front end draws any view in its own way.
//!
//! Text in a view may hold names from a file, so a front end must never obey it.

mod blocks;
mod board;
pub(crate) mod drawn;
pub mod form;
mod game;
mod layout;
mod plot;
mod verb;
mod words;

use parlour_games::{Prose, State};
use serde::Serialize;

pub use self::blocks::{Block, Field, Item, List, Plot, Tone};
pub use self::board::{Board, Mark};
pub use self::game::{Graph, Moves, Seat};
pub use self::plot::plot;
pub use self::verb::{Argument, Key, Offer, Role, Verb};
pub use self::words::{clip, line_of, mean, percent, plural, safe, separator};

#[derive(Clone, Default)]
pub struct View {
    /// Where the person is, from the general to the particular.
    pub title: Vec<String>,
    pub board: Option<Board>,
    pub screen: Screen,
    /// What the person is asked for, such as `Your move`.
    pub prompt: String,
    /// What the search is doing that the person has to wait for, such as `Thinking`.
    pub busy: Option<&'static str>,
    pub offers: Vec<Offer>,
}

/// Which screen it is, with what that has beside its board. `words` are what must be read.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AnyScreen"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Screen {
    Home {
        /// The games, and then all else that there is to do.
        list: List,
        /// One for each of the games.
        pictures: Vec<Board>,
        next: Option<NextStep>,
        /// Whether a game with a friend is still going on.
        friend_waits: bool,
    },
    Play {
        seats: [Seat; 2],
        /// Whose turn it is, or the result.
        headline: String,
        is_over: bool,
        /// How the game ended, in a sentence, if the board doesn't show that.
        #[serde(skip)]
        forfeit: Option<String>,
        /// The last moves, or at first the aim of the game.
        news: Vec<Block>,
        words: Vec<Block>,
        moves: Moves,
    },
    /// It has no graph and no moves until the game is graded.
    Review {
        seats: [Seat; 2],
        graph: Option<Graph>,
        /// Whether the words are about the whole game, and not one move.
        #[serde(skip)]
        is_summary: bool,
        words: Vec<Block>,
        moves: Option<Moves>,
    },
    Exercise {
        seats: [Seat; 2],
        heading: String,
        /// What is asked or taught.
        #[serde(serialize_with = "drawn::prose")]
        #[cfg_attr(test, ts(as = "Vec<drawn::Paragraph>"))]
        brief: Prose,
        /// Whether nothing is left to do but read.
        is_done: bool,
    },
    Analysis {
        seats: [Seat; 2],
        words: Vec<Block>,
        /// The line that is being followed.
        moves: Moves,
    },
    Page {
        words: Vec<Block>,
    },
}

/// What the menu suggests.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NextStep {
    pub heading: String,
    pub advice: String,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Page { words: Vec::new() }
    }
}

impl View {
    /// A plain page.
    pub fn page(title: &[&str], words: impl IntoIterator<Item = Block>) -> Self {
        let title = title.iter().map(|&part| part.into()).collect();
        Self {
            title,
            screen: Screen::Page { words: words.into_iter().collect() },
            ..Self::default()
        }
    }

    pub fn is_play(&self) -> bool {
        matches!(self.screen, Screen::Play { .. })
    }

    /// The verb that has this role here.
    pub fn verb(&self, role: Role) -> Option<Verb> {
        self.offers.iter().find(|offer| offer.role == role).map(|offer| offer.verb)
    }

    /// What must be answered with yes before this verb is obeyed. One that is of no use just now
    /// loses nothing.
    pub fn question(&self, verb: Verb) -> Option<String> {
        let question = verb.question.filter(|_| self.offers.contains(&verb.open()))?;
        Some(question.replace("{}", self.chosen().map_or("", |it| &it.cells[0])))
    }

    /// The state in which a move is wanted, if one is.
    pub fn state_to_move_in(&self) -> Option<&State> {
        self.board.as_ref().filter(|board| board.mover.is_some()).map(|board| board.game.state())
    }

    /// The board, if a position is being set up on it.
    pub fn draft(&self) -> Option<&Board> {
        self.board.as_ref().filter(|board| board.draft.is_some())
    }

    pub fn list(&self) -> Option<&List> {
        if let Screen::Home { list, .. } = &self.screen {
            return Some(list);
        }
        self.blocks().iter().find_map(|it| if let Block::List(it) = it { Some(it) } else { None })
    }

    /// The entry of the list that the choice rests on.
    pub fn chosen(&self) -> Option<&Item> {
        self.list().and_then(|it| it.items.get(it.chosen.checked_sub(1)?))
    }

    pub fn form(&self) -> Option<&[Field]> {
        self.blocks()
            .iter()
            .find_map(|it| if let Block::Form(it) = it { Some(&**it) } else { None })
    }

    fn blocks(&self) -> &[Block] {
        if let Screen::Page { words } = &self.screen { words } else { &[] }
    }
}
