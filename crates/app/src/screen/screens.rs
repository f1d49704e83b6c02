//! Each kind of screen, with what it has beside its board.
//!
//! `words` are what must be read. Where a page doesn't get them, they are the same screen as a
//! column of text.

use parlour_games::{Id, Prose};
use serde::Serialize;

use super::{Block, Card, Ending, Field, Graph, Item, List, Moves, Seat, Tone, line};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AnyScreen"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Screen {
    Home {
        /// The games, and then all else that there is to do.
        list: List,
        /// For each entry of that, its address.
        addresses: Vec<String>,
        games: Vec<Tile>,
        /// What the person was doing, the most pressing first.
        suggestions: Vec<Suggestion>,
    },
    NewGame {
        #[serde(skip)]
        words: Vec<Block>,
        /// Who plays each side, and then all else.
        fields: Vec<Field>,
        /// The choices of those two fields, with a person first.
        players: Vec<Opponent>,
        /// The person's rating and the level that suits it, once they have one.
        advice: Option<String>,
        fault: Option<String>,
    },
    Play {
        seats: [Seat; 2],
        /// Whose turn it is, or the result.
        headline: String,
        ending: Option<Ending>,
        /// How the game ended, in a sentence, if the board doesn't show that.
        #[serde(skip)]
        forfeit: Option<String>,
        is_assisted: bool,
        /// What is asked before anything that would make it so.
        warning: Option<&'static str>,
        /// Whether the board has an earlier position than the game.
        is_looking_back: bool,
        /// The last moves, or at first the aim of the game.
        news: Vec<Block>,
        words: Vec<Block>,
        moves: Moves,
    },
    /// It has no graph and no moves until the game is graded.
    Review {
        seats: [Seat; 2],
        ending: Option<Ending>,
        graph: Option<Graph>,
        /// Whether the words are about the whole game, and not one move.
        is_summary: bool,
        words: Vec<Block>,
        moves: Option<Moves>,
    },
    Exercise {
        seats: [Seat; 2],
        heading: String,
        /// What is asked or taught.
        #[serde(serialize_with = "line::prose")]
        #[cfg_attr(test, ts(as = "Vec<line::Paragraph>"))]
        brief: Prose,
        /// Whether nothing is left to do but read.
        is_done: bool,
        /// It is number so many of so many.
        place: Option<[usize; 2]>,
        rating: Option<Rating>,
    },
    Course {
        #[serde(skip)]
        words: Vec<Block>,
        lessons: Vec<Stop>,
    },
    Analysis {
        seats: [Seat; 2],
        #[serde(skip)]
        words: Vec<Block>,
        /// The line that is being followed.
        #[serde(skip)]
        moves: Moves,
        tree: Outline,
        /// What must be known of the position beyond that.
        facts: Vec<Block>,
        /// The best lines or the explorer, if either is on.
        insight: Vec<Block>,
    },
    /// Setting up a board of cells.
    Editor {
        words: Vec<Block>,
        /// What is being placed, and in some games who is to move.
        palette: Vec<Field>,
    },
    History {
        #[serde(skip)]
        words: Vec<Block>,
        /// The games around the chosen one, with how many come before them and how many after.
        games: Vec<Item>,
        others: [usize; 2],
        results: Vec<Standing>,
    },
    Export {
        #[serde(skip)]
        words: Vec<Block>,
        forms: Vec<Form>,
        /// What each is of, and the address that holds that.
        links: Vec<(&'static str, String)>,
    },
    Page {
        words: Vec<Block>,
    },
}

/// A game on the menu.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tile {
    /// Its note has the terms that were last chosen.
    pub card: Card,
    /// What starts a game on those terms.
    pub address: String,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Suggestion {
    /// Such as `Go on with your game`.
    pub heading: &'static str,
    pub card: Card,
    pub address: String,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opponent {
    /// As a field has it.
    pub value: String,
    pub level: Option<u8>,
    /// How they play, and how well.
    pub about: String,
}

/// The person's rating, and what this exercise did to it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rating {
    pub points: i32,
    pub change: Option<i32>,
    pub note: &'static str,
}

/// A lesson on the path of a course.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stop {
    pub card: Card,
    pub is_finished: bool,
    pub is_next: bool,
}

/// A tree of moves in the order of PGN. Of a very large one, it is the part around the current move.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// The start comes first, as a move with no name.
    pub runs: Vec<Run>,
    pub current: Id,
    pub is_whole: bool,
}

/// Moves of one line with no other line between them.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Run {
    /// The main line has 0.
    pub depth: usize,
    pub twigs: Vec<Twig>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Twig {
    pub id: Id,
    pub number: usize,
    pub side: usize,
    pub name: String,
    pub mark: &'static str,
    pub tone: Tone,
    /// A long one is cut short, unless it is the current move's.
    pub comment: String,
}

/// A person's results against one level of one game.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub game: &'static str,
    pub level: u8,
    /// The wins, the draws and the losses.
    pub ends: [usize; 3],
    pub assisted: usize,
}

/// A game in one format.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    pub name: String,
    /// The name for a file of it.
    pub file: String,
    pub text: String,
    /// What is shown in place of a text that isn't for people to read.
    pub about: Option<&'static str>,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Page { words: Vec::new() }
    }
}
