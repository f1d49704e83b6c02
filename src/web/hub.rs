//! The open rooms, and who may enter which.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use hyper::StatusCode;
use parlour_app::activity::Activity;
use parlour_app::frame::{FRIEND, Input, Invitation};
use parlour_app::friends::{Table, Tables};
use qrcode::{Color, QrCode};
use tokio::sync::{OwnedSemaphorePermit, mpsc};

use super::guard::{Refusal, Token};
use super::room::{Event, Room};
use super::tab::{Letter, Link};
use super::ticket::Ticket;
use crate::host::Host;

/// A room is a tab, or a game between friends. Past this, the one longest left is forgotten.
const MOST_ROOMS: usize = 64;
/// For a page that comes back to a game between friends which this server doesn't have.
const TABLE_IS_GONE: &str = "Your last invitation has ended, so this is a new one. Any game that \
    you had begun is under History and results.";

pub struct Hub {
    host: Host,
    key: Token,
    pub ticket: Ticket,
    /// Where a guest finds this server, the likeliest first.
    addresses: Vec<SocketAddr>,
    /// The last entered is last.
    doors: Mutex<Vec<Door>>,
    tables: Tables,
    links: AtomicU64,
    /// The file that the command named, until the first page has opened it.
    file: Mutex<Option<Box<dyn Activity>>>,
}

pub enum Visitor<'a> {
    /// `tab` names the room that the page was in, if any. Failing that, `path` is opened.
    Owner {
        key: &'a str,
        tab: &'a str,
        path: &'a str,
    },
    Guest {
        invitation: &'a str,
        browser: &'a str,
    },
}

struct Door {
    id: Token,
    /// The game between friends that is played there, and what admits its guest.
    friends: Option<(Table, Token)>,
    /// Each pass shares it.
    events: Arc<Sender<Event>>,
    thread: JoinHandle<()>,
}

/// One socket's way into a room. Dropping it says that the page has gone.
pub struct Pass {
    events: Arc<Sender<Event>>,
    link: u64,
}

impl Hub {
    pub fn new(host: Host, addresses: Vec<SocketAddr>, file: Option<Box<dyn Activity>>) -> Self {
        Self {
            host,
            key: Token::new(),
            ticket: Ticket::new(),
            addresses,
            doors: Mutex::default(),
            tables: Tables::default(),
            links: 0.into(),
            file: file.into(),
        }
    }

    pub fn key(&self) -> &str {
        self.key.as_str()
    }

    /// The key, for the ticket. A browser that has the key has only opened that address again.
    pub fn trade(&self, ticket: &str, key: &str) -> Result<&str, Refusal> {
        match self.key.is(key) {
            true => self.ticket.withdraw(),
            false => self.ticket.spend(ticket)?,
        }
        Ok(self.key())
    }

    /// Whether a visitor would be let in.
    pub fn check(&self, visitor: &Visitor) -> Result<(), Refusal> {
        self.find(&self.doors(), visitor).map(drop)
    }

    /// Lets a visitor into their room.
    pub fn admit(&self, visitor: &Visitor, frames: mpsc::Sender<Letter>) -> Result<Pass, Refusal> {
        let mut doors = self.doors();
        let door = match (self.find(&doors, visitor)?, visitor) {
            (None, Visitor::Owner { path, tab, .. }) => {
                if doors.len() >= MOST_ROOMS
                    && let Some(index) = spare(&doors)
                {
                    doors.remove(index);
                }
                let door = self.build(path).map_err(|error| {
                    Refusal(StatusCode::SERVICE_UNAVAILABLE, format!("No page can open: {error}."))
                })?;
                if *path == FRIEND && !tab.is_empty() {
                    let _ = door.events.send(Event::Note(TABLE_IS_GONE));
                }
                door
            }
            (found, _) => doors.remove(found.expect("a guest has a room, or is refused")),
        };
        let number = self.links.fetch_add(1, Ordering::Relaxed);
        let pass = Pass { events: Arc::clone(&door.events), link: number };
        let link = Link { number, frames };
        let _ = door.events.send(match *visitor {
            Visitor::Owner { .. } => Event::Owner(link),
            Visitor::Guest { browser, .. } => Event::Guest(browser.into(), link),
        });
        doors.push(door);
        Ok(pass)
    }

    /// The index of a visitor's room, or `None` if they may have a new one.
    fn find(&self, doors: &[Door], visitor: &Visitor) -> Result<Option<usize>, Refusal> {
        let forbid = |words: &str| Refusal(StatusCode::FORBIDDEN, words.into());
        let (tab, path) = match *visitor {
            Visitor::Owner { key, tab, path } if self.key.is(key) => (tab, path),
            Visitor::Owner { .. } => {
                return Err(forbid(
                    "Open the address that games web printed when it last started.",
                ));
            }
            Visitor::Guest { invitation: guess, .. } => {
                let invites = |door: &Door| door.friends.as_ref().is_some_and(|it| it.1.is(guess));
                let found = doors.iter().position(invites).map(Some);
                return found
                    .ok_or_else(|| forbid("This invitation has ended. Ask for a new one."));
            }
        };
        // An owner who left a friend's game finds it again from the menu.
        let waits = |door: &Door| door.friends.as_ref().is_some_and(|it| it.0.awaits_owner());
        let own = doors.iter().position(|door| door.id.is(tab));
        let found = own.or_else(|| doors.iter().rposition(|it| path == FRIEND && waits(it)));
        if found.is_none() && doors.len() >= MOST_ROOMS && spare(doors).is_none() {
            let words =
                format!("{MOST_ROOMS} pages are open already, which is the limit. Close one.");
            return Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, words));
        }
        Ok(found)
    }

    fn build(&self, path: &str) -> std::io::Result<Door> {
        let (id, host, tables) = (Token::new(), self.host.clone().current(), self.tables.clone());
        let friends = (path == FRIEND).then(|| (self.tables.add(rand::random()), Token::new()));
        let file = self.file.lock().ok().and_then(|mut file| file.take_if(|_| path == "/"));
        let (name, path) = (id.as_str().to_owned(), path.to_owned());
        let table = friends
            .as_ref()
            .map(|(table, token)| (table.clone(), invitation(&self.addresses, token.as_str())));
        let (events, thread) = Room::spawn(move |waker| match table {
            Some((table, invitation)) => Room::for_friends(&host, waker, name, table, invitation),
            None => Room::alone(&host, waker, name, &path, file, tables),
        })?;
        Ok(Door { id, friends, events: Arc::new(events), thread })
    }

    fn doors(&self) -> MutexGuard<'_, Vec<Door>> {
        let mut doors = self.doors.lock().unwrap_or_else(PoisonError::into_inner);
        // If a room has failed, its page gets a new one.
        doors.retain(|door| !door.thread.is_finished());
        doors
    }
}

/// The server has at least one address, and the likeliest is first.
fn invitation(server: &[SocketAddr], token: &str) -> Invitation {
    let mut others: Vec<_> = server.iter().map(|at| format!("http://{at}/join/{token}")).collect();
    let link = others.remove(0);
    let code = QrCode::new(&link).expect("a link fits in a QR code");
    let row = |row: &[Color]| row.iter().map(|it| it.select('#', ' ')).collect();
    let code = code.to_colors().chunks(code.width()).map(row).collect();
    Invitation { link, code, reaches: !server[0].ip().is_loopback(), others }
}

/// The empty room that would be missed least.
fn spare(doors: &[Door]) -> Option<usize> {
    let is_in_play = |door: &Door| door.friends.as_ref().is_some_and(|it| !it.0.is_over());
    let empty = doors.iter().enumerate().filter(|(_, door)| Arc::strong_count(&door.events) == 1);
    empty.min_by_key(|(_, door)| is_in_play(door)).map(|(index, _)| index)
}

impl Drop for Door {
    fn drop(&mut self) {
        let _ = self.events.send(Event::Close);
    }
}

impl Pass {
    /// `turn` is given back once the room has dealt with the input.
    pub fn send(&self, input: Input, turn: OwnedSemaphorePermit) -> Option<()> {
        self.events.send(Event::Input(self.link, input, turn)).ok()
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let _ = self.events.send(Event::Depart(self.link));
    }
}
