//! The first page: the games, and all else that there is to do.

mod suggestions;
#[cfg(test)]
mod tests;

use parlour_games::{GAMES, Game, Kind};

use self::suggestions::Doings;
use crate::activity::{Activity, Command, Context, Link};
use crate::features::entries;
use crate::play::{RESUME, terms};
use crate::screen::{Board, Card, Item, List, Picture, Screen, Suggestion, Tile, View, sample};
use crate::store::Settings;

/// What a menu of text says on a first start.
pub const WELCOME: &str =
    "New here? Choose l to learn a game from its rules, or just pick one and play.";

#[derive(Default)]
pub struct Home {
    settings: Settings,
    /// Whose profile is in use, if there are several.
    owner: Option<String>,
    /// Each with the word of the entry that it belongs to.
    suggestions: Vec<(&'static str, Suggestion)>,
    /// The number of the chosen entry, once there is one.
    chosen: Option<usize>,
    unfinished: Option<Game>,
}

fn links() -> impl Iterator<Item = Link> {
    let games = GAMES.iter().map(|game| Link::to(["new", game.id]));
    games.chain(entries().map(|it| Link::to([it.word])))
}

fn link(number: usize) -> Option<Link> {
    links().nth(number.checked_sub(1)?)
}

/// The number of the entry that goes on with the last game.
fn resume() -> usize {
    GAMES.len() + 1 + entries().take_while(|entry| **entry != RESUME).count()
}

impl Home {
    /// Someone who left a game unfinished most likely wants to go on with it.
    fn chosen(&self) -> usize {
        self.chosen.unwrap_or(if self.unfinished.is_some() { resume() } else { 1 })
    }

    fn tile(&self, game: &Kind) -> Tile {
        let clock = self.settings.clock(game).map(|it| it.1);
        let terms = terms(self.settings.players_on_screen(game), clock);
        let address = Link::to(["play", game.id]).address;
        Tile { card: Card::new(game.name, terms, Picture::of_kind(game)), address }
    }

    fn list(&self) -> List {
        let games = GAMES.iter().zip('1'..='9').map(|(game, key)| Item {
            key: Some(key),
            ..Item::new([game.name.into()], format!("{}.", game.summary)).in_group("Play")
        });
        let entries = entries().map(|entry| {
            let about = match self.suggestions.iter().find(|it| it.0 == entry.word) {
                Some((_, Suggestion { card, .. })) => format!("{}. {}", card.title, card.note),
                None => entry.about.into(),
            };
            let item = Item::new([entry.label.into()], about).in_group(entry.group);
            Item { key: Some(entry.key), ..item }
        });
        List::new(&[], games.chain(entries).collect(), self.chosen() - 1)
    }
}

impl Activity for Home {
    fn view(&self) -> View {
        let picture = match &self.unfinished {
            Some(game) if self.chosen() == resume() => game,
            _ => sample(GAMES.get(self.chosen() - 1).unwrap_or(&GAMES[1])),
        };
        View {
            title: [Some("Menu".into()), self.owner.clone()].into_iter().flatten().collect(),
            board: Some(Board::picture(picture.clone())),
            screen: Screen::Home {
                list: self.list(),
                addresses: links().map(|it| it.address).collect(),
                games: GAMES.iter().map(|game| self.tile(game)).collect(),
                suggestions: self.suggestions.iter().map(|it| it.1.clone()).collect(),
            },
            prompt: "Your choice".into(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => {
                // A file that can't be read is named by the entry that needs it.
                self.settings = cx.store.settings().unwrap_or_default();
                self.owner = cx.store.owner();
                let doings = Doings::read(cx);
                self.suggestions = doings.suggestions(&cx.store, self.owner.as_deref());
                self.unfinished = doings.unfinished.map(|it| it.1);
            }
            Command::Point(number) if link(number).is_some() => self.chosen = Some(number),
            Command::Pick(number) if let Some(link) = link(number) => {
                self.chosen = Some(number);
                cx.go(link);
            }
            _ => {}
        }
    }
}
