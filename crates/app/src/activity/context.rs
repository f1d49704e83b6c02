//! What an activity has at hand, and what it asks of its session.

use std::fmt::Display;

use anyhow::Result;
use parlour_games::{Prose, Step, Voice};

use super::{Activity, Link, Search};
use crate::screen::Tone;
use crate::store::Store;

/// Opens a file of games by the path that a person has typed.
pub type OpenPath = fn(&str) -> Result<Box<dyn Activity>>;

pub enum Effect {
    Tell(Message),
    /// Start this search, in place of any other of its kind.
    Search(Search),
    /// End every search, and drop its answer.
    Cancel,
    /// Cover this activity with another.
    Open(Box<dyn Activity>),
    Go(Link),
    /// Close this activity, and open another in its place.
    Replace(Box<dyn Activity>),
    Close,
    /// Close this activity, and go on in the menu below it with another profile's store.
    Become(Store),
}

/// News. It stands until the person's next command.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A sentence.
    Note(String),
    /// What went wrong, as a clause.
    Problem(String),
    /// The coach's words: a short heading, and paragraphs.
    Remark(Tone, String, Prose),
    /// A remark on what a page shows in another way, for where there is only text.
    Gloss(Tone, String, Prose),
    /// A move was made by a side that is spoken of like this.
    Moved(Step, [Voice; 2]),
    /// Text that the person wants to take away, and the name for a file of it.
    Export { name: String, extension: &'static str, text: String, to_file: bool },
    /// A file for a browser to download, with its name.
    File(String, Vec<u8>),
}

/// What an activity has at hand during one command.
pub struct Context {
    /// The effects so far, in order.
    pub effects: Vec<Effect>,
    pub store: Store,
    /// Only a person who sits at the host's computer may name its files.
    pub open_path: Option<OpenPath>,
}

impl Context {
    pub fn new(store: Store) -> Self {
        Self { effects: Vec::new(), store, open_path: None }
    }

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn tell(&mut self, message: Message) {
        self.push(Effect::Tell(message));
    }

    pub fn note(&mut self, sentence: impl Into<String>) {
        self.tell(Message::Note(sentence.into()));
    }

    pub fn problem(&mut self, clause: impl Display) {
        self.tell(Message::Problem(format!("{clause:#}")));
    }

    /// The value of a result. An error is told instead.
    pub fn ok<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.problem(error)).ok()
    }

    pub fn go(&mut self, link: Link) {
        self.push(Effect::Go(link));
    }

    pub fn remark(&mut self, tone: Tone, heading: impl Into<String>, text: impl Into<Prose>) {
        self.tell(Message::Remark(tone, heading.into(), text.into()));
    }

    pub fn search(&mut self, search: Search) {
        self.push(Effect::Search(search));
    }

    pub fn open(&mut self, activity: impl Activity + 'static) {
        self.push(Effect::Open(Box::new(activity)));
    }

    pub fn replace(&mut self, activity: impl Activity + 'static) {
        self.push(Effect::Replace(Box::new(activity)));
    }
}
