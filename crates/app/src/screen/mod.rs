//! What an activity shows, as data. Each front end draws any view in its own way.
//!
//! Text in a view may hold names from a file, so a front end must never obey it.

mod blocks;
mod board;
mod figures;
pub mod form;
mod game;
mod grid;
mod layout;
pub(crate) mod line;
mod picture;
mod plot;
mod screens;
mod verb;
mod words;

use parlour_games::State;
pub use parlour_games::plural;

pub use self::blocks::{Block, Card, Field, Item, List, Plot, Tone};
pub use self::board::{Board, Mark};
pub use self::figures::{Choice, Figure, Moment, Popular};
pub use self::game::{Ending, Fault, Graph, Moves, Seat};
pub use self::line::Line;
use self::picture::Colors;
pub use self::picture::{Picture, sample};
pub use self::plot::plot;
pub use self::screens::*;
pub use self::verb::{Argument, Key, Offer, Role, Verb};
pub use self::words::{clip, document, escape, line_of, mean, percent, safe};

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

    pub fn offer(&self, verb: Verb) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.verb == verb)
    }

    /// The verb that has this role here.
    pub fn verb(&self, role: Role) -> Option<Verb> {
        self.offers.iter().find(|offer| offer.role == role).map(|offer| offer.verb)
    }

    /// What must be answered with yes before this verb is obeyed. One that is of no use just now
    /// loses nothing.
    pub fn question(&self, verb: Verb) -> Option<String> {
        let offer = self.offer(verb).filter(|offer| offer.is_open)?;
        let question = offer.warning.or(verb.question)?;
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

    /// The words of a screen that as text is a plain page.
    fn blocks(&self) -> &[Block] {
        match &self.screen {
            Screen::NewGame { words, .. }
            | Screen::Course { words, .. }
            | Screen::Editor { words, .. }
            | Screen::History { words, .. }
            | Screen::Export { words, .. }
            | Screen::Page { words } => words,
            _ => &[],
        }
    }
}
