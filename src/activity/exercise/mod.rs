//! Finding a move in one position after another, with the answer hidden.
//!
//! A [`Source`] says what the positions are, and what is made of each result.

mod retry;

use std::time::Duration;

use parlour_games::review::{Attempt, ReviewedMove};
use parlour_games::{Move, Playthrough, Voice};

pub use self::retry::Retry;
use super::glossary::{self, GLOSSARY};
use super::hints::{HINT, Hints};
use super::play::Play;
use super::view::{Block, Board, Mark, Role, Tone};
use super::{Activity, Answer, Command, Effect, Effects, Offer, Played, Search, Verb, View};

const ANSWER: Verb =
    Verb::new(&["answer", "a"], "give up, and see the best move").key('s').label("show answer");
const SKIP: Verb = Verb::new(&["skip", "s", "next", "redo"], "go on to the next one").key('n');
const NEXT: Verb = SKIP.label("next");
const BACK: Verb =
    Verb::new(&["undo", "back"], "go back to the one before").key('u').label("previous");
const LINE: Verb = Verb::new(&["line"], "once it is answered, try more moves from here")
    .key('t')
    .label("side line");

/// Where exercises come from.
pub trait Source: Send {
    fn title(&self) -> Vec<String>;

    /// The task with this index, if there is one. There is always a first.
    fn task(&self, index: usize) -> Option<Task>;

    /// What is said at the end, given whether each task was solved.
    fn summary(&self, solved: &[bool]) -> String;

    /// Any verbs of its own.
    fn offers(&self) -> Vec<Offer>;

    /// Obeys one of those, at the task with this index.
    fn act(&mut self, verb: Verb, text: &str, index: usize, out: &mut Effects);
}

/// One position to find a move in.
pub struct Task {
    /// Such as `Mistake 1 of 3`.
    pub heading: String,
    /// What is asked, in sentences.
    pub brief: String,
    /// The game, as far as the position.
    pub played: Played,
    /// The move to improve on, which judges the others.
    pub mistake: ReviewedMove,
}

pub struct Exercise {
    source: Box<dyn Source>,
    index: usize,
    task: Task,
    stage: Stage,
    hints: Hints,
    /// For each task so far, whether its move was found.
    solved: Vec<bool>,
}

#[derive(Clone, PartialEq, Eq)]
enum Stage {
    Asking,
    Judging(Move),
    Solved(Move),
    Revealed,
}

impl Exercise {
    pub fn new(source: impl Source + 'static) -> Self {
        let task = source.task(0).expect("a source has a first task");
        let (source, hints) = (Box::new(source), Hints::default());
        Self { source, index: 0, task, stage: Stage::Asking, hints, solved: vec![false] }
    }

    fn is_answered(&self) -> bool {
        matches!(self.stage, Stage::Solved(_) | Stage::Revealed)
    }

    /// The position, with a move on it once that is accepted.
    fn shown(&self) -> Playthrough {
        let mut game = self.task.played.game.clone();
        if let Stage::Solved(mv) = &self.stage {
            game.play(mv).expect("the move was judged");
        }
        game
    }

    fn go_to(&mut self, index: usize, out: &mut Effects) {
        out.push(Effect::Cancel);
        let Some(task) = self.source.task(index) else {
            out.note(self.source.summary(&self.solved));
            return out.push(Effect::Close);
        };
        (self.index, self.task) = (index, task);
        (self.stage, self.hints) = (Stage::Asking, Hints::default());
        self.solved.resize(self.solved.len().max(index + 1), false);
    }

    fn judge(&mut self, mv: Move, out: &mut Effects) {
        out.search(Search::Retry(Box::new(self.task.mistake.clone()), mv.clone()));
        self.stage = Stage::Judging(mv);
    }

    fn judged(&mut self, attempt: Option<Attempt>, out: &mut Effects) {
        self.stage = Stage::Asking;
        match attempt {
            Some(it) if it.accepted => {
                out.remark(Tone::Good, "Correct!", it.text);
                (self.stage, self.solved[self.index]) = (Stage::Solved(it.tried.mv), true);
            }
            Some(it) => out.remark(Tone::Bad, "Not that one.", it.text + " Try again."),
            None => out.note("The search was stopped."),
        }
    }

    fn act(&mut self, verb: Verb, text: &str, out: &mut Effects) {
        match verb {
            HINT if self.is_answered() => out.note("This one is answered already."),
            HINT => {
                if !self.hints.were_given() {
                    self.hints = Hints::new(self.task.mistake.clues());
                }
                self.hints.give(out);
            }
            ANSWER => {
                out.push(Effect::Cancel);
                out.remark(Tone::Notable, "The answer:", self.task.mistake.explanation());
                self.stage = Stage::Revealed;
            }
            SKIP | NEXT => self.go_to(self.index + 1, out),
            BACK if self.index == 0 => out.note("This is the first one."),
            BACK => self.go_to(self.index - 1, out),
            LINE if self.is_answered() => out.open(Play::side_line(self.shown())),
            LINE => out.note("A side line would give the answer away. Find it first."),
            GLOSSARY => glossary::look_up(self.task.played.kind(), text, out),
            _ => self.source.act(verb, text, self.index, out),
        }
    }
}

impl Activity for Exercise {
    fn view(&self, _: Duration) -> View {
        let (task, shown, is_answered) = (&self.task, self.shown(), self.is_answered());
        let header = vec![Block::Players(task.played.seats(shown.state()))];
        let mut board = Board::new(shown, Role::Diagram);
        match self.stage {
            Stage::Asking => {
                board.mover = Some(Voice::You);
                self.hints.mark(&mut board);
            }
            Stage::Revealed => {
                board.mark_move(&task.mistake.best.mv, Mark::Best);
                board.mark_move(&task.mistake.played.mv, Mark::Played);
                board.mark_ideas(task.mistake.motifs().iter().take(1).flat_map(|it| it.spots()));
            }
            Stage::Judging(_) | Stage::Solved(_) => {}
        }
        let mut offers = vec![
            HINT.open_if(!is_answered),
            ANSWER.open_if(!is_answered),
            if is_answered { NEXT.open() } else { SKIP.open() },
            BACK.open_if(self.index > 0),
            LINE.open_if(is_answered),
        ];
        offers.extend(self.source.offers());
        offers.push(GLOSSARY.open());
        View {
            title: self.source.title(),
            board: Some(board),
            header,
            body: vec![Block::heading(&task.heading, ""), Block::text(&task.brief)],
            prompt: "Your move (or hint, answer, skip)".into(),
            onward: is_answered.then_some(NEXT),
            busy: matches!(self.stage, Stage::Judging(_)).then_some("Judging your move"),
            offers,
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, _: Duration, out: &mut Effects) {
        match (command, self.stage.clone()) {
            (Command::Enter, Stage::Judging(mv)) | (Command::Move(mv), Stage::Asking) => {
                self.judge(mv, out);
            }
            (Command::Answer(Answer::Judged(attempt)), _) => self.judged(attempt, out),
            (Command::Do(verb, text), _) => self.act(verb, &text, out),
            _ => {}
        }
    }
}
