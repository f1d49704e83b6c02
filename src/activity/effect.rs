//! What an activity asks of its host, and what it hears back.

use std::fmt::Display;
use std::time::Duration;

use parlour_games::coach::Clue;
use parlour_games::review::{Attempt, Review, ReviewedMove};
use parlour_games::{Choice, Game, Kind, Level, Move, Player, Ranking, State, Step, Voice};

use super::course::{Finished, Lesson};
use super::progress::Report;
use super::study::{self, Errand};
use super::view::Tone;
use super::{Activity, Card, Place, Recall};
use crate::host::{Saved, Store};
use crate::puzzles::{Puzzle, Record};

pub enum Effect {
    Tell(Message),
    /// Start this search, in place of any other of its kind.
    Search(Search),
    /// End every search, and drop its answer.
    Cancel,
    /// Do this at once, before anything more is shown. A failure is told, and has no answer.
    Store(Request),
    /// Cover this activity with another.
    Open(Box<dyn Activity>),
    Go(Place),
    /// Close this activity, and open another in its place.
    Replace(Box<dyn Activity>),
    Close,
}

/// Work for the engines. Each ends in one answer, and may give [`Answer::Progress`] before it.
pub enum Search {
    /// A level's move, in no more than this time.
    Move {
        state: State,
        level: Level,
        seed: u64,
        time: Option<Duration>,
    },
    /// A hint, in steps.
    Clues(State),
    /// The value of every move. Unlike the others, nobody is waiting for it.
    Values(State),
    Review {
        steps: Vec<Step>,
        imposed: usize,
        deep: bool,
    },
    /// The verdict on another move in place of a mistake.
    Retry(Box<ReviewedMove>, Move),
    /// The review of one move.
    Judge(State, Move),
}

impl Search {
    /// Whether it may go on until a time is up, and has an answer whenever it is stopped.
    pub fn is_timed(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::Clues(_) | Self::Values(_))
    }
}

/// Work for the store.
pub enum Request {
    /// Record how a card went, so that practice brings it back when it is due. A new one is added.
    Rehearsed(Card, Recall),
    /// Record a lesson as finished. The answer is that of [`Lessons`](Self::Lessons).
    FinishLesson(&'static Lesson),
    /// The finished lessons.
    Lessons,
    Study(Errand),
    /// Record the answer to a puzzle.
    Answered(Puzzle, Recall),
    /// Keep the person's mistakes and figures, if the game is one of theirs.
    KeepReview(Box<Game>, Review),
    Report(&'static Kind),
    /// Take this name in files for the person's own.
    Name(String),
    /// Find out whether this is a first start.
    IsUnused,
    /// The saved games, the last played first, up to this many.
    Games(usize),
    RememberPlayers(&'static Kind, [Player; 2]),
}

pub enum Answer {
    /// How far a search has got.
    Progress(Progress),
    /// A move, and the time that it took to find.
    Moved(Choice, Duration),
    /// The person cut short the search for the move that comes next.
    Hurried,
    Clues(Vec<Clue>),
    /// The values so far, and whether they are the last.
    Values(Ranking, bool),
    /// `None` if the review was stopped.
    Reviewed(Option<Review>),
    /// `None` if the search was stopped.
    Judged(Option<Attempt>),
    /// `None` if the search was stopped.
    Verdict(Option<Box<ReviewedMove>>),
    Lessons(Finished),
    Study(study::Report),
    /// An answer is recorded. There is a `change` if it was rated.
    Rated {
        record: Record,
        change: Option<i32>,
        recall: Recall,
    },
    Report(Box<Report>),
    Named,
    /// Nothing has been played or learnt yet.
    Unused,
    /// A file that can't be read keeps its place, and says why.
    Games(Vec<Result<Saved, String>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has looked this many moves ahead.
    Depth(u32),
    /// So many steps of so many are done.
    Steps(usize, usize),
}

/// News. It stands until the person's next command.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A sentence.
    Note(String),
    /// What went wrong, as a clause.
    Problem(String),
    /// The coach's words: a short heading, and paragraphs. An indented line is part of a table.
    Remark(Tone, String, String),
    /// A move was made by a side that is spoken of like this.
    Moved(Step, [Voice; 2]),
    /// Text that the person wants to take away, and the name for a file of it.
    Export { name: String, extension: &'static str, text: String, to_file: bool },
}

/// What an activity has at hand during one command.
pub struct Effects {
    /// The effects so far, in order.
    pub list: Vec<Effect>,
    pub store: Store,
}

impl Effects {
    pub fn new(store: Store) -> Self {
        Self { list: Vec::new(), store }
    }

    pub fn push(&mut self, effect: Effect) {
        self.list.push(effect);
    }

    pub fn tell(&mut self, message: Message) {
        self.push(Effect::Tell(message));
    }

    pub fn note(&mut self, sentence: impl Into<String>) {
        self.tell(Message::Note(sentence.into()));
    }

    pub fn problem(&mut self, clause: impl Display) {
        self.tell(Message::Problem(format!("{clause:#}")));
    }

    pub fn remark(&mut self, tone: Tone, heading: impl Into<String>, text: impl Into<String>) {
        self.tell(Message::Remark(tone, heading.into(), text.into()));
    }

    pub fn search(&mut self, search: Search) {
        self.push(Effect::Search(search));
    }

    pub fn store(&mut self, request: Request) {
        self.push(Effect::Store(request));
    }

    pub fn open(&mut self, activity: impl Activity + 'static) {
        self.push(Effect::Open(Box::new(activity)));
    }
}
