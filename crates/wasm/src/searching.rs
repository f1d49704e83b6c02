//! Searches, which go to other workers as JSON, as their answers come back.

use std::sync::Mutex;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use parlour_app::activity::{Answer, Search};
use parlour_app::session::{Post, Searcher, Started};
use parlour_games::{Engine, Resources, Stop};
use wasm_bindgen::prelude::*;

use crate::clock::BrowserClock;

/// The tables are smaller than the program's, since a phone may have three in use at once.
const TABLE_MB: usize = 8;

#[wasm_bindgen(raw_module = "./thinkers.js")]
extern "C" {
    #[wasm_bindgen(js_name = startSearch)]
    fn start_search(lane: &str, ticket: u32, search: &str);
    #[wasm_bindgen(js_name = stopSearch)]
    fn stop_search(ticket: u32);
    #[wasm_bindgen(js_name = endThinkers)]
    fn end_thinkers();
}

#[wasm_bindgen]
extern "C" {
    /// A thinker's line to the app.
    pub type Line;
    #[wasm_bindgen(method)]
    fn tell(line: &Line, answer: &str);
}

#[wasm_bindgen(raw_module = "./signal.js")]
extern "C" {
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
}

/// The app's end, with the answers that it has been given.
pub struct Workers(pub Receiver<Post>);

struct Job(u32);

impl Searcher for Workers {
    fn start(&mut self, search: Search, ticket: u64) -> (Box<dyn Started>, Option<String>) {
        // Each lane has a worker, so that neither a move nor a hint waits for the values.
        let lane = match search {
            Search::Move { .. } => "moves",
            Search::Values(_) => "values",
            _ => "coach",
        };
        start_search(
            lane,
            ticket as u32,
            &serde_json::to_string(&search).expect("it is plain data"),
        );
        (Box::new(Job(ticket as u32)), None)
    }

    fn wait(&mut self, _: Duration) -> Option<Post> {
        self.0.try_recv().ok()
    }

    fn rest(&mut self) {
        end_thinkers();
    }
}

impl Started for Job {
    fn hurry(&self) {
        stop_search(self.0);
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.hurry();
    }
}

/// The other end, which runs one search at a time.
#[wasm_bindgen]
pub struct Thinker {
    opponent: Mutex<Engine>,
    clock: BrowserClock,
}

struct Signal;

impl Stop for Signal {
    fn is_set(&self) -> bool {
        is_stopped()
    }
}

#[wasm_bindgen]
impl Thinker {
    /// One that has seen nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn fresh() -> Self {
        let opponent = Engine::new(Resources::default().hash_mb(TABLE_MB));
        Self { opponent: opponent.into(), clock: BrowserClock::new() }
    }

    /// Runs a search until it is done or stopped, and returns its last answer.
    pub fn run(&self, search: &str, line: &Line) -> Result<String, JsError> {
        let text = |answer: Answer| serde_json::to_string(&answer).expect("it is plain data");
        let search: Search = serde_json::from_str(search)?;
        let resources = Resources::default().hash_mb(TABLE_MB);
        let tell = |answer| line.tell(&text(answer));
        Ok(text(search.run(&self.opponent, resources, &self.clock, &Signal, &tell)))
    }
}
