//! A review for a guest, who may go through the game but start nothing new.

use crate::activity::glossary::GLOSSARY;
use crate::activity::{Activity, Command, Context, Effect, Message};
use crate::export::EXPORT;
use crate::review::Review;
use crate::review::verbs::*;
use crate::screen::{Verb, View};

const ALLOWED: [Verb; 9] = [BACK, NEXT, EARLIER, LATER, SUMMARY, END, ALL, GLOSSARY, EXPORT];

pub struct Onlooker(pub Review);

impl Activity for Onlooker {
    fn view(&self) -> View {
        let mut view = self.0.view();
        view.offers.retain(|offer| ALLOWED.contains(&offer.verb));
        if let Some(board) = &mut view.board {
            board.opens_line = false;
        }
        view
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Touch(_) => {}
            Command::Do(verb, _) if !ALLOWED.contains(&verb) => {}
            _ => self.0.obey(command, cx),
        }
        // A guest has no store, and needn't hear that nothing could be kept in it.
        cx.effects.retain(|it| !matches!(it, Effect::Tell(Message::Problem(_))));
    }
}
