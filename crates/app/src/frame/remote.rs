//! A session that is driven by a page: inputs go in, and frames come out.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use parlour_formats::Options;

use super::input::Action;
use super::{Frame, Input, Invitation, Tab};
use crate::activity::{Link, Message};
use crate::analysis::File;
use crate::backup::{self, Backup, Restoring};
use crate::friends::Friend;
use crate::home::Home;
use crate::session::{Layer, Session};
use crate::share;

/// The address of the owner's seat in a game between friends.
pub const FRIEND: &str = "/friend";

/// A search may have news every millisecond, and a page that drew it all would be late with moves.
const PACE: Duration = Duration::from_millis(200);

/// A message to the page.
pub enum Output {
    /// A [`Frame`] as JSON.
    Frame(String),
    /// A file to download: a line with its name, and then its bytes.
    File(Vec<u8>),
}

pub struct Remote {
    pub session: Session,
    pub tab: Tab,
    /// What Back has closed, for Forward to open again. The next is last.
    ahead: Vec<Layer>,
    /// The frame that the page has.
    shown: String,
    /// Until then, a search's progress alone makes no new frame.
    quiet_until: Duration,
    /// Whether some is being held back.
    is_behind: bool,
}

impl Remote {
    /// The computer's move waits this long, so that the one before it can be seen.
    pub const COURTESY: Duration = Duration::from_millis(160);

    /// It opens a seat at a friend's table, or else the menu.
    pub fn new(mut session: Session, id: String, seat: Option<Friend>) -> Self {
        let tab = Tab {
            id,
            path: FRIEND.into(),
            heard: 0,
            has_home: seat.is_none(),
            friend_waits: false,
            has_unsaved: false,
            warning: None,
        };
        match seat {
            Some(seat) => session.open(Box::new(seat)),
            None => session.open(Box::new(Home::default())),
        }
        let (ahead, shown, quiet_until, is_behind) = Default::default();
        Self { session, tab, ahead, shown, quiet_until, is_behind }
    }

    /// Starts afresh with a page that has been sent nothing, and has sent nothing.
    pub fn greet(&mut self) {
        (self.shown, self.quiet_until, self.tab.heard) = Default::default();
    }

    /// The next message that the page should have, if it lacks any.
    pub fn output(&mut self, invitation: Option<&Invitation>) -> Option<Output> {
        let (now, news) = (self.session.store().clock.elapsed(), self.session.news());
        let file = news.extract_if(.., |it| matches!(it, Message::File(..))).next();
        if let Some(Message::File(name, bytes)) = file {
            return Some(Output::File([name.as_bytes(), b"\n", &bytes].concat()));
        }
        // Remarks stay in the news, so only the rest of it is sure to be new.
        let has_news = news.iter().any(|it| !matches!(it, Message::Remark(..)));
        self.is_behind = self.session.is_searching() && !has_news && now < self.quiet_until;
        if self.is_behind {
            return None;
        }
        let text = serde_json::to_string(&self.frame(invitation)).expect("it is plain data");
        if text == self.shown {
            return None;
        }
        (self.shown, self.quiet_until) = (text.clone(), now + PACE);
        Some(Output::Frame(text))
    }

    /// How long it is until there is more to do or to send, unless a search has news before.
    pub fn time_to_wake(&self) -> Option<Duration> {
        let quiet = self.quiet_until.saturating_sub(self.session.store().clock.elapsed());
        self.session.time_to_wake().into_iter().chain(self.is_behind.then_some(quiet)).min()
    }

    /// Opens an address over the menu.
    pub fn go(&mut self, address: &str) {
        self.close_all();
        let address = share::without_punctuation(address);
        if address != "/" {
            self.session.go(Link { address: address.into(), game: None });
        }
    }

    pub(super) fn frame(&mut self, invitation: Option<&Invitation>) -> Frame {
        if self.tab.has_home {
            self.tab.path = self.path();
        }
        self.tab.has_unsaved = self.session.store().has_unsaved();
        let invitation = invitation.filter(|_| self.session.depth() == 1).cloned();
        Frame::new(&mut self.session, self.tab.clone(), invitation)
    }

    pub fn obey(&mut self, input: Input) {
        self.tab.heard += 1;
        self.quiet_until = Duration::ZERO;
        let visit = self.session.visit();
        let result = match input {
            Input::Depth(depth) => return self.go_to_depth(depth),
            // It was meant for a page that has gone, as the second half of a double click is.
            Input::Act(meant, _) if meant != visit => Ok(()),
            Input::Act(_, action) => self.act(action),
            Input::Go(_) | Input::Files(_) if !self.tab.has_home => {
                Err(anyhow!("nothing else can be opened during a game with a friend"))
            }
            Input::Go(address) => {
                self.go(&address);
                Ok(())
            }
            Input::Files(files) => self.open_files(files),
            Input::Unreadable(reason) => Err(anyhow!(reason)),
        };
        result.unwrap_or_else(|error| self.session.report(&error));
        if self.session.visit() != visit {
            self.ahead.clear();
        }
    }

    /// Closes all that covers the first activity.
    pub fn close_all(&mut self) {
        while self.session.depth() > 1 {
            self.session.back();
        }
        self.ahead.clear();
    }

    fn go_to_depth(&mut self, depth: usize) {
        // One step back may only uncover the activity, while a leap goes all the way.
        let is_leap = self.session.depth() > depth.saturating_add(1);
        while self.session.depth() > depth.max(1) {
            match self.session.lift() {
                Some(layer) => self.ahead.push(layer),
                None if is_leap => {}
                None => return,
            }
        }
        while let Some(layer) = self.ahead.pop_if(|_| self.session.depth() < depth) {
            self.session.put_back(layer);
        }
    }

    fn open_files(&mut self, files: Vec<File>) -> Result<()> {
        let is_asked = self.path() == backup::ADDRESS;
        if let Some(file) = files.iter().find(|it| is_asked || Backup::is_one(&it.bytes)) {
            ensure!(files.len() == 1, "a backup must be opened by itself");
            let restoring = Restoring::new(&file.name, &file.bytes, self.session.store())?;
            self.session.open(Box::new(restoring));
            return Ok(());
        }
        let options = Options::in_zone(self.session.store().clock.zone());
        self.session.open(File::open_or_ask(files, options)?);
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<()> {
        if let Action::Hurry = action {
            self.session.hurry();
        } else if let Some(command) = action.command(&self.session.view().unwrap_or_default())? {
            self.session.obey(command);
        }
        Ok(())
    }

    /// The address of the activity on top, or of the nearest below it that has one. A file may have
    /// a name that can't stand in an address.
    fn path(&self) -> String {
        let is_plain =
            |it: &String| it.chars().all(|c| c.is_ascii_alphanumeric() || "/-_".contains(c));
        self.session.addresses().find(is_plain).unwrap_or("/".into())
    }
}
