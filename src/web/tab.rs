//! One tab of a browser: a session that outlives a reload, and the page that is showing it.

use std::task::Waker;
use std::time::{Duration, Instant};

use parlour_app::activity::Message;
use parlour_app::frame::{Input, Invitation, Remote};
use parlour_app::friends::Friend;
use serde_json::json;
use tokio::sync::mpsc;

use crate::host::Host;

/// The computer's move waits this long, so that the one before it can be seen.
const COURTESY: Duration = Duration::from_millis(160);
/// A search may have news every millisecond, and a page that drew it all would be late with moves.
const PACE: Duration = Duration::from_millis(200);
/// A page that is back within this time was only reloaded, and nothing is stopped for it.
const RELOAD: Duration = Duration::from_secs(1);

pub const ELSEWHERE: &str = "This is now open in another window.";

pub struct Tab {
    pub remote: Remote,
    page: Page,
    /// Until then, a search's progress alone makes no new frame.
    quiet_until: Instant,
    /// Whether some is being held back.
    is_behind: bool,
}

enum Page {
    /// With the frame that it has.
    Here(Link, String),
    Left(Instant),
    /// The session is at rest.
    Gone,
}

/// The way to one page.
pub struct Link {
    pub number: u64,
    pub frames: mpsc::Sender<Output>,
}

/// A message to the page.
pub struct Output {
    pub text: String,
    /// Whether a clock is running that stops when the page has gone.
    pub is_timed: bool,
}

/// The last message to a page, which says why it is the last.
pub fn farewell(sentence: &str) -> String {
    json!({ "farewell": sentence }).to_string()
}

impl Link {
    /// Ends it, and tells the page why.
    pub fn dismiss(self, sentence: &str) {
        let _ = self.frames.try_send(Output { text: farewell(sentence), is_timed: false });
    }
}

impl Tab {
    /// At a friend's table, or else at the menu.
    pub fn new(host: Host, waker: &Waker, id: String, seat: Option<Friend>) -> Self {
        let page = if seat.is_some() { Page::Gone } else { Page::Left(Instant::now()) };
        let remote = Remote::new(host.session(COURTESY, waker), host.store.clone(), id, seat);
        Self { remote, page, quiet_until: Instant::now(), is_behind: false }
    }

    /// It returns the link to the page that was showing it until now, if one was.
    pub fn attach(&mut self, link: Link) -> Option<Link> {
        (self.quiet_until, self.remote.tab.heard) = (Instant::now(), 0);
        match std::mem::replace(&mut self.page, Page::Here(link, String::new())) {
            Page::Here(old, ..) => return Some(old),
            Page::Left(_) => {}
            Page::Gone => self.remote.session.enter(),
        }
        None
    }

    pub fn detach(&mut self) {
        self.page = Page::Left(Instant::now());
    }

    pub fn has_link(&self, number: u64) -> bool {
        matches!(&self.page, Page::Here(link, ..) if link.number == number)
    }

    pub fn has_page(&self) -> bool {
        matches!(self.page, Page::Here(..))
    }

    /// Adds to the news, unless that is there already.
    pub fn tell(&mut self, message: Message) {
        if !self.remote.session.news().contains(&message) {
            self.remote.session.news().push(message);
        }
    }

    pub fn is_attended(&self) -> bool {
        !matches!(self.page, Page::Gone)
    }

    pub fn time_to_wake(&self) -> Option<Duration> {
        let own = match self.page {
            Page::Here(..) => {
                self.is_behind.then(|| self.quiet_until.saturating_duration_since(Instant::now()))
            }
            Page::Left(when) => Some(RELOAD.saturating_sub(when.elapsed())),
            Page::Gone => return None,
        };
        self.remote.session.time_to_wake().into_iter().chain(own).min()
    }

    /// Moves on whatever happens by itself.
    pub fn catch_up(&mut self) {
        if matches!(self.page, Page::Left(when) if when.elapsed() >= RELOAD) {
            self.page = Page::Gone;
            self.remote.session.rest();
        }
        while self.is_attended() && self.remote.session.poll(Duration::ZERO) {}
    }

    pub fn obey(&mut self, input: Input) {
        self.quiet_until = Instant::now();
        self.remote.obey(input);
    }

    /// Sends the page what it is to show, unless it has that already.
    pub fn show(&mut self, invitation: Option<&Invitation>) {
        let Page::Here(link, shown) = &mut self.page else { return };
        // Remarks stay in the news, so only the rest of it is sure to be new.
        let has_news =
            self.remote.session.news().iter().any(|it| !matches!(it, Message::Remark(..)));
        self.is_behind =
            self.remote.session.is_searching() && !has_news && Instant::now() < self.quiet_until;
        if self.is_behind {
            return;
        }
        let text = serde_json::to_string(&self.remote.frame(invitation)).expect("it is plain data");
        if text != *shown {
            self.quiet_until = Instant::now() + PACE;
            shown.clone_from(&text);
            let is_timed =
                self.remote.tab.has_home && self.remote.session.time_to_deadline().is_some();
            if link.frames.try_send(Output { text, is_timed }).is_err() {
                self.detach();
            }
        }
    }
}
