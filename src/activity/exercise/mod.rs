//! Finding a move in one position after another, with the answer hidden.
//!
//! A retry, a puzzle, a lesson, a practice card and an opening drill are all this one activity.
//! A [`Source`] says what the [`Task`]s are, and what is made of each [`Outcome`].

mod helping;
mod judging;
mod practice;
mod puzzles;
mod retry;
mod source;
mod task;
#[cfg(test)]
mod tests;
mod work;

use std::collections::BTreeSet;
use std::time::Duration;

use parlour_games::Voice;

pub use self::practice::Practice;
pub use self::puzzles::Puzzles;
pub use self::retry::Retry;
pub use self::source::{Objection, Outcome, Source, keeping_to};
pub use self::task::{Goal, Problem, Question, Task};
use self::work::{Stage, Work};
use super::glossary::{self, GLOSSARY};
use super::hints::HINT;
use super::study::Analysis;
use super::view::{Block, Seat};
use super::{Activity, Answer, Command, Effect, Effects, Place, Verb, View};

const ANSWER: Verb =
    Verb::new(&["answer", "a"], "give up, and see the best move").key('s').label("show answer");
const SKIP: Verb = Verb::new(&["skip", "s", "next", "redo"], "go on to the next one").key('n');
const NEXT: Verb = SKIP.label("next");
const BACK: Verb =
    Verb::new(&["undo", "back"], "go back to the one before").key('u').label("previous");
const LINE: Verb = Verb::new(&["line"], "once it is answered, try more moves from here")
    .key('t')
    .label("side line");

pub struct Exercise {
    source: Box<dyn Source>,
    index: usize,
    work: Work,
    /// For each task so far, whether its moves were found.
    solved: Vec<bool>,
    /// The tasks whose outcomes the source has heard.
    settled: BTreeSet<usize>,
}

impl Exercise {
    pub fn new(source: impl Source + 'static) -> Self {
        let work = Work::new(source.task(0).expect("a source has a first task"));
        let (source, settled) = (Box::new(source), BTreeSet::new());
        Self { source, index: 0, work, solved: vec![false], settled }
    }

    /// Tells the source how this task went, unless it has been told.
    fn settle(&mut self, outcome: Outcome, out: &mut Effects) {
        if self.work.stage != Stage::Reading && self.settled.insert(self.index) {
            self.source.record(self.index, outcome, out);
        }
    }

    fn go_to(&mut self, index: usize, out: &mut Effects) {
        out.push(Effect::Cancel);

        let Some(task) = self.source.task(index) else {
            out.note(self.source.summary(&self.solved));
            return out.push(Effect::Close);
        };
        (self.index, self.work) = (index, Work::new(task));
        self.solved.resize(self.solved.len().max(index + 1), false);
    }

    fn skip(&mut self, out: &mut Effects) {
        self.settle(Outcome::Skipped, out);
        self.source.prepare_next();
        self.go_to(self.index + 1, out);
    }

    fn can_go_back(&self) -> bool {
        self.index > 0 && self.source.can_go_back()
    }

    fn act(&mut self, verb: Verb, text: &str, out: &mut Effects) {
        let (is_done, stage) = (self.work.is_done(), &self.work.stage);
        match verb {
            HINT | ANSWER if *stage == Stage::Reading => out.note("Nothing is asked on this page."),
            HINT if is_done => out.note("This one is answered already."),
            ANSWER if is_done && self.work.found > 0 => out.note("This one is answered already."),
            HINT | ANSWER if *stage == Stage::Replying => out.note("Wait for the reply."),
            HINT if !self.work.takes_a_move() => out.note("Wait for the search to end."),
            HINT => {
                self.hint(out);
                // At once, since the program may be ended before the task is.
                self.settle(Outcome::Helped, out);
            }
            ANSWER => self.give_up(out),
            SKIP | NEXT => self.skip(out),
            BACK if self.can_go_back() => self.go_to(self.index - 1, out),
            BACK => out.note("This is the first one."),
            LINE if self.work.game.state().is_over() => out.note("The game is over here."),
            LINE if is_done => out.open(Analysis::after(&self.work.game)),
            LINE => out.note("A side line would give the answer away. Find it first."),
            GLOSSARY => glossary::look_up(self.work.task.played.kind(), text, out),
            _ => self.source.act(verb, text, self.index, out),
        }
    }

    fn hear(&mut self, answer: Answer, out: &mut Effects) {
        match (answer, self.work.stage.clone()) {
            (Answer::Judged(attempt), Stage::Judging(_)) => self.retried(attempt, out),
            (Answer::Verdict(it), Stage::Judging(_) | Stage::Refuting) => self.reviewed(it, out),
            (Answer::Clues(clues), Stage::Consulting { reveals }) => {
                self.consulted(clues, reveals, out);
            }
            (Answer::Moved(choice, _), Stage::Replying) => {
                self.work.make(&choice.mv);
                self.go_on(out);
            }
            // Another search has taken the place of the one that this answers.
            (Answer::Verdict(_), _) => {}
            (answer, _) => self.source.hear(answer, out),
        }
    }

    /// Takes up whatever was cut short when another activity covered this one.
    fn resume(&mut self, out: &mut Effects) {
        match self.work.stage.clone() {
            Stage::Judging(mv) => self.try_move(mv, out),
            Stage::Replying => self.go_on(out),
            Stage::Refuting | Stage::Consulting { .. } => self.work.stage = Stage::Asking,
            _ => {}
        }
    }
}

impl Activity for Exercise {
    fn view(&self, _: Duration) -> View {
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
        offers.extend(self.source.offers());
        offers.push(GLOSSARY.open());

        let body = vec![Block::heading(&task.heading, ""), Block::text(&task.brief)];

        let waits = work.stage == Stage::Reading || self.source.pauses();
        let prompt = match is_done {
            false => "Your move (or hint, answer, skip)",
            true if waits => "Press Enter to go on",
            true => "",
        };
        View {
            title: self.source.title(),
            board: Some(board),
            header: vec![Block::Players(Seat::both(&work.game))],
            body,
            prompt: prompt.into(),
            onward: is_done.then_some(NEXT),
            busy: match work.stage {
                Stage::Judging(_) => Some("Judging your move"),
                Stage::Refuting => Some("Finding out why"),
                Stage::Replying | Stage::Consulting { .. } => Some("Thinking"),
                _ => None,
            },
            offers,
            ..View::default()
        }
    }

    fn place(&self) -> Option<Place> {
        self.source.place(self.index)
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match command {
            Command::Enter => self.resume(out),
            Command::Move(mv) if self.work.takes_a_move() => self.try_move(mv, out),
            Command::Answer(answer) => self.hear(answer, out),
            Command::Do(verb, text) => self.act(verb, &text, out),
            _ => {}
        }
    }
}
