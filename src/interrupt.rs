//! Ctrl-C as a request to stop thinking.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

struct Flags {
    /// Whether Ctrl-C ends the program, as it usually does.
    fatal: Arc<AtomicBool>,
    pressed: Arc<AtomicBool>,
}

/// A signal's handler belongs to the whole process, and can't be taken back.
static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { fatal: Arc::new(true.into()), pressed: Arc::default() };
    // Without the handlers, Ctrl-C simply keeps its usual meaning.
    let _ = flags.register();
    flags
});

impl Flags {
    /// The actions run in this order, so the first Ctrl-C makes the second one fatal.
    fn register(&self) -> io::Result<()> {
        flag::register_conditional_default(SIGINT, Arc::clone(&self.fatal))?;
        flag::register(SIGINT, Arc::clone(&self.fatal))?;
        flag::register(SIGINT, Arc::clone(&self.pressed)).map(drop)
    }
}

/// While this lives, the first Ctrl-C sets a flag. A second one ends the program.
pub struct Interrupt(&'static Flags);

impl Interrupt {
    pub fn catch() -> Self {
        FLAGS.pressed.store(false, Ordering::SeqCst);
        FLAGS.fatal.store(false, Ordering::SeqCst);
        Self(&FLAGS)
    }

    /// The flag, to stop a search with.
    pub fn flag(&self) -> &AtomicBool {
        &self.0.pressed
    }

    pub fn happened(&self) -> bool {
        self.0.pressed.load(Ordering::SeqCst)
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.0.fatal.store(true, Ordering::SeqCst);
    }
}
