//! A course of lessons for each game. Its first page is the choice of a game.

mod bookmarks;
mod class;
mod contents;
mod file;
mod finished;
mod lesson;
#[cfg(test)]
mod tests;

use anyhow::Result;
use parlour_games::{GAMES, Kind};
use rusqlite::Connection;

pub use self::bookmarks::Bookmark;
pub use self::class::{Class, Origin};
pub use self::contents::{Contents, rows};
pub use self::lesson::{Finished, Lesson};
use crate::activity::{Activity, Chooser, Command, Context, Entry, Feature, Link, Opened, opened};
use crate::screen::{Board, Card, Item, Picture, View, plural};
use crate::store::Tables;

pub const FEATURE: Feature = Feature {
    entries: &[Entry {
        key: 'l',
        word: "learn",
        label: "Lessons",
        about: "A course for each game, from the rules up.",
        group: "Learn",
    }],
    tables: Tables { steps: &[(1, finished::TABLES), (3, bookmarks::TABLES)], merge },
    open,
};

/// A lesson that both have begun goes on from where it got furthest.
fn merge(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(
        "INSERT OR IGNORE INTO lessons (game, lesson)
         SELECT game, lesson FROM their_lessons ORDER BY number;
         INSERT INTO bookmarks (game, lesson, page, answered)
         SELECT game, lesson, page, answered FROM their_bookmarks
         WHERE (game, lesson) NOT IN
             (SELECT game, lesson FROM lessons EXCEPT SELECT game, lesson FROM their_lessons)
         ORDER BY number
         ON CONFLICT DO UPDATE
         SET page = max(page, excluded.page), answered = answered | excluded.answered",
    )?)
}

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
pub struct Courses(Chooser<(&'static Kind, char)>);

fn item(game: &Kind, key: char, finished: &Finished) -> Item {
    let all = plural(Lesson::course(game).len(), "lesson");
    let standing = match finished.count(game) {
        0 => all,
        count => format!("{count} of {all} finished"),
    };
    let about = match finished.next(game) {
        Some(next) => format!("Next is lesson {}: {}.", next.number(), next.title),
        None => "You have finished this course.".into(),
    };
    let progress = Some([finished.count(game), Lesson::course(game).len()]);
    let card = Some(Card { progress, ..Card::new(game.name, &about, Picture::of_kind(game)) });
    Item { cells: vec![game.name.into(), standing], key: Some(key), group: "Courses", about, card }
}

impl Activity for Courses {
    fn view(&self) -> View {
        let picture = self.0.chosen().map(|(game, _)| Lesson::course(game)[0].pages[0].game());
        View {
            board: picture.map(Board::picture),
            prompt: "Which course".into(),
            ..View::page(&["Learn"], [self.0.block(&[])])
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if let Command::Enter = command {
            let finished = cx.ok(cx.store.lessons()).unwrap_or_default();
            let courses = GAMES.iter().copied().zip('1'..='9');
            self.0.refill(courses, |&(game, key)| item(game, key, &finished));
            self.0.choose(|&(game, _)| finished.0.last().is_some_and(|it| it.game == game));
        } else if let Some((game, _)) = self.0.follow(&command) {
            cx.open(Contents::new(game));
        }
    }
}
