//! The limits of one search, which all its threads check.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parlour_search::{Instant, Stop};

/// When a search must stop, and what it has spent.
pub(super) struct Budget<'a> {
    pub stop: &'a dyn Stop,
    pub deadline: Option<Instant>,
    pub max_nodes: u64,
    pub nodes: AtomicU64,
}

impl Budget<'_> {
    pub fn is_spent(&self) -> bool {
        self.stop.is_set()
            || self.nodes.load(Relaxed) >= self.max_nodes
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
