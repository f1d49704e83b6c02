//! Going through a game whose moves have been graded.

mod annotate;
mod grading;
pub mod html;
mod kept;
pub mod pages;
mod retry;
#[cfg(test)]
mod tests;
pub(crate) mod verbs;
mod view;

use anyhow::{Context as _, Result};
use parlour_games::coach::{self, Grade, ReviewedMove, Theme};
use parlour_games::{Game, Kind, Level, Side};

pub use self::annotate::annotated;
pub use self::grading::Grading;
pub use self::kept::{Cost, Figures};
use self::retry::Retry;
use self::verbs::*;
use crate::activity::glossary::GLOSSARY;
use crate::activity::values::{VALUES, Values};
use crate::activity::{
    Activity, Answer, Command, Context, Effect, Entry, Feature, Link, Opened, Search, glossary,
    opened,
};
use crate::analysis::Analysis;
use crate::exercise::Exercise;
use crate::export::{EXPORT, Export};
use crate::lessons::{Class, Lesson, Origin};
use crate::play::play_on::{LEVEL, PLAY, choose_level, play_on, step_of};
use crate::puzzles;
use crate::screen::{Verb, View};
use crate::store::Tables;

pub const FEATURE: Feature = Feature {
    entries: &[
        Entry {
            key: 'v',
            word: "review",
            label: "Review the last game",
            about: "See the moments that decided it, and why.",
            group: "Your games",
        },
        Entry {
            key: 't',
            word: "retry",
            label: "Retry its mistakes",
            about: "Find better moves than those you played in your last game.",
            group: "Your games",
        },
    ],
    tables: Tables {
        steps: &[(1, kept::TABLES), (4, kept::NAMED_THEMES), (5, kept::DEPTHS)],
        merge: kept::merge,
    },
    open,
};

fn open(link: &Link, cx: &mut Context) -> Opened {
    match (&link.parts()[..], &link.game) {
        (["review"], Some(game)) => opened(Review::new((**game).clone())),
        (["review"], None) => opened(Review::new(last_played(None, cx)?)),
        (["review", name], _) => opened(Review::new(cx.store.to_review(&cx.store.game(name)?)?)),
        (["retry"], _) => opened(Review::for_retry(last_played(None, cx)?, None, None)),
        // The address of a game that has ended since.
        (["game", name], _) => opened(Review::new(cx.store.game(name)?.replay()?)),
        _ => Ok(None),
    }
}

/// The last game that has a move in it, to be reviewed.
pub fn last_played(kind: Option<&'static Kind>, cx: &mut Context) -> Result<Game> {
    let store = cx.store.clone();
    let found = store.latest(kind, |it| it.moves().next().is_some(), &mut |it| cx.problem(it))?;
    let of_kind = kind.map(|kind| format!(" of {}", kind.name)).unwrap_or_default();
    store.to_review(&found.with_context(|| format!("no game{of_kind} has been played yet"))?)
}

pub struct Review {
    played: Game,
    grades: Option<coach::Review>,
    /// Those of the last moves, until there are all.
    so_far: Option<coach::Review>,
    /// Where the game left the person's repertoire.
    departure: Option<String>,
    is_grading: bool,
    is_deep: bool,
    /// The number of the move that is shown. The summary is 0, and the end follows the last move.
    page: usize,
    shows_all: bool,
    /// Whom to play on against.
    level: Option<Level>,
    values: Values,
    /// If it is only the way to a retry: whose mistakes are wanted.
    only_retry: Option<Option<Side>>,
}

impl Review {
    pub fn new(played: Game) -> Self {
        Self {
            played,
            grades: None,
            so_far: None,
            departure: None,
            is_grading: true,
            is_deep: false,
            page: 0,
            shows_all: false,
            level: None,
            values: Values::default(),
            only_retry: None,
        }
    }

    /// Grades a game, and goes straight on to a retry of this side's mistakes, or the person's.
    pub fn for_retry(played: Game, side: Option<Side>, level: Option<Level>) -> Self {
        Self { only_retry: Some(side), level, ..Self::new(played) }
    }

    fn known(&self) -> Option<&coach::Review> {
        self.grades.as_ref().or(self.so_far.as_ref())
    }

    /// The move on the board. The summary has the last position, and so none.
    fn current(&self) -> Option<&ReviewedMove> {
        self.known()?.numbered(self.page)
    }

    /// How many steps lead to the position on the board.
    fn steps_shown(&self) -> usize {
        self.current().map_or(self.played.steps().len(), |it| it.step)
    }

    fn shown(&self) -> Game {
        self.played.after(self.steps_shown())
    }

    fn start_searches(&mut self, cx: &mut Context) {
        if self.is_grading {
            let (steps, imposed) = (self.played.steps().to_vec(), self.played.imposed);
            cx.search(Search::Review { steps, imposed, deep: self.is_deep });
        }
        self.go_to(self.page, cx);
    }

    fn go_to(&mut self, page: usize, cx: &mut Context) {
        let end = self.played.length() + 1;
        if (1..end).contains(&page) && self.known().and_then(|it| it.numbered(page)).is_none() {
            return cx.note(format!("Move {page} hasn't been graded yet."));
        }
        self.page = page.min(end);
        self.values.follow(Some(self.shown().state()), cx);
    }

    /// The nearest mistake before or after this page. The person's own are meant, if they made any.
    fn mistake(&self, is_later: bool) -> Option<usize> {
        let mistakes = || self.known().into_iter().flat_map(|grades| grades.mistakes());
        let person = self.played.own_side().filter(|&own| mistakes().any(|it| it.side() == own));
        let numbers = mistakes().filter(|it| person.is_none_or(|side| side == it.side()));
        let numbers = numbers.map(|it| it.number);
        match is_later {
            true => numbers.filter(|&number| number > self.page).min(),
            false => numbers.filter(|&number| number < self.page).max(),
        }
    }

    /// The mistakes of this side, or else the person's.
    fn to_retry(&self, side: Option<Side>) -> Vec<&ReviewedMove> {
        let Some(grades) = &self.grades else { return Vec::new() };
        let mut mistakes = grades.to_retry(side.or(self.played.own_side()));
        // The error that is being looked at is surely wanted, whoever made it.
        let shown = self.current().filter(|it| it.grade > Grade::Best);
        if let Some(shown) = shown {
            mistakes.retain(|it| it.number != shown.number);
            mistakes.insert(0, shown);
        }
        mistakes
    }

    fn retry(&self, side: Option<Side>, cx: &mut Context) -> Option<Exercise> {
        let mistakes = self.grades.as_ref().map(|_| self.to_retry(side))?;
        if mistakes.is_empty() {
            let side = side.or(self.played.own_side());
            let whose = side.map_or("The two sides", |side| self.played.side_name(side));
            cx.note(format!("{whose} made no mistake to retry."));
            return None;
        }
        let mistakes = mistakes.into_iter().cloned().collect();
        let (played, level) = (self.played.clone(), self.level);
        Some(Exercise::new(Retry { played, mistakes, level, solved: Default::default() }))
    }

    /// The theme of the mistake that is shown, or else the game's main one.
    fn theme(&self) -> Option<Theme> {
        let shown = self.current().and_then(ReviewedMove::theme);
        shown.or_else(|| self.grades.as_ref()?.lesson(self.played.own_side()))
    }

    fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::of_theme(self.played.kind(), self.theme()?)
    }

    /// Opens the game with all that was found on the analysis board, at the end of a line.
    fn analyse(&self, line: &Game, cx: &mut Context) {
        let study = self.grades.as_ref().map(|it| annotated(&self.played, it));
        cx.open(Analysis::of_review(study.unwrap_or_else(|| self.played.clone()), line));
    }

    fn graded(&mut self, grades: Option<coach::Review>, cx: &mut Context) {
        self.is_grading = false;
        match grades {
            Some(grades) => {
                cx.ok(cx.store.keep_review(&self.played, &grades));
                self.departure = cx.store.departure(&self.played).ok().flatten();
                self.grades = Some(grades);
            }
            None => {
                cx.problem("the review was stopped");
                self.is_deep = false;
            }
        }
        match self.only_retry {
            None if self.grades.is_some() => self.go_to(self.page, cx),
            None => cx.push(Effect::Close),
            Some(side) => {
                let retry = self.retry(side, cx);
                cx.push(retry.map_or(Effect::Close, |it| Effect::Replace(Box::new(it))));
            }
        }
    }

    fn act(&mut self, verb: Verb, text: &str, cx: &mut Context) {
        match verb {
            BACK => self.go_to(self.page.saturating_sub(1), cx),
            NEXT => self.go_to(self.page + 1, cx),
            EARLIER | LATER => match self.mistake(verb == LATER) {
                Some(number) => self.go_to(number, cx),
                None => cx.note(format!("There is no {} mistake.", verb.id)),
            },
            SUMMARY => self.go_to(0, cx),
            END => self.go_to(usize::MAX, cx),
            ALL => {
                self.shows_all = !self.shows_all || self.page > 0;
                self.go_to(0, cx);
            }
            RETRY if let Some(retry) = self.retry(None, cx) => cx.open(retry),
            LEARN => match self.lesson() {
                Some(lesson) => cx.open(Class::open(lesson, Origin::Review)),
                None => cx.note("No mistake in this game points to a lesson."),
            },
            PUZZLES => match self.theme() {
                Some(theme) => cx.go(puzzles::link(self.played.kind(), Some(theme))),
                None => cx.note("No mistake in this game points to a theme."),
            },
            LINE => self.analyse(&self.shown(), cx),
            BEST => {
                let mut line = self.shown();
                match self.current().map(|it| line.play(&it.best.mv)) {
                    Some(Ok(())) => self.analyse(&line, cx),
                    _ => cx.note("There is no move here to replace."),
                }
            }
            PLAY => play_on(&self.played, self.steps_shown(), text, self.level, cx),
            LEVEL => choose_level(&mut self.level, text, cx),
            VALUES => {
                self.values.toggle();
                self.go_to(self.page, cx);
            }
            DEEPER if self.is_deep => cx.note("This is the deeper review already."),
            DEEPER => {
                (self.is_deep, self.is_grading) = (true, true);
                self.start_searches(cx);
            }
            EXPORT if let Some(grades) = &self.grades => {
                let (game, page) =
                    (annotated(&self.played, grades), html::write(&self.played, grades));
                cx.open(Export::of_review(&game, self.shown().state(), page));
            }
            GLOSSARY => glossary::look_up(self.played.kind(), text, cx),
            _ => {}
        }
    }
}

impl Activity for Review {
    fn view(&self) -> View {
        view::of(self)
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => self.start_searches(cx),
            Command::Answer(Answer::Reviewed(grades)) => self.graded(grades, cx),
            Command::Answer(Answer::Values(ranking, is_last)) => self.values.hear(ranking, is_last),
            // A review that is begun again has nothing new to tell at first.
            Command::Answer(Answer::Begun(part)) if self.only_retry.is_none() => {
                let count = |it: &coach::Review| it.moves().len();
                self.so_far = self.so_far.take().into_iter().chain([part]).max_by_key(count);
            }
            _ if self.known().is_none() => {}
            Command::Pick(0) => self.go_to(0, cx),
            Command::Pick(number) => match step_of(&self.played, number) {
                Ok(_) => self.go_to(number, cx),
                Err(error) => cx.problem(error),
            },
            Command::Touch(spot) => {
                let mut line = self.shown();
                match line.state().move_at(spot).and_then(|mv| line.play(&mv)) {
                    Ok(()) => self.analyse(&line, cx),
                    Err(error) => cx.problem(error),
                }
            }
            Command::Do(verb, text) => self.act(verb, &text, cx),
            _ => {}
        }
    }
}
