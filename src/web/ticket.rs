//! The way in for the browser that the command opens.
//!
//! Other users can read a command line, so the key is never on one. A file won't do either, since
//! a sandboxed browser can't read it. The browser gets a ticket, which its page trades for the key.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use hyper::StatusCode;

use super::guard::{Refusal, Token};
use crate::output;

/// Long enough for a slow browser to start.
const LIFE: Duration = Duration::from_secs(120);
const ALARM: &str = "the address that was given to your browser has been used twice. If that \
    wasn't you, someone else on this computer may have got in. Stop the server, and start it \
    again with --no-open";

pub struct Ticket {
    token: Token,
    state: Mutex<State>,
}

#[derive(Clone, Copy)]
enum State {
    Void,
    Issued(Instant),
    Spent { is_reported: bool },
}

impl Ticket {
    pub fn new() -> Self {
        Self { token: Token::new(), state: Mutex::new(State::Void) }
    }

    pub fn issue(&self) -> &str {
        *self.state() = State::Issued(Instant::now());
        self.token.as_str()
    }

    /// No browser is coming for it.
    pub fn withdraw(&self) {
        let mut state = self.state();
        if let State::Issued(_) = *state {
            *state = State::Void;
        }
    }

    /// Accepts it once. Whoever comes second may be the owner, so they and the terminal are told.
    pub fn spend(&self, guess: &str) -> Result<(), Refusal> {
        let mut state = self.state();
        let words = match if self.token.is(guess) { *state } else { State::Void } {
            State::Issued(when) if when.elapsed() < LIFE => {
                *state = State::Spent { is_reported: false };
                return Ok(());
            }
            State::Spent { is_reported } => {
                *state = State::Spent { is_reported: true };
                if !is_reported {
                    output::warn(ALARM);
                }
                format!("Take care: {ALARM}.")
            }
            _ => "This address has expired. Open the one that games web printed.".into(),
        };
        Err(Refusal(StatusCode::FORBIDDEN, words))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
