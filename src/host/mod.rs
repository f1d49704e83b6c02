//! All that an [activity](crate::activity) can't do itself: searching, keeping time, and storing.
//!
//! A [`Host`] is shared by the whole program. A [`Session`] is one person's stack of activities,
//! and is all that a front end talks to.

mod places;
mod searches;
mod session;
mod store;

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parlour_games::Resources;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub use self::session::Session;
pub use self::store::{Results, Saved, Settings, Slot, Store, results};

/// How many searches run at once. A hint beside the values needs two, and one that was cancelled
/// may take a moment to end.
const WORKERS: usize = 4;

#[derive(Clone)]
pub struct Host {
    pub store: Store,
    resources: Resources,
    epoch: Instant,
    /// Started with the first search. A host with none searches on its caller's thread.
    workers: Option<Arc<OnceLock<Option<ThreadPool>>>>,
}

impl Host {
    /// A host whose searches may each use these resources.
    pub fn new(resources: Resources) -> Self {
        let workers = Some(Arc::default());
        Self { store: Store::open(), resources, epoch: Instant::now(), workers }
    }

    #[cfg(test)]
    pub fn without_threads(store: Store) -> Self {
        Self { store, resources: Resources::default(), epoch: Instant::now(), workers: None }
    }

    fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    fn spawn(&self, work: impl FnOnce() + Send + 'static) {
        let start = || ThreadPoolBuilder::new().num_threads(WORKERS).build().ok();
        match self.workers.as_ref().and_then(|workers| workers.get_or_init(start).as_ref()) {
            Some(workers) => workers.spawn_fifo(work),
            None => work(),
        }
    }
}
