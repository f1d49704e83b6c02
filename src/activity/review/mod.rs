//! Going through a game whose moves have been graded.

pub mod pages;

use std::time::Duration;

use parlour_games::review::{self, Grade, ReviewedMove};
use parlour_games::{Level, Playthrough, Side};

use super::course::{Class, Lesson, Origin};
use super::exercise::{Exercise, Retry};
use super::export::{EXPORT, Export};
use super::glossary::{self, GLOSSARY};
use super::play::Play;
use super::study::Analysis;
use super::values::{VALUES, Values};
use super::view::{Block, Board, Graph, Moves, Role};
use super::{
    Activity, Answer, Argument, Command, Effect, Effects, Key, Offer, Played, Request, Search,
    Verb, View,
};
use crate::study::Study;

const BACK: Verb =
    Verb::new(&["back", "previous"], "go to the move before").on(Key::Left).label("step");
const NEXT: Verb = Verb::new(&["next"], "go to the next move").on(Key::Right).label("step");
const EARLIER: Verb =
    Verb::new(&["earlier"], "go to the mistake before").on(Key::Up).label("mistakes");
const LATER: Verb = Verb::new(&["later"], "go to the next mistake").on(Key::Down).label("mistakes");
const SUMMARY: Verb =
    Verb::new(&["summary"], "go back to the moments that decided the game").on(Key::Home);
const END: Verb = Verb::new(&["end"], "go to the final position").on(Key::End);
const ALL: Verb = Verb::new(&["all"], "show or hide the table of every move's value").key('a');
const RETRY: Verb = Verb::new(&["retry", "t"], "try to do better than your mistakes").key('r');
const LEARN: Verb =
    Verb::new(&["learn", "lesson"], "take the lesson on this mistake, or the main one").key('n');
const LINE: Verb = Verb::new(&["line"], "try moves of your own from here, on the analysis board")
    .on(Key::Enter)
    .label("side line");
const BEST: Verb =
    Verb::new(&["best"], "try the best move in place of this one").key('b').label("best line");
const DEEPER: Verb =
    Verb::new(&["deeper"], "grade the game again, more slowly and surely").key('d');
pub const PLAY: Verb = Verb::new(&["play"], "play the computer from here, or from before move N")
    .key('p')
    .label("play on")
    .takes(Argument::Optional("N"));
pub const LEVEL: Verb = Verb::new(&["level"], "set the computer's level for playing on, 0 to 10")
    .key('o')
    .takes(Argument::Needed("N"));

pub struct Review {
    played: Played,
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

/// Obeys [`LEVEL`].
pub fn choose_level(level: &mut Option<Level>, text: &str, out: &mut Effects) {
    match text.parse() {
        Ok(chosen) => {
            *level = Some(chosen);
            out.note(format!("Playing on will be against level {chosen}."));
        }
        Err(error) => out.note(format!("{error}.")),
    }
}

/// Obeys [`PLAY`]. With no number in `text`, the new game begins after `here` steps.
pub fn play_on(played: &Played, here: usize, text: &str, level: Option<Level>, out: &mut Effects) {
    let steps = match text.parse() {
        Ok(number) => played.step_of(number),
        Err(_) if text.is_empty() => Ok(here),
        Err(_) => return out.note("Type play and a move's number, such as play 3."),
    };
    match steps.map(|steps| played.play_on(steps, level)) {
        Ok(game) if game.is_over() => out.note("The game is over here. Step back to play on."),
        Ok(game) => out.open(Play::new(game)),
        Err(error) => out.problem(error),
    }
}

impl Review {
    pub fn new(played: Played) -> Self {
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
    pub fn for_retry(played: Played, side: Option<Side>, level: Option<Level>) -> Self {
        Self { only_retry: Some(side), level, ..Self::new(played) }
    }

    fn moves(&self) -> &[ReviewedMove] {
        self.grades.as_ref().map_or(&[], review::Review::moves)
    }

    /// The move on the board. Beside the summary, that is the first of its moments.
    fn current(&self) -> Option<&ReviewedMove> {
        match self.page {
            0 => self.grades.as_ref()?.key_moments(self.played.person()).first().copied(),
            page => self.moves().get(page - 1),
        }
    }

    /// How many steps lead to the position on the board.
    fn steps_shown(&self) -> usize {
        self.current().map_or(self.played.game.steps().len(), |it| it.step)
    }

    fn shown(&self) -> Playthrough {
        self.played.game.branch(self.steps_shown())
    }

    fn start_searches(&mut self, out: &mut Effects) {
        if self.is_grading {
            let (steps, imposed) = (self.played.game.steps().to_vec(), self.played.imposed);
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
        let person = self.played.person();
        let mistakes = self.grades.iter().flat_map(|grades| grades.mistakes());
        let numbers = mistakes.filter(|it| person.is_none_or(|side| side == it.side()));
        let numbers = numbers.map(|it| it.number);
        match is_later {
            true => numbers.filter(|&number| number > self.page).min(),
            false => numbers.filter(|&number| number < self.page).max(),
        }
    }

    fn retry(&self, side: Option<Side>, out: &mut Effects) -> Option<Exercise> {
        let (grades, side) = (self.grades.as_ref()?, side.or(self.played.person()));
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
        let theme = shown.or_else(|| self.grades.as_ref()?.lesson(self.played.person()))?;
        Lesson::of_theme(self.played.kind(), theme)
    }

    /// Opens the game with all that was found on the analysis board, at the end of a line.
    fn analyse(&self, line: &Playthrough, out: &mut Effects) {
        let study = self.grades.iter().fold(Study::of(&self.played), Study::annotated);
        out.open(Analysis::at(study, line));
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
            RETRY => self.retry(None, out).into_iter().for_each(|retry| out.open(retry)),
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

    fn offers(&self) -> Vec<Offer> {
        let goes_on = !self.shown().state().is_over();
        vec![
            BACK.open(),
            NEXT.open(),
            EARLIER.open(),
            LATER.open(),
            RETRY.open(),
            LEARN.open_if(self.lesson().is_some()),
            LINE.open(),
            BEST.open_if(self.current().is_some()),
            PLAY.open_if(goes_on),
            LEVEL.open(),
            GLOSSARY.open(),
            EXPORT.open(),
            VALUES.open_if(goes_on),
            DEEPER.open_if(!self.is_deep),
            ALL.open(),
            SUMMARY.open_if(self.page > 0),
            END.open_if(self.page <= self.moves().len()),
        ]
    }
}

impl Activity for Review {
    fn view(&self, _: Duration) -> View {
        let (played, shown) = (&self.played, self.shown());
        let mut seats = played.seats(shown.state());
        let title = vec![played.kind().name.into(), "Review".into()];
        let busy = self.is_grading.then_some("Grading the moves");
        let Some(grades) = &self.grades else {
            let (board, header) = (Board::new(shown, Role::Picture), vec![Block::Players(seats)]);
            return View { title, board: Some(board), header, busy, ..View::default() };
        };
        for (seat, side) in seats.iter_mut().zip(Side::BOTH) {
            let accuracy = grades.accuracy(side).map(|it| format!("{it:.0}%"));
            let figure = format!("{}  {:>2}", accuracy.unwrap_or_default(), seat.figure);
            seat.figure = figure.trim_end().into();
        }
        let mut board = match self.current() {
            Some(it) => pages::board(played, it),
            None => Board::new(shown, Role::Diagram),
        };
        board.values = self.values.ranking();
        board.opens_line = true;

        let current = self.current().map_or(grades.moves().len(), |it| it.number);
        let graph = Block::Graph(Graph::of(played.game.start(), grades, current));
        let moves = Block::Moves(Moves {
            note: played.game.opening().unwrap_or_default().into(),
            steps: played.game.steps().to_vec(),
            current,
            grades: grades.moves().iter().map(|it| it.grade).collect(),
        });
        let (mut header, mut footer) = (vec![Block::Players(seats)], vec![moves]);
        // The summary needs the room more than the graph does.
        if self.page == 0 {
            footer.insert(0, graph)
        } else {
            header.push(graph)
        }
        let mut body = match (self.page, self.current()) {
            (0, _) if self.shows_all => pages::every_move(played, grades),
            (0, _) => [pages::summary(played, grades), pages::figures(played, grades)].concat(),
            (_, Some(it)) => pages::one_move(played, grades, it),
            (_, None) => vec![Block::heading("The end", ""), Block::text(played.result() + ".")],
        };
        body.extend(self.values.blocks());
        let prompt = "Type later for the next mistake, a move's number, retry or help".into();
        // The table of every move needs the whole width.
        let board = (self.page > 0 || !self.shows_all).then_some(board);
        let offers = self.offers();
        View { title, board, header, body, footer, prompt, busy, offers, onward: None }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match command {
            Command::Enter => self.start_searches(out),
            Command::Answer(Answer::Reviewed(grades)) => self.graded(grades, out),
            Command::Answer(Answer::Values(ranking, is_last)) => self.values.hear(ranking, is_last),
            _ if self.grades.is_none() => {}
            Command::Pick(0) => self.go_to(0, out),
            Command::Pick(number) => match self.played.step_of(number) {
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
