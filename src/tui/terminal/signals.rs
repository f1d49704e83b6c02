//! Signals that end or stop the program. The terminal is restored before they take effect.
//!
//! They have a thread of their own, since the main one may never come back from reading a
//! terminal that has hung up. No move is lost: each was saved before it was shown.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;

/// How long a hang-up that sent no signal may go unnoticed.
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Starts watching, once and for good. Outside full screen, each signal has its usual effect.
pub fn watch() -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if !IS_WATCHING.swap(true, Ordering::SeqCst) {
        let mut signals = Signals::new([SIGHUP, SIGQUIT, SIGTERM, SIGTSTP])?;
        thread::spawn(move || signals.forever().for_each(obey));
        thread::spawn(notice_silent_hang_up);
    }
    Ok(())
}

fn obey(signal: i32) {
    let mut out = io::stdout().lock();
    let was_on = modes::switch_off(&mut out);
    // This returns only from a stop, when the shell lets the program go on.
    let _ = emulate_default_handler(signal);
    if was_on && modes::switch_on(&mut out).is_ok() {
        // The window may have changed meanwhile, and must be painted anew in any case.
        let _ = raise(SIGWINCH);
    }
}

/// A hang-up is signalled to the shell, and not every shell passes it on.
fn notice_silent_hang_up() {
    while io::stdin().is_terminal() || !modes::is_on() {
        thread::sleep(CHECK_EVERY);
    }
    obey(SIGHUP);
}

/// Does what Ctrl-Z does outside raw mode: it stops the whole job, if a shell can continue it.
pub fn suspend_job() {
    if process::getsid(None).is_ok_and(|session| session != process::getpgrp()) {
        let _ = process::kill_current_process_group(Signal::TSTP);
    }
}
