//! The app's host in a browser. One worker runs an [`App`], and others each run a [`Thinker`].
//!
//! The workers themselves are in `site/`, and `site/app.d.ts` has what they see of this.

#![cfg(target_feature = "simd128")]

mod bench;
mod clock;
mod searching;
mod storage;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use parlour_app::frame::{Input, Output, Remote};
use parlour_app::session::{Post, Session};
use parlour_app::store::Store;
use wasm_bindgen::prelude::*;
use web_time::Instant;

pub use self::bench::Bench;
use self::clock::BrowserClock;
pub use self::searching::Thinker;
use self::searching::Workers;
pub use self::storage::Storage;

/// A tab may be closed with no time for a last save, so a running clock is saved this often.
const CHECKPOINT: Duration = Duration::from_secs(1);

const UNKEPT: &str = "This browser's storage is turned off or full, so what you do here is lost \
    when you close or reload this tab. You can still play, and save a backup from the menu.";

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// One tab's session. Its [`Storage`] must be open during every call.
#[wasm_bindgen]
pub struct App {
    remote: Remote,
    posts: Sender<Post>,
    is_resting: bool,
    last_checkpoint: Instant,
}

#[wasm_bindgen]
impl App {
    /// Opens the menu, and over it any other address.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: &Storage, id: String, address: &str) -> Self {
        let (clock, schema) = (Arc::new(BrowserClock::new()), parlour_app::features::schema());
        let (store, (posts, inbox)) =
            (Store::new(Some(storage.disk()), clock, schema), mpsc::channel());
        let session = Session::new(store.current(), Box::new(Workers(inbox)), Remote::COURTESY);
        let mut remote = Remote::new(session, id, None);
        remote.go(address);
        Self { remote, posts, is_resting: false, last_checkpoint: Instant::now() }
    }

    /// Has the person told from now on that nothing is kept.
    pub fn warn(&mut self) {
        self.remote.tab.warning = Some(UNKEPT);
    }

    /// Takes a command from the page.
    pub fn obey(&mut self, text: &str) {
        self.wake();
        self.remote.obey(Input::read(text));
    }

    /// Takes files from the page.
    pub fn open(&mut self, bytes: &[u8]) {
        self.wake();
        self.remote.obey(Input::files(bytes));
    }

    /// Takes an answer from a [`Thinker`].
    pub fn hear(&mut self, ticket: u32, answer: &str, is_last: bool) -> Result<(), JsError> {
        let answer = serde_json::from_str(answer)?;
        Ok(self.posts.send(Post { ticket: ticket.into(), answer, is_last })?)
    }

    /// Moves on whatever happens by itself. A tab that is out of sight finishes what it was asked
    /// for, and then stops its clock and leaves its game to other tabs.
    pub fn advance(&mut self, is_seen: bool) {
        if is_seen {
            self.wake();
        }
        if self.is_resting {
            return;
        }
        let session = &mut self.remote.session;
        while session.poll(Duration::ZERO) {}
        self.is_resting = !is_seen && session.progress().is_none();
        if self.is_resting || self.last_checkpoint.elapsed() >= CHECKPOINT {
            session.checkpoint();
            self.last_checkpoint = Instant::now();
        }
        if self.is_resting {
            session.rest();
        }
    }

    /// The next message for the page: a frame as text, or a file as bytes.
    pub fn output(&mut self) -> JsValue {
        match self.remote.output(None) {
            Some(Output::Frame(text)) => text.into(),
            Some(Output::File(bytes)) => bytes.into(),
            None => JsValue::UNDEFINED,
        }
    }

    /// The milliseconds until it should [`advance`](Self::advance), unless news comes before.
    pub fn pause(&self) -> Option<u32> {
        let checkpoint = self.remote.session.time_to_deadline().map(|_| CHECKPOINT);
        let pause = self.remote.time_to_wake().into_iter().chain(checkpoint).min();
        pause.filter(|_| !self.is_resting).map(|it| it.as_millis() as u32 + 1)
    }

    fn wake(&mut self) {
        if std::mem::take(&mut self.is_resting) {
            self.remote.session.enter();
        }
    }
}
