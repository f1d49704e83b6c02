//! All that an [activity](crate::activity) can't do itself: searching, keeping time, and storing.
//!
//! A [`Host`] is shared by the whole program. A [`Session`] is one person's stack of activities,
//! and is all that a front end talks to.

mod files;
mod places;
mod requests;
mod running;
mod searches;
mod session;
mod store;
mod study;
mod training;
mod workers;

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use parlour_games::Resources;

pub use self::files::{open_bytes, open_path};
pub use self::session::{Layer, Session};
pub use self::store::{
    Hidden, Matches, Restored, Results, Saved, Settings, Shelf, Slot, Store, results,
};
pub use self::training::kinds;
use self::workers::Workers;
use crate::options::SearchArgs;

/// The store and the start of time, which all the hosts of a program share.
static SHARED: LazyLock<(Store, Instant)> = LazyLock::new(|| {
    crate::signals::before_end(|| SHARED.0.close(SHARED.1.elapsed()));
    (Store::open(), Instant::now())
});

#[derive(Clone)]
pub struct Host {
    pub store: Store,
    resources: Resources,
    /// Whether activities may open a file by its path.
    reads_paths: bool,
    epoch: Instant,
    /// A host with none searches on its caller's thread.
    workers: Option<Arc<Workers>>,
}

/// Its searches may use every core.
impl Default for Host {
    fn default() -> Self {
        Self::new(SearchArgs::default().resources())
    }
}

impl Host {
    /// A host whose searches may each use these resources.
    pub fn new(resources: Resources) -> Self {
        let workers = Some(Arc::default());
        let (store, epoch) = SHARED.clone();
        Self { store, resources, reads_paths: false, epoch, workers }
    }

    #[cfg(test)]
    pub fn without_threads(store: Store) -> Self {
        Self {
            store,
            resources: Resources::default(),
            reads_paths: false,
            epoch: Instant::now(),
            workers: None,
        }
    }

    /// The same workers and time, for someone who may neither read nor write what is stored.
    pub fn for_guest(&self) -> Self {
        Self { store: Store::at(None), reads_paths: false, ..self.clone() }
    }

    fn now(&self) -> Duration {
        self.epoch.elapsed()
    }

    fn spawn(&self, is_quick: bool, work: impl FnOnce() + Send + 'static) {
        match self.workers.as_ref().and_then(|workers| workers.pool(is_quick)) {
            Some(pool) => pool.spawn_fifo(work),
            None => work(),
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::{Game, Help, Level, Player, Setup};

    use super::*;
    use crate::activity::play::Play;

    #[test]
    fn a_game_against_a_computer_that_was_hurried_is_assisted() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(Some(home.path().into()));
        let host = Host { workers: Some(Arc::default()), ..Host::without_threads(store.clone()) };
        let players = [Player::Computer(Level::BEST), Player::Human];
        let game = Game::new(Setup::new(crate::records::reversi()), players, 0).unwrap();
        // No book holds this, so the computer has to think.
        let game = game.with_moves("e6f6c4c5c6d6g7f4g4g6e7h8").unwrap();
        let mut session = Session::new(host, Duration::ZERO);
        session.open(Box::new(Play::new(game)));
        session.hurry();
        while session.is_searching() {
            session.poll(Duration::from_secs(1));
        }
        assert_eq!(store.games().unwrap().next().unwrap().unwrap().help, [Help::Level].into());
    }
}
