//! The lessons that are built in, and which of them have been finished.

use std::sync::LazyLock;

use parlour_games::coach::Theme;
use parlour_games::{Game, Kind, Move, Prose, Setup, Spot};

use super::{Bookmark, file};
use crate::activity::Link;
use crate::exercise::Goal;
use crate::screen::{Card, Picture};

/// Each file of `lessons/`, in order: its game, its name without `.txt`, and its text.
const FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let read = |&(game, name, text)| {
        file::read(game, name, text).unwrap_or_else(|it| panic!("lessons/{game}/{name}: {it:#}"))
    };
    FILES.iter().map(read).collect()
});

/// One idea: pages that show it, and exercises.
#[derive(Debug)]
pub struct Lesson {
    pub game: &'static Kind,
    /// Its name on the command line and in the store. A theme's lesson has the theme's id.
    pub id: &'static str,
    pub title: String,
    /// One sentence to take away.
    pub gist: String,
    /// Whether it teaches Nim by groups of pins.
    pub has_groups: bool,
    pub pages: Vec<Page>,
}

#[derive(Debug)]
pub struct Page {
    pub setup: Setup,
    /// The moves that lead from there to the board that is shown.
    pub moves: String,
    pub text: Prose,
    pub marks: Vec<Spot>,
    /// What is asked, unless the page is only to be read.
    pub quiz: Option<Quiz>,
}

#[derive(Debug)]
pub struct Quiz {
    pub aim: Aim,
    pub answers: Vec<Move>,
    /// The moves to choose from, unless any may be tried.
    pub among: Vec<Move>,
    /// The moves to play on by, which begin with an answer. It may be empty.
    pub line: Vec<Move>,
    pub is_played_out: bool,
    pub hint: Prose,
    pub moral: Prose,
    /// The teacher's own words for some wrong moves.
    pub objections: Vec<(Move, Prose)>,
    /// The same for any other.
    pub otherwise: Option<Prose>,
}

/// What makes a move an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Reach(Goal),
    /// It flips at least so many disks.
    Flip(usize),
    /// The other side has to pass after it.
    ForcePass,
}

/// The finished lessons, the last finished last.
#[derive(Clone, Debug, Default)]
pub struct Finished(pub Vec<&'static Lesson>);

impl Lesson {
    /// A game's lessons, in order.
    pub fn course(game: &Kind) -> Vec<&'static Self> {
        LESSONS.iter().filter(|it| it.game == game).collect()
    }

    /// The lesson with this id, title or number. Case, spaces and hyphens don't matter.
    pub fn named(game: &Kind, name: &str) -> Option<&'static Self> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '-'], "");
        Self::course(game).into_iter().find(|it| {
            name.trim().parse() == Ok(it.number())
                || [it.id, &it.title].map(plain).contains(&plain(name))
        })
    }

    pub fn of_theme(game: &Kind, theme: Theme) -> Option<&'static Self> {
        Self::course(game).into_iter().find(|it| it.id == theme.id())
    }

    pub fn theme(&self) -> Option<Theme> {
        Theme::named(self.game, self.id)
    }

    /// Its place in its course, from 1.
    pub fn number(&self) -> usize {
        1 + Self::course(self.game).into_iter().take_while(|&it| it != self).count()
    }

    /// The lesson after it in its course.
    pub fn following(&self) -> Option<&'static Self> {
        Self::course(self.game).get(self.number()).copied()
    }

    /// What opens it from a shell.
    pub fn command(&self) -> String {
        format!("games learn {} {}", self.game.id, self.id)
    }

    /// What opens it alone, without those after it.
    pub fn link(&self) -> Link {
        Link::to(["lesson", self.game.id, self.id])
    }

    /// How a page shows it. Its progress is that of any bookmark.
    pub fn card(&self, note: impl Into<String>, bookmark: Option<&Bookmark>) -> Card {
        let progress = bookmark.map(|it| [it.page, self.pages.len()]);
        let shown = self.quizzes().next().map_or(&self.pages[0], |it| it.0);
        Card { progress, ..Card::new(&self.title, note, Picture::of(shown.game().state())) }
    }

    pub fn quizzes(&self) -> impl Iterator<Item = (&Page, &Quiz)> {
        self.pages.iter().filter_map(|page| Some((page, page.quiz.as_ref()?)))
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        (self.game, self.id) == (other.game, other.id)
    }
}

impl Eq for Lesson {}

impl Page {
    pub fn game(&self) -> Game {
        let game = Game::of(self.setup.clone());
        game.and_then(|it| it.with_moves(&self.moves)).expect("it was checked when it was read")
    }
}

impl Aim {
    /// Whether a solver proves the answers.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Reach(Goal::Win | Goal::Draw))
    }
}

impl Finished {
    pub fn has(&self, lesson: &Lesson) -> bool {
        self.0.contains(&lesson)
    }

    /// How many of a game's lessons are finished.
    pub fn count(&self, game: &Kind) -> usize {
        self.0.iter().filter(|it| it.game == game).count()
    }

    /// The lesson to go on with: the first unfinished one after the last that was taken in its turn, or
    /// failing that, before it. There is none once the course is finished.
    pub fn next(&self, game: &Kind) -> Option<&'static Lesson> {
        let (mut course, mut own) =
            (Lesson::course(game), self.0.iter().filter(|it| it.game == game));
        // One that a review led to is a visit, and no place to go on from.
        let is_in_turn = |it: &&&Lesson| it.number() == 1 || self.has(course[it.number() - 2]);
        let last = own.clone().rfind(is_in_turn).or(own.next_back());
        course.rotate_left(last.map_or(0, |it| it.number()));
        course.into_iter().find(|it| !self.has(it))
    }
}
