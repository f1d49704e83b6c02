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
use crate::repertoire::{self, Repertoire, Sides};
use crate::screen::{Block, Board, Card, Item, Picture, Role, Verb, View, clip};
use crate::store::Store;

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'd',
        word: "drill",
        label: "Opening drills",
        about: "Learn a Reversi opening, or rehearse your own repertoire.",
        group: "Study",
    }],
    tables: repertoire::TABLES,
    open,
};

fn open(link: &Link, cx: &mut Context) -> Opened {
    let side =
        |name| Side::BOTH.into_iter().find(|&it| slug(reversi::kind().side(it).name) == name);
    let named = |name| Line::named().find(|it| slug(&it.name) == name);
    let line = match (&link.parts()[..], &link.game) {
        (["repertoire"], Some(study)) => return opened(Sides::new(study)),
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

const FORGET: Verb = Verb::new(&["forget"], "forget a repertoire")
    .key('d')
    .asks("Forget the repertoire \"{}\"? Its cards go too, but its study or file stays.")
    .role(Role::AboutChoice);

pub struct Drills {
    entries: Chooser<Choice>,
    side: Side,
}

enum Choice {
    Own(Repertoire),
    Named(Line),
}

fn item(choice: &Choice) -> Item {
    match choice {
        Choice::Own(it) => {
            let note = format!("Your repertoire as {}", it.game.side(it.side).name);
            Item::new([it.name.clone(), note.clone()], "").with(Card::new(
                &it.name,
                note,
                Picture::of_kind(it.game),
            ))
        }
        Choice::Named(it) => {
            let item =
                Item::new([it.name.clone(), clip(&it.moves.replace(' ', ""), 17)], &it.moves);
            let card = |game: Game| Card {
                is_fixed: true,
                ..Card::new(&it.name, &it.moves, Picture::of(game.state()))
            };
            Item { card: it.game().ok().map(card), ..item }
        }
    }
}

impl Drills {
    pub fn new(side: Side) -> Self {
        Self { entries: Chooser::default(), side }
    }

    fn load(&mut self, cx: &mut Context) {
        let own = cx.ok(cx.store.repertoires()).into_iter().flatten().map(Choice::Own);
        self.entries.refill(own.chain(Line::named().map(Choice::Named)), item);
    }
}

impl Activity for Drills {
    fn view(&self) -> View {
        let side = ["You play Black", "You play White"][self.side.index()];
        let words = [Block::heading(side, ""), self.entries.block(&["Opening", "Moves"])];
        let line = if let Some(Choice::Named(line)) = self.entries.chosen() {
            line.game().ok()
        } else {
            None
        };
        let has_own = matches!(self.entries.entries(), [Choice::Own(_), ..]);
        View {
            prompt: format!("{side}. Which opening (or side)"),
            offers: [SIDE.open()]
                .into_iter()
                .chain(has_own.then(|| FORGET.open_if(line.is_none())))
                .collect(),
            board: Some(Board::picture(line.unwrap_or_else(|| Game::usual(reversi::kind(), 0)))),
            ..View::page(&["Opening drills"], words)
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let is_picked = self.entries.follow(&command).is_some();
        match (command, self.entries.chosen()) {
            (_, Some(Choice::Named(line))) if is_picked => {
                cx.go(Line { side: self.side, ..line.clone() }.link().expect("it has a name"));
            }
            (_, Some(Choice::Own(it)))
                if is_picked && let Some(drill) = cx.ok(it.exercise(&cx.store)) =>
            {
                cx.open(drill)
            }
            (Command::Do(FORGET, _), Some(Choice::Own(it))) => {
                cx.ok(cx.store.forget_repertoire(it));
                self.load(cx);
            }
            (Command::Do(SIDE, _), _) => self.side = !self.side,
            (Command::Enter, _) => self.load(cx),
            _ => {}
        }
    }
}
