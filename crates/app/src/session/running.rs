//! The searches that one session has under way.

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use crate::activity::{Answer, Progress, Search};

/// How a host runs one session's searches, so that none delays a tap, a clock or a save.
pub trait Searcher: Send {
    /// Starts a search, whose answers are to carry this ticket. The last always comes, unless the
    /// search is dropped. Beside it there may be the reason why it is given no time.
    fn start(&mut self, search: Search, ticket: u64) -> (Box<dyn Started>, Option<String>);

    /// The next answer of any search, if one comes within this time.
    fn wait(&mut self, timeout: Duration) -> Option<Post>;

    /// Gives back the memory of the computer's table.
    fn rest(&mut self);
}

/// A search that is under way. It is told to stop when this is dropped.
pub trait Started: Send {
    /// Has it stop, and answer with what it knows.
    fn hurry(&self);
}

/// What a search sends back.
pub struct Post {
    pub ticket: u64,
    pub answer: Answer,
    pub is_last: bool,
}

pub struct Running {
    pub searcher: Box<dyn Searcher>,
    jobs: Vec<Job>,
    last_ticket: u64,
    /// How long the computer's move is held back, so that the one before it can be seen.
    courtesy: Duration,
}

struct Job {
    ticket: u64,
    kind: Discriminant<Search>,
    /// Whether the person has to wait for it.
    is_awaited: bool,
    started: Box<dyn Started>,
    since: Duration,
    progress: Option<Progress>,
    /// Its last answer isn't given before this time.
    due: Duration,
    answer: Option<Answer>,
}

impl Running {
    pub fn new(searcher: Box<dyn Searcher>, courtesy: Duration) -> Self {
        Self { searcher, jobs: Vec::new(), last_ticket: 0, courtesy }
    }

    /// Starts a search in place of any other of its kind, and says why if it is given no time.
    pub fn start(&mut self, search: Search, now: Duration) -> Option<String> {
        let (kind, is_awaited) = (discriminant(&search), !matches!(search, Search::Values(_)));
        let due = if matches!(search, Search::Move { .. } | Search::Known(_)) {
            now + self.courtesy
        } else {
            now
        };
        self.jobs.retain(|job| job.kind != kind);
        self.last_ticket += 1;
        let (ticket, progress, answer) = (self.last_ticket, None, None);
        let (started, refusal) = self.searcher.start(search, ticket);
        self.jobs.push(Job {
            ticket,
            kind,
            is_awaited,
            started,
            since: now,
            progress,
            due,
            answer,
        });
        refusal
    }

    /// Takes note of a post, and returns any answer that is for the activity at once. A last
    /// answer is kept until it is [due](Self::take_due). That of a cancelled search is dropped.
    pub fn hear(&mut self, Post { ticket, answer, is_last }: Post) -> Option<Answer> {
        let job = self.jobs.iter_mut().find(|job| job.ticket == ticket)?;
        match answer {
            Answer::Progress(progress) => job.progress = Some(progress),
            answer if is_last => job.answer = Some(answer),
            answer => return Some(answer),
        }
        None
    }

    pub fn take_due(&mut self, now: Duration) -> Option<Answer> {
        let index = self.jobs.iter().position(|job| job.answer.is_some() && job.due <= now)?;
        self.jobs.remove(index).answer.take()
    }

    /// When the next answer that is being held back is due.
    pub fn next_due(&self) -> Option<Duration> {
        self.jobs.iter().filter(|job| job.answer.is_some()).map(|job| job.due).min()
    }

    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    /// When the search that the person is waiting for began, and how far it has got.
    pub fn awaited(&self) -> Option<(Duration, Option<Progress>)> {
        self.jobs.iter().find(|job| job.is_awaited).map(|job| (job.since, job.progress))
    }

    /// Cuts short the search that is waited for, or else any other. Its answer still comes.
    pub fn hurry(&mut self) {
        let any_is_awaited = self.awaited().is_some();
        for job in self.jobs.iter_mut().filter(|job| job.is_awaited == any_is_awaited) {
            job.started.hurry();
            job.due = Duration::ZERO;
        }
    }

    pub fn cancel(&mut self) {
        self.jobs.clear();
    }
}
