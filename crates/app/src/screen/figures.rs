//! What a page shows in place of some sentences or a table.

use parlour_games::{Move, Prose, RankedMove, State};
use serde::Serialize;

use super::{Fault, Field, Line, Picture, line};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Figure {
    /// The moves that decided a game.
    Moments { moments: Vec<Moment> },
    /// A review's one theme, and the title of its lesson.
    Takeaway { theme: &'static str, advice: &'static str, lesson: Option<String> },
    /// A move beside a better one.
    Comparison {
        played: Box<Choice>,
        best: Box<Choice>,
        #[serde(serialize_with = "line::prose")]
        #[cfg_attr(test, ts(as = "Vec<line::Paragraph>"))]
        why: Prose,
    },
    /// The best moves of a position, and how far the search has got.
    BestLines { basis: String, choices: Vec<Choice> },
    /// What was played in a position.
    Explorer {
        /// Which games count, and which colour of the player's.
        fields: Vec<Field>,
        games: u32,
        /// Whether those can be listed, and narrowed to one player's.
        has_list: bool,
        moves: Vec<Popular>,
        legend: String,
    },
    /// Parts of a whole, each with its name.
    Shares { parts: Vec<(&'static str, f32)> },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    pub number: usize,
    /// Such as `Black played c7`.
    pub title: String,
    pub fault: Option<Fault>,
    pub theme: Option<&'static str>,
    pub is_turning_point: bool,
    pub picture: Picture,
}

/// A move, what it is worth, and the best play after it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    /// As it is typed.
    mv: String,
    name: String,
    outlook: String,
    line: Option<Line>,
}

/// A move of the explorer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Popular {
    pub mv: String,
    pub opening: Option<&'static str>,
    /// What the book makes of it.
    pub outlook: Option<String>,
    pub games: u32,
    /// The first side's wins, the draws, and the second side's wins.
    pub ends: [u32; 3],
}

impl Choice {
    /// `line` is as much of its line as is to be shown.
    pub fn new(from: &State, ranked: &RankedMove, line: &[Move]) -> Self {
        Self {
            mv: ranked.mv.to_string(),
            name: from.name(&ranked.mv),
            outlook: from.outlook(ranked.score, ranked.proof),
            line: Line::new(from, line),
        }
    }
}
