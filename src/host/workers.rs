//! The threads that search, shared by every session.

use std::sync::{Arc, OnceLock};

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// How many hints, values and reviews run at once. One person needs two or three.
const MOST_ANALYSES: usize = 8;
/// Beside those, there are workers left for the moves of the top level.
const SLOW_WORKERS: usize = MOST_ANALYSES + 2;
/// The lower levels' moves have their own, so that they never wait behind a long search.
const QUICK_WORKERS: usize = 4;

pub struct Workers {
    /// Each pool is started with its first search.
    quick: OnceLock<Option<ThreadPool>>,
    slow: OnceLock<Option<ThreadPool>>,
    analyses: Arc<Semaphore>,
}

impl Default for Workers {
    fn default() -> Self {
        let analyses = Arc::new(Semaphore::new(MOST_ANALYSES));
        Self { quick: OnceLock::new(), slow: OnceLock::new(), analyses }
    }
}

impl Workers {
    /// There is none if its threads can't be started.
    pub fn pool(&self, is_quick: bool) -> Option<&ThreadPool> {
        let (pool, threads) =
            if is_quick { (&self.quick, QUICK_WORKERS) } else { (&self.slow, SLOW_WORKERS) };
        let builder = ThreadPoolBuilder::new().num_threads(threads);
        let builder = if is_quick { builder } else { builder.start_handler(|_| give_way()) };
        pool.get_or_init(|| builder.build().ok()).as_ref()
    }

    /// Leave to run one more analysis, for as long as it is kept.
    pub fn admit(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.analyses).try_acquire_owned().ok()
    }
}

/// A long search takes every core, so it lets the browser or the terminal go first. The threads
/// that it starts inherit that. On other systems the whole process would give way.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

/// What is told when there is no such leave.
pub fn refusal() -> String {
    format!("{MOST_ANALYSES} searches are running already, which is the limit: try again soon")
}
