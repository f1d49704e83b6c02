//! One session's searches, on the threads that all sessions share.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::task::Waker;
use std::time::Duration;

use parlour_app::activity::{Answer, Search};
use parlour_app::session::{Post, Searcher, Started};
use parlour_games::{Engine, Level};
use tokio::sync::OwnedSemaphorePermit;

use super::{Host, workers};

pub struct Threads {
    host: Host,
    outbox: Sender<Post>,
    inbox: Receiver<Post>,
    /// The engine that makes the computer's moves, and keeps its table from one to the next.
    opponent: Arc<Mutex<Engine>>,
    waker: Waker,
}

struct Job {
    stop: Arc<AtomicBool>,
    /// Its place among the analyses that may run at once.
    _permit: Option<OwnedSemaphorePermit>,
}

impl Threads {
    pub fn new(host: Host, waker: Waker) -> Self {
        let (outbox, inbox) = mpsc::channel();
        let opponent = Arc::new(Mutex::new(Engine::new(host.resources)));
        Self { host, outbox, inbox, opponent, waker }
    }
}

impl Searcher for Threads {
    fn start(&mut self, search: Search, ticket: u64) -> (Box<dyn Started>, Option<String>) {
        // A game must go on, so a move needs no permit, and waits for a worker.
        let level = if let Search::Move { level, .. } = search { Some(level) } else { None };
        let permit = level.is_none().then(|| self.host.workers.admit()).flatten();
        let is_refused = level.is_none() && permit.is_none();
        let job = Job { stop: Arc::new(AtomicBool::new(is_refused)), _permit: permit };

        let (stop, opponent) = (Arc::clone(&job.stop), Arc::clone(&self.opponent));
        let (outbox, waker) = (self.outbox.clone(), self.waker.clone());
        let (resources, clock) = (self.host.resources, Arc::clone(&self.host.store.clock));
        let work = move || {
            let tell = |answer, is_last| {
                // Sending fails only when the session is gone, and then nobody needs to know.
                let _ = outbox.send(Post { ticket, answer, is_last });
                waker.wake_by_ref();
            };
            let answer = match search {
                // A hint that had no time would be bad advice.
                Search::Clues(_) if is_refused => Answer::Clues(Vec::new()),
                search => search.run(&opponent, resources, &*clock, &*stop, &|it| tell(it, false)),
            };
            tell(answer, true);
        };
        match self.host.workers.pool(is_refused || level.is_some_and(|it| it != Level::BEST)) {
            Some(pool) => pool.spawn_fifo(work),
            None => work(),
        }
        (Box::new(job), is_refused.then(workers::refusal))
    }

    fn wait(&mut self, timeout: Duration) -> Option<Post> {
        self.inbox.recv_timeout(timeout).ok()
    }

    fn rest(&mut self) {
        self.opponent = Arc::new(Mutex::new(Engine::new(self.host.resources)));
    }
}

impl Started for Job {
    fn hurry(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.hurry();
    }
}
