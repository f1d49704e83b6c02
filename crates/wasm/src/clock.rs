//! The time, and chance.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_app::store::Clock;
use wasm_bindgen::prelude::*;
use web_time::Instant;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

pub struct BrowserClock {
    start: Instant,
    zone: TimeZone,
}

impl BrowserClock {
    pub fn new() -> Self {
        Self { start: Instant::now(), zone: TimeZone::system() }
    }
}

impl Clock for BrowserClock {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn zone(&self) -> TimeZone {
        self.zone.clone()
    }

    fn seed(&self) -> u64 {
        let mut bytes = [0; 8];
        fill_at_random(&mut bytes);
        u64::from_le_bytes(bytes)
    }
}
