//! Signals that end or stop the program. The terminal is restored before they take effect.
//!
//! They have a thread of their own, since the main one may never come back from reading a
//! terminal that has hung up. No move is lost: each was saved before it was shown.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use rustix::process::{self, Signal};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::flag;
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;

const FATAL: [i32; 3] = [SIGHUP, SIGQUIT, SIGTERM];
/// How long a change that sends no signal may go unnoticed.
const CHECK_EVERY: Duration = Duration::from_millis(500);
/// How long a request to end may wait for the terminal.
const GRACE: Duration = Duration::from_secs(1);

/// While this is set, there is nothing to restore, and a fatal signal doesn't wait for the thread.
static IS_SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Starts watching, once and for good. Outside full screen, each signal has its usual effect.
pub fn watch() -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if !IS_WATCHING.swap(true, Ordering::SeqCst) {
        for signal in FATAL {
            flag::register_conditional_default(signal, Arc::clone(&IS_SUSPENDED))?;
        }
        let mut signals = Signals::new(FATAL.into_iter().chain([SIGTSTP]))?;
        thread::spawn(move || signals.forever().for_each(obey));
        let mut ends = Signals::new(FATAL.into_iter().chain([SIGINT]))?;
        thread::spawn(move || ends.forever().for_each(enforce));
        thread::spawn(notice_silent_hang_up);
    }
    Ok(())
}

fn obey(signal: i32) {
    let mut out = io::stdout().lock();
    let was_on = modes::switch_off(&mut out);
    IS_SUSPENDED.store(true, Ordering::SeqCst);
    // This returns only from a stop, when the shell lets the program go on.
    let _ = emulate_default_handler(signal);
    // After `bg`, the terminal is still the shell's.
    while was_on && tcgetpgrp(io::stdin()).is_ok_and(|group| group != process::getpgrp()) {
        thread::sleep(CHECK_EVERY);
    }
    IS_SUSPENDED.store(false, Ordering::SeqCst);
    if was_on && modes::switch_on(&mut out).is_ok() {
        // The window may have changed meanwhile, and must be painted anew in any case.
        let _ = raise(SIGWINCH);
    }
}

/// A terminal that reads nothing, as on a frozen link, holds up every thread that writes to it.
fn enforce(signal: i32) {
    // Outside full screen, SIGINT may only ask a search to stop.
    let is_due = || signal != SIGINT || modes::is_borrowed();
    if is_due() {
        thread::sleep(GRACE);
    }
    if is_due() {
        modes::abandon();
        let _ = emulate_default_handler(signal);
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
