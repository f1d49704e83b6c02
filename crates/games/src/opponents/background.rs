//! Thinking in the background, so that a front end can go on listening.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Choice, Engine, Hint, Level, Limits, Ranking, Resources, State, Watch};

/// Something to think about in the current position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// The move of this level.
    Move(Level),
    /// Advice for the side to move.
    Hint,
    /// A ranking within these limits.
    Rank(Limits),
}

/// News from the thinking. All but `Progress` end their task.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Thought {
    /// What has been found so far.
    Progress(Ranking),
    /// The answer to [`Task::Move`].
    Moved(Choice),
    /// The answer to [`Task::Hint`].
    Hint(Hint),
    /// The answer to [`Task::Rank`].
    Ranked(Ranking),
}

/// Tells the news of one request from those of the requests before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Ticket(u64);

#[derive(Clone, Debug)]
struct Request {
    ticket: Ticket,
    task: Task,
    state: State,
    seed: u64,
    stop: Arc<AtomicBool>,
}

/// A thread with an engine. It serves one request at a time, and ends when this is dropped.
#[derive(Debug)]
pub(crate) struct Worker {
    requests: Sender<Request>,
    thoughts: Receiver<(Ticket, Thought)>,
    last_ticket: Ticket,
    awaited: Option<Request>,
}

impl Worker {
    pub(crate) fn spawn(resources: Resources) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, thoughts) = mpsc::channel();
        thread::spawn(move || {
            let mut engine = Engine::new(resources);
            for request in inbox {
                serve(&request, &mut engine, &outbox);
            }
        });
        Self { requests, thoughts, last_ticket: Ticket::default(), awaited: None }
    }

    /// Starts on an unfinished game, in place of whatever was asked before.
    pub(crate) fn start(&mut self, task: Task, state: State, seed: u64) {
        self.cancel();
        self.last_ticket.0 += 1;
        let request = Request { ticket: self.last_ticket, task, state, seed, stop: Arc::default() };
        self.requests.send(request.clone()).expect("the worker ends only if a search panics");
        self.awaited = Some(request);
    }

    pub(crate) fn task(&self) -> Option<Task> {
        self.awaited.as_ref().map(|request| request.task)
    }

    pub(crate) fn hurry(&self) {
        if let Some(request) = &self.awaited {
            request.stop.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn cancel(&mut self) {
        self.hurry();
        self.awaited = None;
    }

    pub(crate) fn poll(&mut self, timeout: Duration) -> Option<Thought> {
        let awaited = self.awaited.as_ref()?.ticket;
        let start = Instant::now();
        loop {
            match self.thoughts.recv_timeout(timeout.saturating_sub(start.elapsed())) {
                Ok((ticket, _)) if ticket != awaited => {}
                Ok((_, progress @ Thought::Progress(_))) => return Some(progress),
                Ok((_, answer)) => {
                    self.awaited = None;
                    return Some(answer);
                }
                Err(RecvTimeoutError::Timeout) => return None,
                Err(RecvTimeoutError::Disconnected) => panic!("a search panicked"),
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn serve(request: &Request, engine: &mut Engine, outbox: &Sender<(Ticket, Thought)>) {
    // Sending fails only when the playthrough is gone, and then nobody needs to know.
    let send = |thought| drop(outbox.send((request.ticket, thought)));
    let mut progress = |ranking: &Ranking| send(Thought::Progress(ranking.clone()));
    let (state, watch) = (&request.state, Watch::new(&request.stop, &mut progress));
    let answer = match request.task {
        Task::Move(level) => engine.choose(state, level, request.seed, watch).map(Thought::Moved),
        Task::Hint => engine.hint(state, watch).map(Thought::Hint),
        // A new engine, so that looking at values doesn't change how the computer plays.
        Task::Rank(limits) => Some(Thought::Ranked(engine.fresh().rank(state, limits, watch))),
    };
    send(answer.expect("an unfinished game has a move"));
}
