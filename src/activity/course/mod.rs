//! A course of lessons for each game. Its first page is the choice of a game.

mod class;
mod contents;
mod file;
mod lesson;
#[cfg(test)]
mod tests;

use std::time::Duration;

use parlour_games::{GAMES, Kind};

pub use self::class::{Class, Origin};
pub use self::contents::{Contents, rows};
pub use self::lesson::{Finished, Lesson};
use super::view::{Block, Board, Item, List, Role};
use super::{Activity, Answer, Command, Effects, Request, View, plural};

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
            board: Some(Board::new(picture, Role::Picture)),
            body: vec![Block::List(List { items, chosen: self.chosen + 1, ..List::default() })],
            prompt: "Which course".into(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        let entry = command.entry(GAMES.len());
        self.chosen = entry.unwrap_or(self.chosen);
        match command {
            Command::Enter => out.store(Request::Lessons),
            Command::Answer(Answer::Lessons(finished)) => {
                let is_last = |game: &&Kind| finished.0.last().is_some_and(|it| it.game == *game);
                self.chosen = GAMES.iter().position(is_last).unwrap_or(self.chosen);
                self.finished = finished;
            }

            Command::Pick(_) if entry.is_some() => out.open(Contents::new(GAMES[self.chosen])),
            _ => {}
        }
    }
}
