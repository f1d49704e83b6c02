//! Opening drills: choosing an opening and a side, and rehearsing it.

mod drill;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
use parlour_games::reversi::position_of;
use parlour_games::{Side, reversi};

use self::drill::slug;
pub use self::drill::{Drill, Line};
use crate::activity::{Activity, Command, Context, Entry, Feature, Link, Opened, opened};
use crate::exercise::Exercise;
use crate::library::Filter;
use crate::screen::{Block, Board, Item, List, Screen, Verb, View, clip};
use crate::store::Store;

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'd',
        word: "drill",
        label: "Opening drills",
        about: "Learn a Reversi opening, and rehearse it from one side.",
        group: "Study",
    }],
    tables: &[],
    open,
};

fn open(link: &Link, cx: &mut Context) -> Opened {
    let side =
        |name| Side::BOTH.into_iter().find(|&it| slug(reversi::kind().side(it).name) == name);
    let named = |name| Line::named().find(|it| slug(&it.name) == name);
    let line = match (&link.parts()[..], &link.game) {
        (["drill"], None) => return opened(Drills::new(Side::First)),
        (["drill"], Some(game)) => Line::of(game, game.tree().side(game.at())),
        (&["drill", name, colour], _) if let Some((line, side)) = named(name).zip(side(colour)) => {
            Line { side, ..line }
        }
        _ => return Ok(None),
    };
    opened(exercise(line, cx.store.clock.seed(), &cx.store)?)
}

/// A drill whose replies come from the library's games.
pub fn exercise(line: Line, seed: u64, store: &Store) -> Result<Exercise> {
    /// How many of those that were added last are enough.
    const GAMES: usize = 500;
    let ids = store.find_games(&Filter::default(), position_of(line.game()?.state()))?;
    let games = store.library_games(&ids[ids.len().saturating_sub(GAMES)..])?;
    Ok(Exercise::new(Drill::new(line, games.into_iter().map(|it| it.1).collect(), seed)?))
}

const SIDE: Verb = Verb::new(&["side"], "drill as the other side").key('s').label("other side");

pub struct Drills {
    lines: Vec<Line>,
    chosen: usize,
    side: Side,
}

impl Drills {
    pub fn new(side: Side) -> Self {
        Self { lines: Line::named().collect(), chosen: 0, side }
    }
}

impl Activity for Drills {
    fn view(&self, _: Duration) -> View {
        let cells = |it: &Line| [it.name.clone(), clip(&it.moves.replace(' ', ""), 17)];
        let items = self.lines.iter().map(|it| Item::new(cells(it), &it.moves)).collect();
        let list = List::new(&["Opening", "Moves"], items, self.chosen);
        let side = ["You play Black", "You play White"][self.side.index()];
        View {
            title: vec!["Opening drills".into()],
            board: self.lines[self.chosen].game().ok().map(Board::picture),
            screen: Screen::page(vec![Block::heading(side, ""), Block::List(list)]),
            prompt: format!("{side}. Which opening (or side)"),
            offers: vec![SIDE.open()],
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, cx: &mut Context) {
        let entry = command.entry(self.lines.len());
        self.chosen = entry.unwrap_or(self.chosen);
        match command {
            Command::Pick(_) if entry.is_some() => {
                let line = Line { side: self.side, ..self.lines[self.chosen].clone() };
                cx.go(line.link().expect("it has a name"));
            }
            Command::Do(SIDE, _) => self.side = !self.side,
            _ => {}
        }
    }
}
