//! One tab of a browser: a session that outlives a reload, and the page that is showing it.

use std::task::Waker;
use std::time::{Duration, Instant};

use parlour_app::activity::Message;
use parlour_app::frame::{Invitation, Output, Remote};
use parlour_app::friends::{Friend, Presence};
use serde_json::json;
use tokio::sync::mpsc;

use crate::host::Host;

/// A page that is back within this time was only reloaded, and nothing is stopped for it.
const RELOAD: Duration = Duration::from_secs(1);

pub const ELSEWHERE: &str = "This is now open in another window.";

pub struct Tab {
    pub remote: Remote,
    page: Page,
}

enum Page {
    Here(Link),
    Left(Instant),
    /// The session is at rest.
    Gone,
}

/// The way to one page.
pub struct Link {
    pub number: u64,
    pub frames: mpsc::Sender<Letter>,
}

/// A message to the page.
pub struct Letter {
    pub output: Output,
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
        let output = Output::Frame(farewell(sentence));
        let _ = self.frames.try_send(Letter { output, is_timed: false });
    }
}

impl Tab {
    /// At a friend's table, or else at the menu.
    pub fn new(host: Host, waker: &Waker, id: String, seat: Option<Friend>) -> Self {
        let page = if seat.is_some() { Page::Gone } else { Page::Left(Instant::now()) };
        let remote = Remote::new(host.session(Remote::COURTESY, waker), id, seat);
        Self { remote, page }
    }

    /// It returns the link to the page that was showing it until now, if one was.
    pub fn attach(&mut self, link: Link) -> Option<Link> {
        self.remote.greet();
        match std::mem::replace(&mut self.page, Page::Here(link)) {
            Page::Here(old) => return Some(old),
            Page::Left(_) => {}
            Page::Gone => self.remote.session.enter(),
        }
        None
    }

    pub fn detach(&mut self) {
        self.page = Page::Left(Instant::now());
    }

    pub fn has_link(&self, number: u64) -> bool {
        matches!(&self.page, Page::Here(link) if link.number == number)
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

    pub fn presence(&self) -> Presence {
        match self.page {
            Page::Here(..) => Presence::Here,
            Page::Left(_) => Presence::Leaving,
            Page::Gone => Presence::Away,
        }
    }

    fn is_attended(&self) -> bool {
        !matches!(self.page, Page::Gone)
    }

    pub fn time_to_wake(&self) -> Option<Duration> {
        match self.page {
            Page::Here(_) => self.remote.time_to_wake(),
            Page::Left(when) => {
                let reload = RELOAD.saturating_sub(when.elapsed());
                Some(self.remote.session.time_to_wake().map_or(reload, |it| it.min(reload)))
            }
            Page::Gone => None,
        }
    }

    /// Moves on whatever happens by itself.
    pub fn catch_up(&mut self) {
        if matches!(self.page, Page::Left(when) if when.elapsed() >= RELOAD) {
            self.page = Page::Gone;
            self.remote.session.rest();
        }
        while self.is_attended() && self.remote.session.poll(Duration::ZERO) {}
    }

    /// Sends the page what it is to show, unless it has that already.
    pub fn show(&mut self, invitation: Option<&Invitation>) {
        while let Page::Here(link) = &self.page
            && let Some(output) = self.remote.output(invitation)
        {
            let is_frame = matches!(output, Output::Frame(_));
            let is_timed =
                self.remote.tab.has_home && self.remote.session.time_to_deadline().is_some();
            if link.frames.try_send(Letter { output, is_timed }).is_err() {
                self.detach();
            } else if is_frame {
                return;
            }
        }
    }
}
