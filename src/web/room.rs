//! A thread for one tab, or for the two of a game between friends. It sleeps until a page, a
//! search or a clock has something for it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::{Wake, Waker};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parlour_app::activity::{Activity, Message};
use parlour_app::frame::{Input, Invitation};
use parlour_app::friends::{Friend, Referee, Table, Tables, Who};
use parlour_app::session::Session;
use parlour_app::store::{Hidden, Store};
use tokio::sync::OwnedSemaphorePermit;

use super::guests::Guests;
use super::tab::{ELSEWHERE, Link, Tab};
use crate::host::Host;

pub enum Event {
    Owner(Link),
    /// With the name of their browser.
    Guest(String, Link),
    /// A sentence for the owner.
    Note(&'static str),
    /// These two are from the link with this number.
    Input(u64, Input, OwnedSemaphorePermit),
    Depart(u64),
    /// A search has news.
    Wake,
    Close,
}

pub struct Room {
    /// The owner's, and then any guest's.
    tabs: Vec<Tab>,
    friends: Option<Friends>,
    /// Where a friend may be waiting for the person of a tab that is alone.
    tables: Tables,
}

struct Friends {
    table: Table,
    referee: Session,
    invitation: Invitation,
    guests: Guests,
    store: Store,
    /// The game's save, until it is over.
    hidden: Option<Hidden>,
    /// The table's [rounds](Table::rounds), as the two last heard of them.
    rounds: (usize, [bool; 2]),
}

struct Bell(Sender<Event>);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(Event::Wake);
    }
}

impl Room {
    pub fn alone(
        host: &Host,
        waker: &Waker,
        id: String,
        path: &str,
        file: Option<Box<dyn Activity>>,
        tables: Tables,
    ) -> Self {
        let mut tab = Tab::new(host.clone(), waker, id, None);
        match file {
            Some(file) => tab.remote.session.open(file),
            None => tab.remote.go(path),
        }
        Self { tabs: vec![tab], friends: None, tables }
    }

    pub fn for_friends(
        host: &Host,
        waker: &Waker,
        id: String,
        table: Table,
        invitation: Invitation,
    ) -> Self {
        let mut referee = host.session(Duration::ZERO, waker);
        referee.open(Box::new(Referee(table.clone())));
        let seat = |host, id, who| Tab::new(host, waker, id, Some(Friend::new(table.clone(), who)));
        let tabs = vec![
            seat(host.clone(), id, Who::Owner),
            seat(host.for_guest(), "guest".into(), Who::Guest),
        ];
        let friends = Friends {
            table,
            referee,
            invitation,
            guests: Guests::default(),
            store: host.store.clone(),
            hidden: None,
            rounds: Default::default(),
        };
        Self { tabs, friends: Some(friends), tables: Tables::default() }
    }

    /// Making a room reads the store, so that too is done on its own thread.
    pub fn spawn(
        make: impl FnOnce(&Waker) -> Self + Send + 'static,
    ) -> std::io::Result<(Sender<Event>, JoinHandle<()>)> {
        let (events, inbox) = mpsc::channel();
        let waker = Waker::from(Arc::new(Bell(events.clone())));
        Ok((events, thread::Builder::new().spawn(move || make(&waker).run(&inbox))?))
    }

    fn run(mut self, inbox: &Receiver<Event>) {
        loop {
            let first = inbox.recv_timeout(self.time_to_wake().unwrap_or(Duration::MAX)).ok();
            // A burst of events makes one frame. Each page's next input waits until that is sent.
            let mut turns = Vec::new();
            for event in first.into_iter().chain(inbox.try_iter()) {
                match event {
                    Event::Owner(link) => {
                        if let Some(old) = self.tabs[0].attach(link) {
                            old.dismiss(ELSEWHERE);
                        }
                    }
                    Event::Guest(browser, link) => {
                        if let Some(Friends { guests, table, .. }) = &mut self.friends {
                            guests.receive(browser, link, table.has_begun(), &mut self.tabs);
                        }
                    }
                    Event::Note(sentence) => self.tabs[0].tell(Message::Note(sentence.into())),
                    Event::Input(link, input, turn) => {
                        turns.push(turn);
                        if let Some(tab) = self.tab(link) {
                            tab.remote.obey(input);
                        }
                    }
                    Event::Depart(link) => {
                        if let Some(tab) = self.tab(link) {
                            tab.detach();
                        }
                    }
                    Event::Wake => {}
                    Event::Close => return,
                }
            }
            self.catch_up();
            self.show();
        }
    }

    fn tab(&mut self, link: u64) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.has_link(link))
    }

    fn time_to_wake(&self) -> Option<Duration> {
        let flag = self.friends.as_ref().and_then(|friends| friends.referee.time_to_wake());
        self.tabs.iter().filter_map(Tab::time_to_wake).chain(flag).min()
    }

    fn catch_up(&mut self) {
        self.tabs.iter_mut().for_each(Tab::catch_up);
        let Some(Friends { table, referee, store, hidden, rounds, .. }) = &mut self.friends else {
            return;
        };
        for (tab, who) in self.tabs.iter().zip([Who::Owner, Who::Guest]) {
            table.set_presence(who, tab.presence());
        }
        while referee.poll(Duration::ZERO) {}
        let (was, (round, asking)) = (std::mem::replace(rounds, table.rounds()), *rounds);
        for (index, tab) in self.tabs.iter_mut().enumerate() {
            let (other, is_elsewhere) = (1 - index, tab.remote.session.depth() > 1);
            if round != was.0 {
                tab.remote.close_all();
            } else if is_elsewhere && asking[other] && !was.1[other] {
                tab.tell(Message::Note(
                    "Your friend would like a rematch. Go back to agree.".into(),
                ));
            }
        }
        let name = table.unfinished_save();
        if name.as_ref() != hidden.as_ref().map(|it| &it.name) {
            *hidden = name.map(|name| store.hide(&name));
        }
        // Its only news is that the game can't be saved, and where, which is the owner's affair.
        self.tabs[0].remote.session.news().append(referee.news());
    }

    fn show(&mut self) {
        self.tabs[0].remote.tab.friend_waits = self.tables.has_friend_waiting();
        let is_wanted = |it: &&Friends| !it.table.has_begun() || !it.table.is_here(Who::Guest);
        let mut invitation = self.friends.as_ref().filter(is_wanted).map(|it| &it.invitation);
        self.tabs.iter_mut().for_each(|tab| tab.show(invitation.take()));
    }
}
