//! The searches that one session has under way.

use std::mem::{Discriminant, discriminant};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::task::Waker;
use std::time::Duration;

use parlour_games::{Engine, Level};
use tokio::sync::OwnedSemaphorePermit;

use super::{Host, searches};
use crate::activity::{Answer, Progress, Search};

pub struct Running {
    host: Host,
    jobs: Vec<Job>,
    last_ticket: u64,
    outbox: Sender<Post>,
    inbox: Receiver<Post>,
    /// The engine that makes the computer's moves, and keeps its table from one to the next.
    opponent: Arc<Mutex<Engine>>,
    /// How long the computer's move is held back, so that the one before it can be seen.
    courtesy: Duration,
    /// Told whenever a search has news, for a front end that doesn't wait for it.
    pub waker: Waker,
}

/// One search. It is told to stop when this is dropped.
struct Job {
    ticket: u64,
    kind: Discriminant<Search>,
    /// Whether the person has to wait for it.
    is_awaited: bool,
    stop: Arc<AtomicBool>,
    since: Duration,
    progress: Option<Progress>,
    /// Its last answer isn't given before this time.
    due: Duration,
    answer: Option<Answer>,
    /// Its place among the analyses that may run at once.
    _permit: Option<OwnedSemaphorePermit>,
}

/// What a worker sends back.
pub struct Post {
    ticket: u64,
    answer: Answer,
    is_last: bool,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Running {
    pub fn new(host: Host, courtesy: Duration) -> Self {
        let (outbox, inbox) = mpsc::channel();
        Self {
            opponent: Arc::new(Mutex::new(Engine::new(host.resources))),
            host,
            jobs: Vec::new(),
            last_ticket: 0,
            outbox,
            inbox,
            courtesy,
            waker: Waker::noop().clone(),
        }
    }

    /// Starts a search in place of any other of its kind. If too many are running in the whole
    /// program, it returns false, and the answer is that of a search that was stopped at once.
    pub fn start(&mut self, search: Search, now: Duration) -> bool {
        let (kind, is_move) = (discriminant(&search), matches!(search, Search::Move { .. }));
        self.jobs.retain(|job| job.kind != kind);
        // A game must go on, so a move needs no permit, and waits for a worker.
        let workers = self.host.workers.as_ref().filter(|_| !is_move);
        let permit = workers.and_then(|workers| workers.admit());
        let is_refused = workers.is_some() && permit.is_none();
        // Where searches can't be heard as they go, those that only the clock ends would hang.
        let is_stopped = is_refused || self.host.workers.is_none() && search.is_timed();
        self.last_ticket += 1;
        let mut job = Job {
            ticket: self.last_ticket,
            kind,
            is_awaited: !matches!(search, Search::Values(_)),
            stop: Arc::new(AtomicBool::new(is_stopped)),
            since: now,
            progress: None,
            due: if is_move { now + self.courtesy } else { now },
            answer: None,
            _permit: permit,
        };
        match search {
            // A hint that had no time would be bad advice.
            Search::Clues(_) if is_refused => job.answer = Some(Answer::Clues(Vec::new())),
            search => self.spawn(search, &job),
        }
        self.jobs.push(job);
        !is_refused
    }

    fn spawn(&self, search: Search, job: &Job) {
        let (ticket, stop) = (job.ticket, Arc::clone(&job.stop));
        let was_stopped = stop.load(Ordering::Relaxed);
        let is_quick =
            was_stopped || matches!(search, Search::Move { level, .. } if level != Level::BEST);
        let (outbox, waker) = (self.outbox.clone(), self.waker.clone());
        let (opponent, resources) = (Arc::clone(&self.opponent), self.host.resources);
        self.host.spawn(is_quick, move || {
            let tell = |answer, is_last| {
                // Sending fails only when the session is gone, and then nobody needs to know.
                let _ = outbox.send(Post { ticket, answer, is_last });
                waker.wake_by_ref();
            };
            let answer = searches::run(search, &opponent, resources, &stop, &|it| tell(it, false));
            if matches!(answer, Answer::Moved(..)) && !was_stopped && stop.load(Ordering::Relaxed) {
                tell(Answer::Hurried, false);
            }
            tell(answer, true);
        });
    }

    pub fn wait(&self, timeout: Duration) -> Option<Post> {
        self.inbox.recv_timeout(timeout).ok()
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
            job.stop.store(true, Ordering::Relaxed);
            job.due = Duration::ZERO;
        }
    }

    pub fn cancel(&mut self) {
        self.jobs.clear();
    }

    /// Gives back the memory of the computer's table.
    pub fn forget(&mut self) {
        self.opponent = Arc::new(Mutex::new(Engine::new(self.host.resources)));
    }
}
