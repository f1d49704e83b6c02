//! Keeping a game out of sight while two friends play it, so that neither can take it to the coach.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Store;

#[derive(Default)]
pub struct HiddenNames(Mutex<BTreeSet<String>>);

/// While this lives, the store lists no game of its name.
pub struct Hidden {
    pub name: String,
    all: Arc<HiddenNames>,
}

impl HiddenNames {
    pub fn has(&self, name: &str) -> bool {
        self.lock().contains(name)
    }

    fn lock(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    pub fn hide(&self, name: &str) -> Hidden {
        self.own.hidden.lock().insert(name.into());
        Hidden { name: name.into(), all: Arc::clone(&self.own.hidden) }
    }
}

impl Drop for Hidden {
    fn drop(&mut self) {
        self.all.lock().remove(&self.name);
    }
}
