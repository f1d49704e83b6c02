//! A session that is driven by a page: inputs go in, and frames come out.

use anyhow::{Result, anyhow, bail};
use parlour_formats::Options;

use super::input::Action;
use super::{Frame, Input, Invitation, Tab};
use crate::analysis::File;
use crate::friends::Friend;
use crate::home::Home;
use crate::session::{Layer, Session};
use crate::store::Store;

/// The address of the owner's seat in a game between friends.
pub const FRIEND: &str = "/friend";

pub struct Remote {
    pub session: Session,
    pub tab: Tab,
    store: Store,
    /// What Back has closed, for Forward to open again. The next is last.
    ahead: Vec<Layer>,
}

impl Remote {
    /// It opens a seat at a friend's table, or else the menu.
    pub fn new(mut session: Session, store: Store, id: String, seat: Option<Friend>) -> Self {
        let tab = Tab { id, path: FRIEND.into(), heard: 0, has_home: seat.is_none() };
        match seat {
            Some(seat) => session.open(Box::new(seat)),
            None => session.open(Box::new(Home::advising(store.clone()))),
        }
        Self { session, tab, store, ahead: Vec::new() }
    }

    pub fn frame(&mut self, invitation: Option<&Invitation>) -> Frame {
        if self.tab.has_home {
            self.tab.path = self.path();
        }
        let invitation = invitation.filter(|_| self.session.depth() == 1).cloned();
        Frame::new(&mut self.session, self.tab.clone(), invitation)
    }

    pub fn obey(&mut self, input: Input) {
        self.tab.heard += 1;
        let visit = self.session.visit();
        let result = match input {
            Input::Depth(depth) => return self.go_to_depth(depth),
            // It was meant for a page that has gone, as the second half of a double click is.
            Input::Act(meant, _) if meant != visit => Ok(()),
            Input::Act(_, action) => self.act(action),
            Input::File(name, bytes) => self.open_file(&name, &bytes),
            Input::Unreadable(reason) => Err(anyhow!(reason)),
        };
        result.unwrap_or_else(|error| self.session.report(&error));
        if self.session.visit() != visit {
            self.ahead.clear();
        }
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

    fn open_file(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        if !self.tab.has_home {
            bail!("no file can be opened during a game with a friend");
        }
        let options = Options::in_zone(self.store.clock.zone());
        self.session.open(File::new(name, bytes.into()).open_or_ask(options)?);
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
