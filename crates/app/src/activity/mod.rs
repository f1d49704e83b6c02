//! What every feature is made of.
//!
//! An [`Activity`] is a state machine. It takes a [`Command`], reads and writes the
//! store, and leaves [`Effect`]s for its session to carry out. The answer to a search is another
//! command. It has no thread or terminal, and all that it shows is in its [`View`].

mod chooser;
mod context;
mod feature;
pub mod glossary;
pub mod hints;
pub mod menu;
mod search;
pub mod values;

use std::time::Duration;

use parlour_games::{Id, Move, Spot};

pub use self::chooser::Chooser;
pub use self::context::{Context, Effect, Message, OpenPath};
pub use self::feature::{Entry, Feature, Link, Opened, kinds, opened};
pub use self::search::{Answer, Progress, Search};
use crate::screen::{Verb, View};

pub trait Activity: Send {
    fn view(&self) -> View;

    /// A command that makes no sense just now changes nothing, and may be told why.
    fn obey(&mut self, command: Command, cx: &mut Context);

    /// Puts away whatever covers its own main page, and says whether there was anything. If there
    /// wasn't, going back closes it.
    fn uncover(&mut self) -> bool {
        false
    }

    /// Where it can be found again as it is now, if it knows that better than its opener did.
    fn link(&self) -> Option<Link> {
        None
    }

    /// How long it is until it wants a [`Command::Tick`].
    fn time_to_deadline(&self) -> Option<Duration> {
        None
    }
}

pub enum Command {
    /// It has opened, or whatever covered it has closed. None of its searches is running.
    Enter,
    /// It is about to be covered or closed.
    Leave,
    /// Its deadline has come.
    Tick,
    /// The host may end with no warning, so the time on a running clock is to be saved.
    Checkpoint,
    Answer(Answer),
    /// A legal move on a board that takes one.
    Move(Move),
    /// A cell of a [draft](crate::screen::Board::draft), or of a board that
    /// [opens a line](crate::screen::Board::opens_line).
    Touch(Spot),
    /// One of the view's offers, and the text that came with it.
    Do(Verb, String),
    /// The choice has come to rest on this entry of a list. Entries are numbered from 1.
    Point(usize),
    /// This entry of a list was picked, or this move of a game.
    Pick(usize),
    /// This move of a tree was picked.
    Jump(Id),
    /// A new value for a field of a form, which is counted from 0.
    Set(usize, String),
}

impl Command {
    /// A verb with no text after it.
    pub fn of(verb: Verb) -> Self {
        Self::Do(verb, String::new())
    }
}
