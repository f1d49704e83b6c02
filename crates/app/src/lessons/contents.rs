//! One course's lessons, to choose from.

use parlour_games::Kind;

use super::Bookmark;
use super::class::{Class, Origin};
use super::lesson::{Finished, Lesson};
use crate::activity::{Activity, Chooser, Command, Context, Link};
use crate::screen::{Board, Item, Screen, Stop, Verb, View, plural};

const NEXT: Verb = Verb::new(&["next"], "begin the next lesson that you haven't finished").key('n');

pub struct Contents {
    game: &'static Kind,
    finished: Finished,
    bookmarks: Vec<Bookmark>,
    /// Its [`rows`].
    lessons: Chooser<(&'static Lesson, &'static str)>,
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

fn item(&(lesson, standing): &(&Lesson, &str)) -> Item {
    let exercises = plural(lesson.quizzes().count(), "exercise");
    let about = format!("Lesson {}, with {exercises}.", lesson.number());
    Item::new([lesson.title.clone(), standing.into()], about)
}

impl Contents {
    pub fn new(game: &'static Kind) -> Self {
        Self {
            game,
            finished: Finished::default(),
            bookmarks: Vec::new(),
            lessons: Chooser::default(),
        }
    }
}

impl Activity for Contents {
    fn view(&self) -> View {
        let next = self.finished.next(self.game);
        let stop = |&(lesson, _): &(&Lesson, _)| Stop {
            card: lesson.card(&lesson.gist, self.bookmarks.iter().find(|it| it.lesson == lesson)),
            is_finished: self.finished.has(lesson),
            is_next: next == Some(lesson),
        };
        let lessons = self.lessons.entries().iter().map(stop).collect();
        View {
            title: vec![self.game.name.into(), "Course".into()],
            screen: Screen::Course { words: vec![self.lessons.block(&[])], lessons },
            board: self.lessons.chosen().map(|(lesson, _)| Board::picture(lesson.pages[0].game())),
            prompt: "Which lesson (a number, next, or Enter to go back)".into(),
            busy: None,
            offers: vec![NEXT.open_if(next.is_some())],
        }
    }

    fn link(&self) -> Option<Link> {
        Some(Link::to(["learn", self.game.id]))
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => {
                self.finished = cx.ok(cx.store.lessons()).unwrap_or_default();
                self.bookmarks = cx.store.bookmarks().unwrap_or_default();
                self.lessons.refill(rows(self.game, &self.finished), item);
                self.lessons.choose(|&(lesson, _)| Some(lesson) == self.finished.next(self.game));
            }
            _ if let Some((lesson, _)) = self.lessons.follow(&command) => {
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
