//! What a feature tells the rest of the app, and how one leads to another without knowing it.

use anyhow::Result;
use parlour_games::{GAMES, Game, Kind};

use super::{Activity, Context};
use crate::store::Tables;

pub struct Feature {
    pub entries: &'static [Entry],
    pub tables: Tables,
    /// Opens a link, if that is one of its own.
    pub open: fn(&Link, &mut Context) -> Opened,
}

pub type Opened = Result<Option<Box<dyn Activity>>>;

/// An entry of every front end's menu.
#[derive(PartialEq, Eq)]
pub struct Entry {
    pub key: char,
    /// What else picks it at the console. After a slash, it is also its address.
    pub word: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    pub group: &'static str,
}

/// The way to an activity.
#[derive(Clone, Debug)]
pub struct Link {
    /// Such as `/puzzle/reversi/parity`. A browser shows it, so that it can be bookmarked.
    pub address: String,
    /// A game that is taken along.
    pub game: Option<Box<Game>>,
}

impl Link {
    /// The address with these parts.
    pub fn to<'a>(parts: impl IntoIterator<Item = &'a str>) -> Self {
        Self { address: parts.into_iter().flat_map(|part| ["/", part]).collect(), game: None }
    }

    /// A page that is about one kind of game, or with `None`, about any.
    pub fn to_page(word: &str, kind: Option<&Kind>) -> Self {
        Self::to([word].into_iter().chain(kind.map(|kind| kind.id)))
    }

    /// The review of a game, as far as where it rests.
    pub fn to_review(game: Game) -> Self {
        Self { game: Some(Box::new(game)), ..Self::to(["review"]) }
    }

    /// A drill of a game's moves, for the side that made the last.
    pub fn to_drill(game: Game) -> Self {
        Self { game: Some(Box::new(game)), ..Self::to(["drill"]) }
    }

    /// A drill of all the lines of a study.
    pub fn to_repertoire(study: Game) -> Self {
        Self { game: Some(Box::new(study)), ..Self::to(["repertoire"]) }
    }

    pub fn parts(&self) -> Vec<&str> {
        self.address.trim_matches('/').split('/').collect()
    }

    /// If it is [a page](Self::to_page) with this word, the kind of game that it is about.
    pub fn page(&self, word: &str) -> Option<Option<&'static Kind>> {
        match self.parts()[..] {
            [first] if first == word => Some(None),
            [first, kind] if first == word => Kind::named(kind).map(Some),
            _ => None,
        }
    }
}

pub fn opened(activity: impl Activity + 'static) -> Opened {
    Ok(Some(Box::new(activity)))
}

/// One kind of game, or with `None`, all.
pub fn kinds(kind: Option<&'static Kind>) -> Vec<&'static Kind> {
    kind.map_or(GAMES.into(), |kind| vec![kind])
}
