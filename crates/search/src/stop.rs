//! Asking a search to end.

use std::sync::atomic::{AtomicBool, Ordering};

/// A signal that a search looks at every thousand positions or so. Once it is set, it stays set.
///
/// It is usually a flag. A browser's workers share no memory, and have to ask in another way.
pub trait Stop: Sync {
    /// Whether the search is to end.
    fn is_set(&self) -> bool;
}

impl Stop for AtomicBool {
    fn is_set(&self) -> bool {
        self.load(Ordering::Relaxed)
    }
}
