//! A page that only leads elsewhere: a few words, and links to choose from.

use std::time::Duration;

use super::{Activity, Command, Context, Effect, Link};
use crate::screen::{Block, Item, List, Screen, View};

#[derive(Default)]
pub struct Menu {
    title: Vec<String>,
    words: String,
    list: List,
    links: Vec<Link>,
}

impl Menu {
    pub fn new(title: &[&str], words: impl Into<String>, columns: &[&str]) -> Self {
        let (title, list) = (title.iter().map(|&it| it.into()), List::new(columns, Vec::new(), 0));
        Self { title: title.collect(), words: words.into(), list, links: Vec::new() }
    }

    pub fn add(&mut self, cells: Vec<String>, about: impl Into<String>, link: Link) {
        let key = ('1'..='9').nth(self.links.len());
        self.list.items.push(Item { key, ..Item::new(cells, about) });
        self.links.push(link);
    }
}

impl Activity for Menu {
    fn view(&self, _: Duration) -> View {
        let list = (!self.links.is_empty()).then(|| Block::List(self.list.clone()));
        View {
            title: self.title.clone(),
            screen: Screen::page([Block::text(&self.words)].into_iter().chain(list).collect()),
            prompt: "Its number, or Enter to go back".into(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, cx: &mut Context) {
        let Some(index) = command.entry(self.links.len()) else { return };
        self.list.chosen = index + 1;
        if let Command::Pick(_) = command {
            // Its figures would be out of date by the time that the person came back.
            cx.push(Effect::Close);
            cx.push(Effect::Go(self.links[index].clone()));
        }
    }
}
