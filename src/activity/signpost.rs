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
        self.list.items.push(Item { cells, about: about.into(), ..Item::default() });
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
        let exists = |number| (1..=self.places.len()).contains(&number);
        match command {
            Command::Point(number) if exists(number) => self.list.chosen = number,
            // Its figures would be out of date by the time that the person came back.
            Command::Pick(number) if exists(number) => {
                out.push(Effect::Close);
                out.push(Effect::Go(self.places[number - 1].clone()));
            }
            _ => {}
        }
    }
}
