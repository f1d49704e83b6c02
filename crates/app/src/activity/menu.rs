//! A page that only leads elsewhere: a few words, and links to choose from.

use super::{Activity, Chooser, Command, Context, Effect, Link};
use crate::screen::{Block, Item, View};

pub struct Menu {
    title: Vec<&'static str>,
    words: String,
    columns: &'static [&'static str],
    links: Chooser<Link>,
}

impl Menu {
    pub fn new(title: &[&'static str], words: impl Into<String>, columns: &'static [&str]) -> Self {
        Self { title: title.into(), words: words.into(), columns, links: Chooser::default() }
    }

    pub fn add(&mut self, item: Item, link: Link) {
        let key = ('1'..='9').nth(self.links.entries().len());
        self.links.push(link, Item { key, ..item });
    }
}

impl Activity for Menu {
    fn view(&self) -> View {
        let mut words = vec![Block::text(&self.words)];
        words.extend(self.links.chosen().map(|_| self.links.block(self.columns)));
        View { prompt: "Its number, or Enter to go back".into(), ..View::page(&self.title, words) }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Some(link) = self.links.follow(&command) {
            // Its figures would be out of date by the time that the person came back.
            cx.push(Effect::Close);
            cx.go(link.clone());
        }
    }
}
