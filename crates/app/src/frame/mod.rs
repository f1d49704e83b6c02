//! What a page is sent, and what it sends back, over a socket or from a worker.
//!
//! A test writes these types to `page/frame.d.ts`.

mod input;
mod remote;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use self::input::Input;
pub use self::remote::{FRIEND, Output, Remote};
use crate::activity::{Message, Progress};
use crate::screen::line::{Paragraph, paragraphs};
use crate::screen::{self, Argument, Board, Key, Role, Screen, Tone, View};
use crate::session::Session;

/// All that a page is to show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    tab: Tab,
    visit: u64,
    depth: usize,
    title: Vec<String>,
    board: Option<Board>,
    screen: Screen,
    busy: Option<Busy>,
    offers: Vec<Offer>,
    remarks: Vec<Remark>,
    notices: Vec<Notice>,
    invitation: Option<Invitation>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tab {
    id: String,
    path: String,
    /// How many inputs the page has sent.
    pub heard: u64,
    /// Whether its first activity is the menu.
    pub has_home: bool,
    /// Whether its person has left a friend at a table.
    pub friend_waits: bool,
    /// Whether anything that was shown has yet to be stored.
    has_unsaved: bool,
    /// What its person must know of the host, for as long as it lasts.
    pub warning: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Busy {
    doing: &'static str,
    depth: Option<u32>,
    steps: Option<[usize; 2]>,
    is_search: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Offer {
    id: &'static str,
    role: Role,
    label: &'static str,
    help: &'static str,
    /// By the name that browsers give it.
    key: Option<String>,
    needs_text: bool,
    /// The text to be edited, or else those to choose from.
    text: String,
    choices: &'static [&'static str],
    /// What must be answered with yes first.
    question: Option<String>,
    /// The same for any entry of the list, with `{}` in place of its name.
    asks: Option<&'static str>,
    is_open: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Remark {
    tone: Tone,
    heading: String,
    text: Vec<Paragraph>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Notice {
    Note { text: String },
    Problem { text: String },
}

/// What the owner shows to a friend.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    pub link: String,
    /// The rows of its QR code, with `#` for a dark square.
    pub code: Vec<String>,
    /// Whether another device can follow it.
    pub reaches: bool,
    /// The same link by this computer's other addresses.
    pub others: Vec<String>,
}

impl Frame {
    /// The session's view and its news. Remarks stay in the session, and other news is told once.
    fn new(session: &mut Session, tab: Tab, invitation: Option<Invitation>) -> Self {
        let (mut remarks, mut notices) = (Vec::new(), Vec::new());
        for message in session.news().clone() {
            match message {
                Message::Remark(tone, heading, text) => {
                    let heading = heading.trim_end_matches(':').into();
                    remarks.push(Remark { tone, heading, text: paragraphs(&text) });
                }
                Message::Note(text) => notices.push(Notice::Note { text }),
                Message::Problem(text) => notices.push(Notice::Problem { text }),
                // The screen has each of these in a form of its own.
                Message::Gloss(..) | Message::Moved(..) | Message::Export { .. } => {}
                Message::File(..) => unreachable!("a file is sent ahead of the frame"),
            }
        }
        session.news().retain(|message| matches!(message, Message::Remark(..)));
        let (view, visit, depth) =
            (session.view().unwrap_or_default(), session.visit(), session.depth());
        let offers = view.offers.iter().map(|it| offer(it, &view)).collect();
        let busy = view.busy.map(|doing| busy(doing, session));
        let View { title, board, screen, .. } = view;
        Self { tab, visit, depth, title, board, screen, busy, offers, remarks, notices, invitation }
    }
}

fn busy(doing: &'static str, session: &Session) -> Busy {
    let progress = session.progress();
    let (depth, steps) = match progress.and_then(|it| it.1) {
        Some(Progress::Depth(depth)) => (Some(depth), None),
        Some(Progress::Steps(done, all)) => (None, Some([done, all])),
        None => (None, None),
    };
    Busy { doing, depth, steps, is_search: progress.is_some() }
}

fn offer(offer: &screen::Offer, view: &View) -> Offer {
    let screen::Offer { verb, is_open, role, text, .. } = offer.clone();
    let key = verb.key.map(|key| match key {
        Key::Char(letter) => letter.to_string(),
        Key::Left | Key::Right | Key::Up | Key::Down => format!("Arrow{key:?}"),
        Key::Enter | Key::Home | Key::End => format!("{key:?}"),
    });
    let (needs_text, question) =
        (matches!(verb.argument, Argument::Needed(_)), view.question(verb));
    let screen::Verb { id, label, help, choices, question: asks, .. } = verb;
    Offer { id, role, label, help, key, needs_text, text, choices, question, asks, is_open }
}
