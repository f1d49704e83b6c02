//! Ctrl-C as a request to stop thinking.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
static WAS_PRESSED: AtomicBool = AtomicBool::new(false);

/// While this lives, the first Ctrl-C sets a flag. A second one ends the program.
pub struct Interrupt(&'static AtomicBool);

impl Interrupt {
    pub fn catch() -> Self {
        crate::signals::watch();
        WAS_PRESSED.store(false, Ordering::SeqCst);
        IS_CAUGHT.store(true, Ordering::SeqCst);
        Self(&WAS_PRESSED)
    }

    /// The flag, to stop a search with.
    pub fn flag(&self) -> &AtomicBool {
        self.0
    }

    pub fn happened(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        IS_CAUGHT.store(false, Ordering::SeqCst);
    }
}

/// Hears of a Ctrl-C, and says whether it was caught.
pub fn take_press() -> bool {
    let is_caught = IS_CAUGHT.swap(false, Ordering::SeqCst);
    WAS_PRESSED.fetch_or(is_caught, Ordering::SeqCst);
    is_caught
}
