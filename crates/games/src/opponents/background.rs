//! A playthrough's thinking in the background, for a front end that has no workers of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::{Choice, Engine, Hint, Level, Limits, Playthrough, Ranking, Resources, State, Watch};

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

/// Thinking. Whatever changes the state or the players also cancels it.
impl Playthrough {
    /// Starts a task in the background, in place of any other. A finished game has none.
    pub fn think(&mut self, task: Task) {
        let (state, seed, resources) = (self.state().clone(), self.seed(), self.resources());
        if state.is_over() {
            return;
        }
        self.cancel();
        let (news, thoughts) = mpsc::channel();
        let stop = Arc::<AtomicBool>::default();
        let request = Request { task, state, seed, stop: Arc::clone(&stop), news };
        let worker = self.background.worker.get_or_insert_with(|| spawn_worker(resources));
        worker.send(request).expect("the worker ends only if a search panics");
        self.background.awaited = Some(Awaited { task, stop, thoughts });
    }

    /// The task whose answer is awaited.
    pub fn thinking(&self) -> Option<Task> {
        self.background.awaited.as_ref().map(|awaited| awaited.task)
    }

    /// Waits up to `timeout` for news of the task. A [`Thought::Moved`] has already been played.
    pub fn poll(&mut self, timeout: Duration) -> Option<Thought> {
        let thought = match self.background.awaited.as_ref()?.thoughts.recv_timeout(timeout) {
            Ok(thought) => thought,
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => panic!("a search panicked"),
        };
        match &thought {
            Thought::Progress(_) => {}
            Thought::Moved(choice) => {
                self.play(&choice.mv).expect("a move for another state would have been cancelled");
            }
            Thought::Hint(_) | Thought::Ranked(_) => self.cancel(),
        }
        Some(thought)
    }

    /// Cuts the thinking short. Its answer still comes, from what is known so far.
    pub fn hurry(&self) {
        if let Some(awaited) = &self.background.awaited {
            awaited.stop.store(true, Ordering::Relaxed);
        }
    }

    /// Ends the thinking, and drops its answer.
    pub fn cancel(&mut self) {
        self.background.awaited = None;
    }
}

/// A playthrough's thinking, which is nothing until it first thinks.
#[derive(Debug, Default)]
pub(crate) struct Background {
    worker: Option<Sender<Request>>,
    awaited: Option<Awaited>,
}

impl Clone for Background {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// The asking end of a request. Dropping it stops the search.
#[derive(Debug)]
struct Awaited {
    task: Task,
    stop: Arc<AtomicBool>,
    thoughts: Receiver<Thought>,
}

impl Drop for Awaited {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

struct Request {
    task: Task,
    state: State,
    seed: u64,
    stop: Arc<AtomicBool>,
    news: Sender<Thought>,
}

/// A thread with an engine. It serves one request at a time, and ends when the sender is dropped.
fn spawn_worker(resources: Resources) -> Sender<Request> {
    let (requests, inbox) = mpsc::channel();
    thread::spawn(move || {
        let mut engine = Engine::new(resources);
        inbox.iter().for_each(|request| serve(&request, &mut engine));
    });
    requests
}

fn serve(request: &Request, engine: &mut Engine) {
    // Sending fails only when the request was cancelled, and then nobody needs to know.
    let send = |thought| drop(request.news.send(thought));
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
