//! How a person is getting on in one game, and what to do next.

mod pages;
mod plot;
mod report;

use std::time::Duration;

pub use self::pages::{NAME_ADVICE, page};
pub use self::report::{Cost, Figures, Report};
use super::grading::Grading;
use super::{Activity, Answer, Argument, Command, Effect, Effects, Key, Request, Verb, View};

const GO: Verb = Verb::new(&["go"], "take the next step").on(Key::Enter).label("next step");
const GRADE: Verb =
    Verb::new(&["grade"], "grade your latest games that were never reviewed").key('g');
const NAME: Verb = Verb::new(&["name"], "count the games from files that have this name as yours")
    .key('n')
    .label("your name")
    .takes(Argument::Needed("NAME"));

pub struct Standing {
    report: Report,
    /// Whether the person has been elsewhere since it was made.
    is_stale: bool,
}

impl Standing {
    pub fn new(report: Report) -> Self {
        Self { report, is_stale: false }
    }
}

impl Activity for Standing {
    fn view(&self, _: Duration) -> View {
        let report = &self.report;
        let mut offers = vec![GO.open(), GRADE.open_if(!report.unreviewed.is_empty())];
        offers.extend(report.game.has_records().then(|| NAME.open()));
        View {
            title: vec![report.game.name.into(), "Progress".into()],
            body: page(report),
            prompt: "Type go for the next step, help, or Enter to go back".into(),
            offers,
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        let report = &self.report;
        match command {
            Command::Leave => self.is_stale = true,
            Command::Enter if self.is_stale => out.store(Request::Report(report.game)),
            Command::Answer(Answer::Report(report)) => *self = Self::new(*report),
            Command::Answer(Answer::Named) => {
                out.note(NAME_ADVICE);
                out.store(Request::Report(report.game));
            }
            Command::Do(GO, _) => out.push(Effect::Go(report.next_step().place)),
            Command::Do(GRADE, _) if report.unreviewed.is_empty() => {
                out.note("None of your latest games is waiting to be graded.");
            }
            Command::Do(GRADE, _) => out.open(Grading::new(report.unreviewed.clone(), None)),
            Command::Do(NAME, name) => out.store(Request::Name(name)),
            _ => {}
        }
    }
}
