//! Going through a game whose moves have been graded.

pub mod pages;
mod verbs;
mod view;

use crate::study::annotated;
use std::time::Duration;

use parlour_games::review::{self, Grade, ReviewedMove};
use parlour_games::{Game, Level, Side};

use self::verbs::*;
use super::course::{Class, Lesson, Origin};
use super::exercise::{Exercise, Retry};
use super::export::{EXPORT, Export};
use super::glossary::{self, GLOSSARY};
use super::play_on::{LEVEL, PLAY, choose_level, play_on, step_of};
use super::study::Analysis;
use super::values::{VALUES, Values};
use super::{Activity, Answer, Command, Effect, Effects, Request, Search, Verb, View};

pub struct Review {
    played: Game,
    grades: Option<review::Review>,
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

    fn moves(&self) -> &[ReviewedMove] {
        self.grades.as_ref().map_or(&[], review::Review::moves)
    }

    /// The move on the board. Beside the summary, that is the first of its moments.
    fn current(&self) -> Option<&ReviewedMove> {
        match self.page {
            0 => self.grades.as_ref()?.key_moments(self.played.own_side()).first().copied(),
            page => self.moves().get(page - 1),
        }
    }

    /// How many steps lead to the position on the board.
    fn steps_shown(&self) -> usize {
        self.current().map_or(self.played.steps().len(), |it| it.step)
    }

    fn shown(&self) -> Game {
        self.played.after(self.steps_shown())
    }

    fn start_searches(&mut self, out: &mut Effects) {
        if self.is_grading {
            let (steps, imposed) = (self.played.steps().to_vec(), self.played.imposed);
            out.search(Search::Review { steps, imposed, deep: self.is_deep });
        }
        self.go_to(self.page, out);
    }

    fn go_to(&mut self, page: usize, out: &mut Effects) {
        self.page = page.min(self.moves().len() + 1);
        self.values.follow(Some(self.shown().state()), out);
    }

    /// The nearest mistake before or after this page. The person's own are meant, if one played.
    fn mistake(&self, is_later: bool) -> Option<usize> {
        let person = self.played.own_side();
        let mistakes = self.grades.iter().flat_map(|grades| grades.mistakes());
        let numbers = mistakes.filter(|it| person.is_none_or(|side| side == it.side()));
        let numbers = numbers.map(|it| it.number);
        match is_later {
            true => numbers.filter(|&number| number > self.page).min(),
            false => numbers.filter(|&number| number < self.page).max(),
        }
    }

    fn retry(&self, side: Option<Side>, out: &mut Effects) -> Option<Exercise> {
        let (grades, side) = (self.grades.as_ref()?, side.or(self.played.own_side()));
        let mut mistakes = grades.to_retry(side);
        // The error that is being looked at is surely wanted, whoever made it.
        let shown = self.current().filter(|it| self.page > 0 && it.grade > Grade::Best);
        if let Some(shown) = shown {
            mistakes.retain(|it| it.number != shown.number);
            mistakes.insert(0, shown);
        }
        if mistakes.is_empty() {
            let whose = side.map_or("The two sides", |side| self.played.side_name(side));
            out.note(format!("{whose} made no mistake to retry."));
            return None;
        }
        let mistakes = mistakes.into_iter().cloned().collect();
        Some(Exercise::new(Retry::new(self.played.clone(), mistakes, self.level)))
    }

    /// The lesson on the mistake that is shown, or else on the game's main one.
    fn lesson(&self) -> Option<&'static Lesson> {
        let shown = self.current().filter(|_| self.page > 0).and_then(ReviewedMove::theme);
        match shown {
            Some(theme) => Lesson::of_theme(self.played.kind(), theme),
            None => pages::lesson(&self.played, self.grades.as_ref()?),
        }
    }

    /// Opens the game with all that was found on the analysis board, at the end of a line.
    fn analyse(&self, line: &Game, out: &mut Effects) {
        let study = self.grades.as_ref().map(|it| annotated(&self.played, it));
        out.open(Analysis::of_review(study.unwrap_or_else(|| self.played.clone()), line));
    }

    fn graded(&mut self, grades: Option<review::Review>, out: &mut Effects) {
        self.is_grading = false;
        if grades.is_none() {
            out.problem("the review was stopped");
            self.is_deep = false;
        }
        if let Some(grades) = &grades {
            out.store(Request::KeepReview(Box::new(self.played.clone()), grades.clone()));
        }
        self.grades = grades.or(self.grades.take());
        match self.only_retry {
            None if self.grades.is_some() => self.go_to(self.page, out),
            None => out.push(Effect::Close),
            Some(side) => {
                let retry = self.retry(side, out);
                out.push(retry.map_or(Effect::Close, |it| Effect::Replace(Box::new(it))));
            }
        }
    }

    fn act(&mut self, verb: Verb, text: &str, out: &mut Effects) {
        match verb {
            BACK => self.go_to(self.page.saturating_sub(1), out),
            NEXT => self.go_to(self.page + 1, out),
            EARLIER | LATER => match self.mistake(verb == LATER) {
                Some(number) => self.go_to(number, out),
                None => out.note(format!("There is no {} mistake.", verb.word())),
            },
            SUMMARY => self.go_to(0, out),
            END => self.go_to(usize::MAX, out),
            ALL => {
                self.shows_all = !self.shows_all || self.page > 0;
                self.go_to(0, out);
            }
            RETRY => {
                if let Some(retry) = self.retry(None, out) {
                    out.open(retry);
                }
            }
            LEARN => match self.lesson() {
                Some(lesson) => out.open(Class::open(lesson, Origin::Link)),
                None => out.note("No mistake in this game points to a lesson."),
            },
            LINE => self.analyse(&self.shown(), out),
            BEST => {
                let mut line = self.shown();
                match self.current().map(|it| line.play(&it.best.mv)) {
                    Some(Ok(())) => self.analyse(&line, out),
                    _ => out.note("There is no move here to replace."),
                }
            }
            PLAY => play_on(&self.played, self.steps_shown(), text, self.level, out),
            LEVEL => choose_level(&mut self.level, text, out),
            VALUES => {
                self.values.toggle();
                self.go_to(self.page, out);
            }
            DEEPER if self.is_deep => out.note("This is the deeper review already."),
            DEEPER => {
                (self.is_deep, self.is_grading) = (true, true);
                self.start_searches(out);
            }
            EXPORT if let Some(grades) = &self.grades => {
                out.open(Export::of_review(&self.played, self.shown().state(), grades));
            }
            GLOSSARY => glossary::look_up(self.played.kind(), text, out),
            _ => {}
        }
    }
}

impl Activity for Review {
    fn view(&self, _: Duration) -> View {
        view::of(self)
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match command {
            Command::Enter => self.start_searches(out),
            Command::Answer(Answer::Reviewed(grades)) => self.graded(grades, out),
            Command::Answer(Answer::Values(ranking, is_last)) => self.values.hear(ranking, is_last),
            _ if self.grades.is_none() => {}
            Command::Pick(0) => self.go_to(0, out),
            Command::Pick(number) => match step_of(&self.played, number) {
                Ok(_) => self.go_to(number, out),
                Err(error) => out.problem(error),
            },
            Command::Touch(spot) => {
                let mut line = self.shown();
                match line.state().move_at(spot).and_then(|mv| line.play(&mv)) {
                    Ok(()) => self.analyse(&line, out),
                    Err(error) => out.problem(error),
                }
            }
            Command::Do(verb, text) => self.act(verb, &text, out),
            _ => {}
        }
    }
}
