//! Opening drills: choosing an opening and a side, and rehearsing it.

mod drill;
#[cfg(test)]
mod tests;

use anyhow::Result;
use parlour_games::reversi::position_of;
use parlour_games::{Game, Side, reversi};

use self::drill::slug;
pub use self::drill::{Drill, Line};
use crate::activity::{Activity, Chooser, Command, Context, Entry, Feature, Link, Opened, opened};
use crate::exercise::Exercise;
use crate::library::Filter;
use crate::screen::{Block, Board, Card, Item, Picture, Verb, View, clip};
use crate::store::{Store, Tables};

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'd',
        word: "drill",
        label: "Opening drills",
        about: "Learn a Reversi opening, and rehearse it from one side.",
        group: "Study",
    }],
    tables: Tables::NONE,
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
    lines: Chooser<Line>,
    side: Side,
}

impl Drills {
    pub fn new(side: Side) -> Self {
        let item = |it: &Line| {
            let item =
                Item::new([it.name.clone(), clip(&it.moves.replace(' ', ""), 17)], &it.moves);
            let card = |game: Game| Card::new(&it.name, &it.moves, Picture::of(game.state()));
            Item { card: it.game().ok().map(card), ..item }
        };
        Self { lines: Chooser::new(Line::named(), item), side }
    }
}

impl Activity for Drills {
    fn view(&self) -> View {
        let side = ["You play Black", "You play White"][self.side.index()];
        let words = [Block::heading(side, ""), self.lines.block(&["Opening", "Moves"])];
        View {
            board: self.lines.chosen().and_then(|line| line.game().ok()).map(Board::picture),
            prompt: format!("{side}. Which opening (or side)"),
            offers: vec![SIDE.open()],
            ..View::page(&["Opening drills"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Some(line) = self.lines.follow(&command) {
            cx.go(Line { side: self.side, ..line.clone() }.link().expect("it has a name"));
        } else if let Command::Do(SIDE, _) = command {
            self.side = !self.side;
        }
    }
}
