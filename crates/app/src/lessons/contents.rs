//! One course's lessons, to choose from.

use std::time::Duration;

use parlour_games::Kind;

use super::class::{Class, Origin};
use super::lesson::{Finished, Lesson};
use crate::activity::{Activity, Command, Context, Link};
use crate::screen::{Block, Board, Item, List, Screen, Verb, View, plural};

const NEXT: Verb = Verb::new(&["next"], "begin the next lesson that you haven't finished").key('n');

pub struct Contents {
    game: &'static Kind,
    finished: Finished,
    chosen: &'static Lesson,
}

/// Each lesson of a course, and a word for whether it is finished or is next.
pub fn rows(game: &Kind, finished: &Finished) -> Vec<(&'static Lesson, &'static str)> {
    let next = finished.next(game);
    let standing = |lesson| match finished.has(lesson) {
        true => "finished",
        false if next == Some(lesson) => "next",
        false => "",
    };
    Lesson::course(game).into_iter().map(|lesson| (lesson, standing(lesson))).collect()
}

impl Contents {
    pub fn new(game: &'static Kind) -> Self {
        Self { game, finished: Finished::default(), chosen: Lesson::course(game)[0] }
    }
}

impl Activity for Contents {
    fn view(&self, _: Duration) -> View {
        let item = |(lesson, standing): (&Lesson, &str)| {
            let exercises = plural(lesson.quizzes().count(), "exercise");
            let about = format!("Lesson {}, with {exercises}.", lesson.number());
            Item::new([lesson.title.clone(), standing.into()], about)
        };
        let items = rows(self.game, &self.finished).into_iter().map(item).collect();
        let list = List { items, chosen: self.chosen.number(), ..List::default() };
        View {
            title: vec![self.game.name.into(), "Course".into()],
            board: Some(Board::picture(self.chosen.pages[0].game())),
            screen: Screen::page(vec![Block::List(list)]),
            prompt: "Which lesson (a number, next, or Enter to go back)".into(),
            offers: vec![NEXT.open_if(self.finished.next(self.game).is_some())],
            ..View::default()
        }
    }

    fn link(&self) -> Option<Link> {
        Some(Link::to(["learn", self.game.id]))
    }

    fn obey(&mut self, command: Command, _: Duration, cx: &mut Context) {
        let numbered =
            |number: usize| Lesson::course(self.game).get(number.checked_sub(1)?).copied();
        match command {
            Command::Enter if let Some(finished) = cx.ok(cx.store.lessons()) => {
                self.chosen = finished.next(self.game).unwrap_or(self.chosen);
                self.finished = finished;
            }
            Command::Point(number) => self.chosen = numbered(number).unwrap_or(self.chosen),
            Command::Pick(number) if let Some(lesson) = numbered(number) => {
                self.chosen = lesson;
                cx.open(Class::open(lesson, Origin::Contents));
            }
            Command::Do(NEXT, _) => match self.finished.next(self.game) {
                Some(lesson) => cx.open(Class::open(lesson, Origin::Contents)),
                None => cx.note("You have finished every lesson. Choose one to take it again."),
            },
            _ => {}
        }
    }
}
