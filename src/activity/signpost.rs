//! A page that only leads elsewhere: a few words, and places to choose from.

use std::time::Duration;

use super::view::{Block, Item, List};
use super::{Activity, Command, Effect, Effects, Place, View};

#[derive(Default)]
pub struct Signpost {
    title: Vec<String>,
    words: String,
    list: List,
    places: Vec<Place>,
}

impl Signpost {
    pub fn new(title: &[&str], words: impl Into<String>, columns: &[&str]) -> Self {
        let strings = |all: &[&str]| all.iter().map(|&it| it.into()).collect();
        let list = List { columns: strings(columns), items: Vec::new(), chosen: 1 };
        Self { title: strings(title), words: words.into(), list, places: Vec::new() }
    }

    pub fn add(&mut self, cells: Vec<String>, about: impl Into<String>, place: Place) {
        let key = ('1'..='9').nth(self.places.len());
        self.list.items.push(Item { cells, key, about: about.into(), ..Item::default() });
        self.places.push(place);
    }
}

impl Activity for Signpost {
    fn view(&self, _: Duration) -> View {
        let list = (!self.places.is_empty()).then(|| Block::List(self.list.clone()));
        View {
            title: self.title.clone(),
            body: [Block::text(&self.words)].into_iter().chain(list).collect(),
            prompt: "Its number, or Enter to go back".into(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        let Some(index) = command.entry(self.places.len()) else { return };
        self.list.chosen = index + 1;
        if let Command::Pick(_) = command {
            // Its figures would be out of date by the time that the person came back.
            out.push(Effect::Close);
            out.push(Effect::Go(self.places[index].clone()));
        }
    }
}
