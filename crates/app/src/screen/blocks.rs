//! What a plain page is made of, and any screen's words.

use parlour_games::Prose;
use parlour_games::coach::Grade;
use serde::Serialize;

use super::{Figure, Graph, Picture, line};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "of", rename_all = "camelCase")]
pub enum Block {
    /// A title, and a note beside it that may be empty.
    Heading(String, String),
    Text(
        Tone,
        #[serde(serialize_with = "line::prose")]
        #[cfg_attr(test, ts(as = "Vec<line::Paragraph>"))]
        Prose,
    ),
    /// Rows of cells. The first row names the columns.
    Table(Vec<Vec<String>>),
    List(List),
    Form(Vec<Field>),
    Graph(Graph),
    Plot(Plot),
    Figure(Box<Drawing>),
}

/// Something that a page draws, with the same in plainer blocks for where there is only text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    figure: Figure,
    #[serde(skip)]
    pub text: Vec<Block>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    #[default]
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
    pub card: Option<Card>,
}

/// An entry of a list as a page has it, where that is more than a row of cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub title: String,
    pub note: String,
    pub picture: Option<Picture>,
    /// A result or a figure, and a word about it.
    pub badge: [String; 2],
    pub tone: Tone,
    /// So many are done of so many.
    pub progress: Option<[usize; 2]>,
    /// Whether the verbs that are about the choice don't apply to it.
    pub is_fixed: bool,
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
    /// Texts that are often wanted, each with its name.
    pub suggestions: &'static [[&'static str; 2]],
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

    pub fn with(self, card: Card) -> Self {
        Self { card: Some(card), ..self }
    }
}

impl Card {
    pub fn new(title: impl Into<String>, note: impl Into<String>, picture: Picture) -> Self {
        Self { title: title.into(), note: note.into(), picture: Some(picture), ..Self::default() }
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

    pub fn figure(figure: Figure, text: impl IntoIterator<Item = Self>) -> Self {
        Self::Figure(Box::new(Drawing { figure, text: text.into_iter().collect() }))
    }

    /// The same blocks, with each figure as text.
    pub fn as_text(blocks: &[Self]) -> Vec<Self> {
        let plain = |block: &Self| match block {
            Self::Figure(drawing) => drawing.text.clone(),
            block => vec![block.clone()],
        };
        blocks.iter().flat_map(plain).collect()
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
