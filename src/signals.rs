//! Signals that end the program. What must come first is done on a thread of their own, since the
//! main one may never come back from a terminal that has hung up.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;
use std::{io, thread};

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGQUIT};
use signal_hook::consts::{SIGINT, SIGTERM};

/// How long one step may hold up the end.
const GRACE: Duration = Duration::from_secs(1);

static STEPS: Mutex<Vec<fn()>> = Mutex::new(Vec::new());

/// Has this done before a signal ends the program, after all that was asked for earlier.
pub fn before_end(step: fn()) {
    STEPS.lock().unwrap_or_else(PoisonError::into_inner).push(step);
    watch();
}

/// Ends the program as this signal does.
pub fn end(signal: i32) {
    // The lock is kept, so that a second signal waits for the first one's steps.
    let steps = STEPS.lock().unwrap_or_else(PoisonError::into_inner);
    for &step in steps.iter() {
        let (done, wait) = mpsc::channel();
        let _ = thread::Builder::new().spawn(move || {
            step();
            done.send(())
        });
        let _ = wait.recv_timeout(GRACE);
    }
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// A flag that a request to end sets, for a command that then ends by itself.
pub fn as_flag() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in [
        SIGINT,
        SIGTERM,
        #[cfg(unix)]
        SIGHUP,
    ] {
        if !is_ignored(signal) {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
    }
    Ok(flag)
}

/// Starts listening, once and for good. If that fails, each signal simply has its usual effect.
#[cfg(unix)]
pub fn watch() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&it| !is_ignored(it));
        if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
            thread::spawn(move || signals.forever().for_each(obey));
        }
    });
}

/// Windows has no thread that waits for signals, but runs each handler on a new one.
#[cfg(not(unix))]
#[allow(unsafe_code, reason = "no library offers this safely")]
pub fn watch() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    // SAFETY: the handler interrupts nothing there, so it may lock and allocate.
    ONCE.call_once(|| drop(unsafe { signal_hook::low_level::register(SIGINT, || obey(SIGINT)) }));
}

fn obey(signal: i32) {
    if signal != SIGINT || !crate::interrupt::take_press() {
        end(signal);
    }
}

/// Whether whoever started the program asked it not to heed a signal, as `nohup` does.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no library offers this safely")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills that in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}
