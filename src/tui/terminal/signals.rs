//! Signals that end or stop the program. The terminal is restored before they take effect.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rustix::process::{self, Signal};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;
use crate::signals;

/// How long a change that sends no signal may go unnoticed.
const CHECK_EVERY: Duration = Duration::from_millis(500);

/// While this is set, there is nothing to restore.
static IS_SUSPENDED: AtomicBool = AtomicBool::new(false);

/// Starts watching, once and for good. Outside full screen, each signal has its usual effect.
pub fn watch() -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if !IS_WATCHING.swap(true, Ordering::SeqCst) {
        signals::before_end(restore);
        // A terminal that reads nothing, as on a frozen link, holds up every thread that writes to it.
        signals::before_end(|| {
            if modes::is_borrowed() && !IS_SUSPENDED.load(Ordering::SeqCst) {
                modes::abandon();
            }
        });
        let mut stops = Signals::new([SIGTSTP])?;
        thread::spawn(move || stops.forever().for_each(|_| suspend()));
        let mut interrupts = Signals::new([SIGINT])?;
        thread::spawn(move || interrupts.forever().for_each(|_| enforce_interrupt()));
        thread::spawn(notice_silent_hang_up);
    }
    Ok(())
}

fn restore() {
    if modes::is_borrowed() && !IS_SUSPENDED.load(Ordering::SeqCst) {
        let mut out = io::stdout().lock();
        modes::switch_off(&mut out);
        // No frame may follow.
        std::mem::forget(out);
    }
}

fn suspend() {
    let mut out = io::stdout().lock();
    let was_on = modes::switch_off(&mut out);
    IS_SUSPENDED.store(true, Ordering::SeqCst);
    // This returns when the shell lets the program go on.
    let _ = emulate_default_handler(SIGTSTP);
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

/// SIGINT only asks the app to leave full screen, which it can't do on a frozen terminal.
fn enforce_interrupt() {
    if modes::is_borrowed() {
        thread::sleep(2 * CHECK_EVERY);
    }
    if modes::is_borrowed() {
        signals::end(SIGINT);
    }
}

/// A hang-up is signalled to the shell, and not every shell passes it on.
fn notice_silent_hang_up() {
    while io::stdin().is_terminal() || !modes::is_on() {
        thread::sleep(CHECK_EVERY);
    }
    signals::end(SIGHUP);
}

/// Does what Ctrl-Z does outside raw mode: it stops the whole job, if a shell can continue it.
pub fn suspend_job() {
    if process::getsid(None).is_ok_and(|session| session != process::getpgrp()) {
        let _ = process::kill_current_process_group(Signal::TSTP);
    }
}
