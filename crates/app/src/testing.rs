//! A host for tests: a disk in memory, a clock that is set by hand, and searches with no threads.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_games::{Engine, Resources};
use rusqlite::Connection;

use crate::activity::{Activity, Command, Link, Search};
use crate::screen::View;
use crate::session::{Post, Searcher, Session, Started};
use crate::store::{Claim, Clock, DATABASE, Disk, Refused, Schema, Store};

/// A session, and what lies under it.
pub struct Bench {
    pub session: Session,
    pub store: Store,
    pub host: Arc<Memory>,
}

#[derive(Default)]
pub struct Memory {
    /// The last written is last.
    files: Mutex<Vec<(String, Vec<u8>)>>,
    claims: Mutex<HashMap<String, Weak<()>>>,
    database: Mutex<Option<Connection>>,
    pub is_full: AtomicBool,
    seconds: AtomicU64,
    seeds: AtomicU64,
}

struct Inline {
    clock: Arc<Memory>,
    posts: VecDeque<Post>,
}

pub fn store() -> Store {
    Bench::new().store
}

impl Bench {
    pub fn new() -> Self {
        let host = Arc::new(Memory::default());
        let store = Store::new(Some(host.clone()), host.clone(), crate::features::schema());
        let searcher = Box::new(Inline { clock: host.clone(), posts: VecDeque::new() });
        Self { session: Session::new(store.clone(), searcher, Duration::ZERO), store, host }
    }

    pub fn view(&self) -> View {
        self.session.view().unwrap()
    }

    /// Obeys a line as the console would, and waits for whatever that starts.
    pub fn say(&mut self, line: &str) -> &mut Self {
        let view = self.view();
        let verb = view.offers.iter().find_map(|it| Some((it.verb, it.verb.read(line)?)));
        self.session.obey(match verb {
            Some((verb, text)) => Command::Do(verb, text.into()),
            None => Command::Move(view.state_to_move_in().unwrap().read_move(line).unwrap()),
        });
        self.wait(0)
    }

    /// Goes to an address.
    pub fn go(&mut self, address: &str) -> &mut Self {
        self.session.go(Link { address: address.into(), game: None });
        self.wait(0)
    }

    pub fn back(&mut self) -> &mut Self {
        self.session.back();
        self
    }

    pub fn obey(&mut self, command: Command) -> &mut Self {
        self.session.obey(command);
        self.wait(0)
    }

    /// The screen as a page gets it.
    pub fn screen(&self) -> serde_json::Value {
        serde_json::json!(self.view().screen)
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.skip(seconds);
        while self.session.poll(Duration::ZERO) {}
        self
    }

    /// Lets time pass without the session noticing.
    pub fn skip(&self, seconds: u64) {
        self.host.seconds.fetch_add(seconds, Ordering::Relaxed);
    }
}

impl Clock for Memory {
    fn elapsed(&self) -> Duration {
        Duration::from_secs(self.seconds.load(Ordering::Relaxed))
    }

    fn now(&self) -> Timestamp {
        Timestamp::from_second(1_800_000_000).unwrap() + self.elapsed()
    }

    fn zone(&self) -> TimeZone {
        TimeZone::UTC
    }

    fn seed(&self) -> u64 {
        self.seeds.fetch_add(1, Ordering::Relaxed)
    }
}

impl Disk for Memory {
    fn list(&self, folder: &str) -> Result<Vec<String>> {
        let name = |file: &str| Some(file.strip_prefix(folder)?[1..].strip_suffix(".json")?.into());
        Ok(self.files.lock().unwrap().iter().rev().filter_map(|it| name(&it.0)).collect())
    }

    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().iter().find(|it| it.0 == file).map(|it| it.1.clone()))
    }

    fn replace(&self, file: &str, old: Option<&[u8]>, new: &[u8]) -> io::Result<bool> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::StorageFull.into());
        } else if self.read(file)?.is_some_and(|it| Some(&*it) != old) {
            return Ok(false);
        }
        self.remove(file)?;
        self.files.lock().unwrap().push((file.into(), new.into()));
        Ok(true)
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        self.files.lock().unwrap().retain(|it| it.0 != file);
        Ok(())
    }

    fn rename(&self, file: &str, new: &str) -> io::Result<()> {
        let bytes = self.read(file)?.ok_or(io::ErrorKind::NotFound)?;
        self.remove(file).and(self.remove(new))?;
        self.files.lock().unwrap().push((new.into(), bytes));
        Ok(())
    }

    fn claim(&self, file: &str, _: bool) -> Result<Claim, Refused> {
        let (mut claims, claim) = (self.claims.lock().unwrap(), Arc::new(()));
        if claims.get(file).is_some_and(|it| it.strong_count() > 0) {
            return Err(Refused::Taken);
        }
        claims.insert(file.into(), Arc::downgrade(&claim));
        Ok(claim)
    }

    fn database(
        &self,
        schema: &Schema,
        writes: bool,
        work: &mut dyn FnMut(&mut Connection) -> Result<()>,
    ) -> Result<()> {
        let mut database = self.database.lock().unwrap();
        if database.is_none() && writes {
            schema.start(database.insert(Connection::open_in_memory()?))?;
        }
        database.as_mut().map_or(Ok(()), work)
    }

    fn has(&self, name: &str) -> bool {
        let has_file = self.files.lock().unwrap().iter().any(|it| it.0.starts_with(name));
        has_file || name == DATABASE && self.database.lock().unwrap().is_some()
    }

    fn describe(&self, name: &str) -> String {
        name.into()
    }
}

impl Searcher for Inline {
    fn start(&mut self, search: Search, ticket: u64) -> (Box<dyn Started>, Option<String>) {
        // Those that only the time ends would make the tests slow.
        let is_timed = matches!(search, Search::Move { .. } | Search::Clues(_) | Search::Values(_));
        let (stop, opponent) =
            (AtomicBool::new(is_timed), Mutex::new(Engine::new(Resources::default())));
        let answer =
            sent(search).run(&opponent, Resources::default(), &*self.clock, &stop, &|_| {});
        self.posts.push_back(Post { ticket, answer: sent(answer), is_last: true });
        (Box::new(()), None)
    }

    fn wait(&mut self, _: Duration) -> Option<Post> {
        self.posts.pop_front()
    }

    fn rest(&mut self) {}
}

/// As it comes to another of a browser's workers.
fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(value: T) -> T {
    serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap()
}

impl Started for () {
    fn hurry(&self) {}
}

/// A bench on which this has been opened.
pub fn bench(activity: impl Activity + 'static) -> Bench {
    let mut bench = Bench::new();
    bench.session.open(Box::new(activity));
    bench
}

/// Obeys lines that have `; ` between them, and returns what is then shown and told.
pub fn say(bench: &mut Bench, lines: &str) -> String {
    lines.split("; ").for_each(|line| _ = bench.say(line));
    format!("{:?} {:?}", bench.session.view().map(|it| it.layout().body), bench.session.news())
}

/// A game in which the person had the second side against level 3.
pub fn lost_game(kind: &str, moves: &str) -> parlour_games::Game {
    use parlour_games::{Game, Kind, Level, Player, Setup};
    let players = [Player::Computer(Level::new(3).unwrap()), Player::Human];
    Game::new(Setup::new(Kind::named(kind).unwrap()), players, 0)
        .unwrap()
        .with_moves(moves)
        .unwrap()
}

/// The first game of a record.
pub fn read(text: &str) -> parlour_games::Game {
    let mut games = parlour_formats::Reader::of_text(text, &Default::default()).unwrap();
    games.next().unwrap().unwrap().game
}

/// A study of random lines, with a comment at the end of each.
pub fn random_study(kind: &'static parlour_games::Kind, seed: u64) -> parlour_games::Game {
    use parlour_games::{Game, Player, ROOT, Setup};
    use rand::seq::{IndexedRandom, IteratorRandom};
    use rand::{RngExt, SeedableRng};

    let random = &mut rand::rngs::StdRng::seed_from_u64(seed);
    let (mut game, mut nodes) =
        (Game::new(Setup::new(kind), [Player::Human; 2], seed).unwrap(), vec![ROOT]);
    for line in 0..random.random_range(1..6) {
        game.go_to(*nodes.choose(random).unwrap());
        for _ in 0..random.random_range(0..90) {
            let Some(mv) = game.state().moves().choose(random) else { break };
            game.play(&mv).unwrap();
            nodes.push(game.at());
        }
        game.note_mut(game.at()).add_comment(&format!("Line {line} of {seed}."));
    }
    game.main_line()
}
