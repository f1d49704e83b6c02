//! Waiting for the computer at the console.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use parlour_app::activity::Progress;
use parlour_app::session::Session;

use crate::interrupt::Interrupt;

/// How long thinking goes on between two lines of progress, and before the first.
const PROGRESS_EVERY: Duration = Duration::from_millis(500);
/// How long Ctrl-C may go unnoticed.
const POLL_EVERY: Duration = Duration::from_millis(20);
/// Values can't go on deepening on a page that is never redrawn, so they get this long.
const VALUES_TIME: Duration = Duration::from_secs(1);

/// Waits for the search that is `doing` something. If it `can_be_cut`, Ctrl-C ends it at once.
pub fn wait(session: &mut Session, doing: &str, can_be_cut: bool) {
    let interrupt = can_be_cut.then(Interrupt::catch);
    let interrupted = || interrupt.as_ref().is_some_and(Interrupt::happened);
    let mut last_said = Instant::now();
    while let Some((_, progress)) = session.progress().filter(|_| session.news().is_empty()) {
        if interrupted() {
            session.hurry();
        } else if last_said.elapsed() >= PROGRESS_EVERY {
            last_said = Instant::now();
            let detail = match progress {
                Some(Progress::Depth(depth)) => format!(" {depth} moves ahead"),
                Some(Progress::Steps(done, all)) => format!(": {done} of {all}"),
                None => String::new(),
            };
            aside(&format!("{doing}{detail}... (Ctrl-C stops)"));
        }
        session.poll(POLL_EVERY);
    }
    if interrupted() {
        // Ends the line on which the terminal has echoed ^C.
        aside("");
    }
}

/// Gives the searches that nobody waits for a moment, and then ends them.
pub fn let_values_ripen(session: &mut Session) {
    let start = Instant::now();
    while session.is_searching() && session.progress().is_none() {
        if start.elapsed() >= VALUES_TIME {
            session.hurry();
        }
        session.poll(POLL_EVERY);
    }
}

/// A line for the terminal only. A bar would be redrawn, which a screen reader can't follow.
fn aside(line: &str) {
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{line}");
    }
}
