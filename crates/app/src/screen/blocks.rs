//! What a plain page is made of, and any screen's words.

use parlour_games::Prose;
use parlour_games::coach::Grade;
use serde::Serialize;

use super::{Graph, drawn};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "of", rename_all = "camelCase")]
pub enum Block {
    /// A title, and a note beside it that may be empty.
    Heading(String, String),
    Text(
        Tone,
        #[serde(serialize_with = "drawn::prose")]
        #[cfg_attr(test, ts(as = "Vec<drawn::Paragraph>"))]
        Prose,
    ),
    /// Rows of cells. The first row names the columns.
    Table(Vec<Vec<String>>),
    List(List),
    Form(Vec<Field>),
    Graph(Graph),
    Plot(Plot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Quiet,
    Strong,
    Good,
    Notable,
    Doubtful,
    Bad,
    /// The result of a game.
    Result,
}

/// Entries to pick from. A view has at most one list.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct List {
    /// The names of the columns, if they need any.
    pub columns: Vec<String>,
    pub items: Vec<Item>,
    /// The number of the entry that the choice rests on, from 1.
    pub chosen: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    pub cells: Vec<String>,
    /// A key that picks it.
    pub key: Option<char>,
    /// The group that it is in. A group's entries stand together.
    pub group: &'static str,
    /// What it leads to, in a sentence, if that needs saying.
    pub about: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    pub label: &'static str,
    /// What it sets, in sentences.
    pub help: String,
    pub value: String,
    /// The values that it can have. With none, it takes any text.
    pub choices: Vec<String>,
    /// What an empty text stands for.
    pub placeholder: &'static str,
}

/// A series of at least two figures, the oldest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Plot {
    pub values: Vec<f32>,
    /// The least step of its scale.
    pub unit: f32,
    pub caption: String,
}

impl List {
    /// The choice rests on the entry with this index, which is counted from 0.
    pub fn new(columns: &[&str], items: Vec<Item>, index: usize) -> Self {
        Self { columns: columns.iter().map(|&it| it.into()).collect(), items, chosen: index + 1 }
    }
}

impl Item {
    pub fn new(cells: impl Into<Vec<String>>, about: impl Into<String>) -> Self {
        Self { cells: cells.into(), about: about.into(), ..Self::default() }
    }

    pub fn in_group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }
}

impl Block {
    pub fn heading(title: impl Into<String>, note: impl Into<String>) -> Self {
        Self::Heading(title.into(), note.into())
    }

    pub fn text(text: impl Into<Prose>) -> Self {
        Self::toned(Tone::Plain, text)
    }

    pub fn toned(tone: Tone, text: impl Into<Prose>) -> Self {
        Self::Text(tone, text.into())
    }
}

impl Tone {
    pub fn of(grade: Grade) -> Self {
        match grade {
            Grade::Best => Self::Good,
            Grade::Inaccuracy => Self::Notable,
            Grade::Mistake => Self::Doubtful,
            Grade::Blunder => Self::Bad,
        }
    }
}
