//! Finding a move in one position after another, with the answer hidden.
//!
//! A retry, a puzzle, a lesson, a practice card and an opening drill are all this one activity.
//! A [`Source`] says what the [`Task`]s are, and what is made of each [`Outcome`].

mod helping;
mod judging;
mod source;
mod task;
#[cfg(test)]
mod tests;
mod work;

use std::collections::BTreeSet;

use parlour_games::Voice;

pub use self::source::{Objection, Outcome, Source, keeping_to};
pub use self::task::{Goal, Problem, Question, Task, rules};
use self::work::{Stage, Work};
use crate::activity::glossary::GLOSSARY;
use crate::activity::hints::HINT;
use crate::activity::{Activity, Answer, Command, Context, Effect, Link, glossary};
use crate::analysis::Analysis;
use crate::screen::{Role, Screen, Seat, Verb, View};

const ANSWER: Verb = Verb::new(&["answer", "a"], "give up, and see the best move")
    .key('s')
    .label("show answer")
    .role(Role::Common);
const SKIP: Verb =
    Verb::new(&["skip", "s", "next", "redo"], "go on to the next one").key('n').role(Role::Common);
const NEXT: Verb = SKIP.label("next").role(Role::Onward);
const BACK: Verb = Verb::new(&["undo", "back"], "go back to the one before")
    .key('u')
    .label("previous")
    .role(Role::Common);
const LINE: Verb = Verb::new(&["line"], "once it is answered, try more moves from here")
    .key('t')
    .label("side line");

const ASIDE: Verb = Verb::new(&["aside"], "put this one aside, so that it isn't asked again")
    .key('x')
    .label("put aside");

pub struct Exercise {
    source: Box<dyn Source>,
    index: usize,
    work: Work,
    /// The tasks whose outcomes the source has heard.
    settled: BTreeSet<usize>,
    has_begun: bool,
}

impl Exercise {
    pub fn new(source: impl Source + 'static) -> Self {
        let work = Work::new(source.task(0).expect("a source has a first task"));
        let (source, settled) = (Box::new(source), BTreeSet::new());
        Self { source, index: 0, work, settled, has_begun: false }
    }

    /// Tells the source how this task went, unless it has been told.
    fn settle(&mut self, outcome: Outcome, cx: &mut Context) {
        if self.work.stage != Stage::Reading && self.settled.insert(self.index) {
            self.source.record(self.index, outcome, cx);
        }
    }

    fn go_to(&mut self, index: usize, cx: &mut Context) {
        cx.push(Effect::Cancel);
        let Some(task) = self.source.task(index) else {
            cx.note(self.source.summary());
            cx.push(Effect::Close);
            return cx.effects.extend(self.source.sequel().map(Effect::Go));
        };
        (self.index, self.work) = (index, Work::new(task));
        self.source.reached(index, cx);
    }

    fn skip(&mut self, cx: &mut Context) {
        self.settle(Outcome::Skipped, cx);
        self.source.prepare_next();
        self.go_to(self.index + 1, cx);
    }

    fn can_go_back(&self) -> bool {
        self.index > 0 && self.source.can_go_back()
    }

    fn act(&mut self, verb: Verb, text: &str, cx: &mut Context) {
        let (is_done, stage) = (self.work.is_done(), &self.work.stage);
        match verb {
            HINT | ANSWER if *stage == Stage::Reading => cx.note("Nothing is asked on this page."),
            HINT if is_done => cx.note("This one is answered already."),
            ANSWER if is_done && self.work.found > 0 => cx.note("This one is answered already."),
            HINT | ANSWER if *stage == Stage::Replying => cx.note("Wait for the reply."),
            HINT if !self.work.takes_a_move() => cx.note("Wait for the search to end."),
            HINT => {
                self.hint(cx);
                // At once, since the program may be ended before the task is.
                self.settle(Outcome::Helped, cx);
            }
            ANSWER => self.give_up(cx),
            SKIP | NEXT => self.skip(cx),
            ASIDE if let Some(card) = self.source.card(self.index) => {
                if cx.ok(cx.store.put_aside(&card)).is_some() {
                    cx.note("That one is put aside. Practice can bring it back.");
                    self.skip(cx);
                }
            }
            BACK if self.can_go_back() => self.go_to(self.index - 1, cx),
            BACK => cx.note("This is the first one."),
            LINE if self.work.game.state().is_over() => cx.note("The game is over here."),
            LINE if is_done => cx.open(Analysis::after(&self.work.game)),
            LINE => cx.note("A side line would give the answer away. Find it first."),
            GLOSSARY => glossary::look_up(self.work.task.played.kind(), text, cx),
            _ => self.source.act(verb, text, self.index, cx),
        }
    }

    fn hear(&mut self, answer: Answer, cx: &mut Context) {
        match (answer, self.work.stage.clone()) {
            (Answer::Judged(attempt), Stage::Judging(_)) => self.retried(attempt, cx),
            (Answer::Verdict(it), Stage::Judging(_) | Stage::Refuting) => self.reviewed(it, cx),
            (Answer::Clues(clues), Stage::Consulting { reveals }) => {
                self.consulted(clues, reveals, cx);
            }
            (Answer::Moved(choice, _), Stage::Replying) => {
                self.work.make(&choice.mv);
                self.go_on(cx);
            }
            // Another search has taken the place of the one that this answers.
            _ => {}
        }
    }

    /// Takes up whatever was cut short when another activity covered this one.
    fn resume(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_begun, true)
            && let Some(index) = self.source.resume(cx)
        {
            cx.note("You are back where you left off.");
            return self.go_to(index, cx);
        }
        match self.work.stage.clone() {
            Stage::Judging(mv) => self.try_move(mv, cx),
            Stage::Replying => self.go_on(cx),
            Stage::Refuting | Stage::Consulting { .. } => self.work.stage = Stage::Asking,
            _ => {}
        }
    }
}

impl Activity for Exercise {
    fn view(&self) -> View {
        let (work, task, is_done) = (&self.work, &self.work.task, self.work.is_done());
        let mut board = work.board();
        board.mover = work.takes_a_move().then_some(Voice::You);
        let mut offers = vec![
            HINT.open_if(!is_done),
            ANSWER.open_if(!is_done),
            if is_done { NEXT.open() } else { SKIP.open() },
        ];
        offers.extend(self.source.can_go_back().then(|| BACK.open_if(self.can_go_back())));
        offers.push(LINE.open_if(is_done && !work.game.state().is_over()));
        offers.extend(self.source.offers(self.index));
        offers.extend(self.source.card(self.index).map(|_| ASIDE.open()));
        offers.push(GLOSSARY.open());

        let (heading, brief) = (task.heading.clone(), task.brief.clone());
        let waits = work.stage == Stage::Reading || self.source.pauses();
        let prompt = match is_done {
            false => "Your move (or hint, answer, skip)",
            true if waits => "Press Enter to go on",
            true => "",
        };
        View {
            title: self.source.title(),
            board: Some(board),
            screen: Screen::Exercise {
                seats: Seat::both(&work.game),
                heading,
                brief,
                is_done,
                place: task.place,
                rating: self.source.rating(self.index),
            },
            prompt: prompt.into(),
            busy: match work.stage {
                Stage::Judging(_) => Some("Judging your move"),
                Stage::Refuting => Some("Finding out why"),
                Stage::Replying | Stage::Consulting { .. } => Some("Thinking"),
                _ => None,
            },
            offers,
        }
    }

    fn link(&self) -> Option<Link> {
        self.source.link(self.index)
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Enter => self.resume(cx),
            Command::Move(mv) if self.work.takes_a_move() => self.try_move(mv, cx),
            Command::Answer(answer) => self.hear(answer, cx),
            Command::Do(verb, text) => self.act(verb, &text, cx),
            _ => {}
        }
    }
}
