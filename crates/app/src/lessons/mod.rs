//! A course of lessons for each game. Its first page is the choice of a game.

mod class;
mod contents;
mod file;
mod finished;
mod lesson;
#[cfg(test)]
mod tests;

use std::time::Duration;

use parlour_games::{GAMES, Kind};

pub use self::class::{Class, Origin};
pub use self::contents::{Contents, rows};
pub use self::lesson::{Finished, Lesson};
use crate::activity::{Activity, Command, Context, Entry, Feature, Link, Opened, opened};
use crate::screen::{Block, Board, Item, List, Screen, View, plural};

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'l',
        word: "learn",
        label: "Lessons",
        about: "A course for each game, from the rules up.",
        group: "Learn",
    }],
    tables: &[(1, finished::TABLES)],
    open,
};

fn open(link: &Link, _: &mut Context) -> Opened {
    let lesson = |kind, id| Lesson::named(Kind::named(kind)?, id);
    match link.parts()[..] {
        ["learn"] => opened(Courses::default()),
        ["learn", kind] if let Some(kind) = Kind::named(kind) => opened(Contents::new(kind)),
        ["learn", kind, id] if let Some(it) = lesson(kind, id) => {
            opened(Class::open(it, Origin::Command))
        }
        ["lesson", kind, id] if let Some(it) = lesson(kind, id) => {
            opened(Class::open(it, Origin::Link))
        }
        _ => Ok(None),
    }
}

#[derive(Default)]
pub struct Courses {
    finished: Finished,
    /// The index of the chosen game.
    chosen: usize,
}

impl Courses {
    fn item(&self, game: &Kind, key: char) -> Item {
        let all = plural(Lesson::course(game).len(), "lesson");
        let standing = match self.finished.count(game) {
            0 => all,
            count => format!("{count} of {all} finished"),
        };
        let about = match self.finished.next(game) {
            Some(next) => format!("Next is lesson {}: {}.", next.number(), next.title),
            None => "You have finished this course.".into(),
        };
        Item { cells: vec![game.name.into(), standing], key: Some(key), group: "Courses", about }
    }
}

impl Activity for Courses {
    fn view(&self, _: Duration) -> View {
        let items = GAMES.iter().zip('1'..='9').map(|(game, key)| self.item(game, key)).collect();
        let picture = Lesson::course(GAMES[self.chosen])[0].pages[0].game();
        View {
            title: vec!["Learn".into()],
            board: Some(Board::picture(picture)),
            screen: Screen::page(vec![Block::List(List::new(&[], items, self.chosen))]),
            prompt: "Which course".into(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, cx: &mut Context) {
        let entry = command.entry(GAMES.len());
        self.chosen = entry.unwrap_or(self.chosen);
        match command {
            Command::Enter if let Some(finished) = cx.ok(cx.store.lessons()) => {
                let is_last = |game: &&Kind| finished.0.last().is_some_and(|it| it.game == *game);
                self.chosen = GAMES.iter().position(is_last).unwrap_or(self.chosen);
                self.finished = finished;
            }

            Command::Pick(_) if entry.is_some() => cx.open(Contents::new(GAMES[self.chosen])),
            _ => {}
        }
    }
}
