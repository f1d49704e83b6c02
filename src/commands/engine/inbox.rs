//! The client's lines, read on a thread so that one can arrive during a search.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use parlour_app::input::{Line, LineReader, clean};

/// The most bytes in a line, which is ample for a game in GGF.
pub const MAX_LINE: usize = 1 << 16;
/// The most lines that are read ahead during a search.
const MAX_WAITING: usize = 256;
/// How often the input is looked at during a search.
const POLL: Duration = Duration::from_millis(20);
/// A search gets this long before a `ping` ends it, so that a script which pings at once, to mark
/// the end of the answer, gets the whole of a quick one.
const PING_GRACE: Duration = Duration::from_millis(100);
/// The same when the client has said `quit` or closed the input.
const QUIT_GRACE: Duration = Duration::from_secs(3);

pub enum Request {
    Line(String),
    TooLong,
}

/// Iterates over the requests until the input ends.
pub struct Inbox {
    incoming: Receiver<Request>,
    waiting: VecDeque<Request>,
}

impl Inbox {
    pub fn new(input: impl BufRead + Send + 'static) -> Self {
        let (sender, incoming) = mpsc::sync_channel(16);
        let mut lines = LineReader::new(input, MAX_LINE);
        let requests = std::iter::from_fn(move || {
            Some(match lines.read().ok()?? {
                Line::Bytes(bytes) => Request::Line(clean(&String::from_utf8_lossy(&bytes)).into()),
                Line::TooLong => Request::TooLong,
            })
        });
        thread::spawn(move || requests.into_iter().try_for_each(|request| sender.send(request)));
        Self { incoming, waiting: VecDeque::new() }
    }

    /// Runs a search, and stops it if the client pings or leaves. Its other lines wait their turn.
    pub fn while_listening<T>(&mut self, search: impl FnOnce(&AtomicBool) -> T) -> T {
        let (start, stop) = (Instant::now(), &AtomicBool::new(false));
        let (searching, search_ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                while search_ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                    if self.grace().is_some_and(|grace| start.elapsed() >= grace) {
                        return stop.store(true, Ordering::Relaxed);
                    }
                }
            });
            let _searching = searching;
            search(stop)
        })
    }

    /// Reads ahead, and says how long a search may take in view of what has come.
    fn grace(&mut self) -> Option<Duration> {
        let mut closed = false;
        while self.waiting.len() < MAX_WAITING {
            match self.incoming.try_recv() {
                Ok(request) => self.waiting.push_back(request),
                Err(error) => {
                    closed = error == mpsc::TryRecvError::Disconnected;
                    break;
                }
            }
        }
        let waits = |command| {
            self.waiting.iter().any(|request| {
                matches!(request, Request::Line(line) if line.split(' ').next() == Some(command))
            })
        };
        if waits("ping") {
            Some(PING_GRACE)
        } else {
            (closed || waits("quit")).then_some(QUIT_GRACE)
        }
    }
}

impl Iterator for Inbox {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        self.waiting.pop_front().or_else(|| self.incoming.recv().ok())
    }
}
