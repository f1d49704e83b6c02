//! What the app needs from this computer: the time, a folder to store in, and threads to search on.

mod disk;
mod files;
mod searching;
mod workers;

use std::io::{IsTerminal, Write};
use std::sync::{Arc, LazyLock};
use std::task::Waker;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_app::activity::{Context, Effect, Message};
use parlour_app::features;
use parlour_app::session::Session;
use parlour_app::store::{Clock, Disk, Store};
use parlour_games::Resources;

use self::disk::Home;
pub use self::disk::own_paths;
pub use self::files::{note_review, open_path};
use self::searching::Threads;
use self::workers::Workers;
use crate::options::SearchArgs;
use crate::output::warn;

#[derive(Clone)]
pub struct Host {
    pub store: Store,
    resources: Resources,
    /// Whether activities may open a file by its path.
    reads_paths: bool,
    workers: Arc<Workers>,
}

struct SystemClock(Instant);

/// There is one for the whole program, so that its end finds all that is owed.
static STORE: LazyLock<Store> = LazyLock::new(|| {
    let disk = Home::find().map(|home| Arc::new(home) as Arc<dyn Disk>);
    Store::new(disk, Arc::new(SystemClock(Instant::now())), features::schema())
});

/// The store of whoever is playing.
pub fn store() -> Store {
    STORE.current()
}

/// Has this run use the profile of a name, which is added if there is none.
pub fn use_profile(name: &str) -> anyhow::Result<()> {
    let (store, news) = STORE.of_name(name)?;
    if let Some(news) = news {
        let _ = writeln!(std::io::stderr(), "{news}");
    }
    store.make_current();
    Ok(())
}

/// The last try to save what couldn't be saved before. A script has been told of that once already.
pub fn close() {
    let failure = LazyLock::get(&STORE).and_then(|store| store.close().err());
    if let Some(error) = failure.filter(|_| std::io::stderr().is_terminal()) {
        warn(error.context("your last changes are lost, since they still can't be saved"));
    }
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
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| crate::signals::before_end(|| _ = store().close()));
        Self { store: store(), resources, reads_paths: false, workers: Arc::default() }
    }

    /// The same for whoever is playing now, which a menu may have changed.
    pub fn current(self) -> Self {
        Self { store: self.store.current(), ..self }
    }

    /// A host whose person sits at this computer, and so may name its files.
    pub fn with_paths(self) -> Self {
        Self { reads_paths: true, ..self }
    }

    /// The same workers and time, for someone who may neither read nor write what is stored.
    pub fn for_guest(&self) -> Self {
        let store = Store::new(None, Arc::clone(&self.store.clock), features::schema());
        Self { store, reads_paths: false, ..self.clone() }
    }

    /// The computer's moves are held back for `courtesy`. `waker` is told whenever a search has
    /// news, for a front end that doesn't wait for that.
    pub fn session(&self, courtesy: Duration, waker: &Waker) -> Session {
        let searcher = Box::new(Threads::new(self.clone(), waker.clone()));
        let mut session = Session::new(self.store.clone(), searcher, courtesy);
        session.open_path = self.reads_paths.then_some(files::open_typed_path);
        session
    }

    /// Does something outside any session. Files that are passed over on the way are warned of.
    pub fn with_context<T>(&self, work: impl FnOnce(&mut Context) -> T) -> T {
        let mut cx = Context::new(self.store.clone());
        let result = work(&mut cx);
        for effect in cx.effects {
            if let Effect::Tell(Message::Problem(clause)) = effect {
                warn(clause);
            }
        }
        result
    }
}

impl Clock for SystemClock {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn zone(&self) -> TimeZone {
        TimeZone::system()
    }

    fn seed(&self) -> u64 {
        rand::random()
    }
}

#[cfg(test)]
mod tests {
    use parlour_app::play::Play;
    use parlour_games::{Game, Help, Kind, Level, Player, Setup};

    use super::*;

    pub fn store_at(folder: &std::path::Path) -> Store {
        let (home, clock) = (Arc::new(Home::at(folder.into())), SystemClock(Instant::now()));
        Store::new(Some(home), Arc::new(clock), features::schema())
    }

    #[test]
    fn a_game_against_a_computer_that_was_hurried_is_assisted() {
        let home = tempfile::tempdir().unwrap();
        let (store, resources) = (store_at(home.path()), Resources::default());
        let host = Host { store, resources, reads_paths: false, workers: Arc::default() };
        let players = [Player::Computer(Level::BEST), Player::Human];
        let game = Game::new(Setup::new(Kind::named("reversi").unwrap()), players, 0).unwrap();
        // No book holds this, so the computer has to think.
        let game = game.with_moves("e6f6c4c5c6d6g7f4g4g6e7h8").unwrap();
        let mut session = host.session(Duration::ZERO, Waker::noop());
        session.open(Box::new(Play::new(game)));
        session.hurry();
        while session.is_searching() {
            session.poll(Duration::from_secs(1));
        }
        assert_eq!(host.store.games().unwrap().next().unwrap().unwrap().help, [Help::Level].into());
    }
}
