//! One person's stack of activities, and the effects of the one on top.

mod running;

use std::time::Duration;

use self::running::Running;
pub use self::running::{Post, Searcher, Started};
use crate::activity::{Activity, Command, Context, Effect, Link, Message, OpenPath, Progress};
use crate::features;
use crate::screen::View;
use crate::store::Store;

/// All that a front end talks to.
pub struct Session {
    pub open_path: Option<OpenPath>,
    store: Store,
    stack: Vec<Layer>,
    last_visit: u64,
    news: Vec<Message>,
    /// The searches of the activity on top.
    running: Running,
}

/// An activity of the stack.
pub struct Layer {
    activity: Box<dyn Activity>,
    /// A number that no other has had.
    visit: u64,
    /// Where it can be found again, if anywhere.
    address: Option<String>,
}

impl Session {
    /// The computer's moves are held back for `courtesy`, so that the one before can be seen.
    pub fn new(store: Store, searcher: Box<dyn Searcher>, courtesy: Duration) -> Self {
        let (running, (stack, news)) = (Running::new(searcher, courtesy), Default::default());
        Self { open_path: None, store, stack, last_visit: 0, news, running }
    }

    /// That of the profile that is in use.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// What the activity on top shows. Once the last has closed, there is none.
    pub fn view(&self) -> Option<View> {
        self.stack.last().map(|top| top.activity.view())
    }

    /// A number that is the same for as long as the same activity is on top, and when it returns.
    pub fn visit(&self) -> u64 {
        self.stack.last().map_or(0, |top| top.visit)
    }

    /// How many activities are open.
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// The addresses at which the open activities can be found again, the top one first.
    pub fn addresses(&self) -> impl Iterator<Item = String> {
        let address = |it: &Layer| it.activity.link().map(|it| it.address).or(it.address.clone());
        self.stack.iter().rev().filter_map(address)
    }

    /// What has been told since the person's last command, less what the front end took away.
    pub fn news(&mut self) -> &mut Vec<Message> {
        &mut self.news
    }

    pub fn open(&mut self, activity: Box<dyn Activity>) {
        self.carry_out(Effect::Open(activity));
    }

    /// Opens the activity that a link leads to, or tells why it can't.
    pub fn go(&mut self, link: Link) {
        match self.with_context(|_, cx| features::open(&link, cx)) {
            Ok(activity) => {
                let address = link.game.is_none().then_some(link.address);
                self.change_top(false, Some((activity, address)));
            }
            Err(error) => self.report(&error),
        }
    }

    /// Closes the activity on top.
    pub fn back(&mut self) {
        self.lift();
    }

    /// The same, but the activity is kept, to be [put back](Self::put_back).
    pub fn lift(&mut self) -> Option<Layer> {
        if self.stack.last_mut()?.activity.uncover() {
            return None;
        }
        self.news.clear();
        self.leave();
        let top = self.stack.pop();
        self.enter();
        top
    }

    pub fn put_back(&mut self, layer: Layer) {
        self.news.clear();
        self.change_top(false, Some((layer.activity, layer.address)));
    }

    /// Nobody is looking any more: searches and clocks stop until [`enter`](Self::enter), and
    /// the engine's memory is given back.
    pub fn rest(&mut self) {
        self.leave();
        self.running.searcher.rest();
    }

    pub fn enter(&mut self) {
        self.send(Command::Enter);
    }

    /// Saves the time on a person's running clock.
    pub fn checkpoint(&mut self) {
        if self.time_to_deadline().is_some() {
            self.send(Command::Checkpoint);
        }
    }

    /// Passes on a person's command.
    pub fn obey(&mut self, command: Command) {
        // A flag that has fallen has done so before the command, which was meant for the game.
        if !self.tick() {
            self.news.clear();
            self.send(command);
        }
    }

    /// Waits up to `timeout` for something to happen by itself, and says whether it did.
    pub fn poll(&mut self, timeout: Duration) -> bool {
        if self.tick() || self.give_answer() {
            return true;
        }
        let timeout = self.time_to_wake().map_or(timeout, |time| time.min(timeout));
        let Some(post) = self.running.searcher.wait(timeout) else {
            return self.tick() || self.give_answer();
        };
        if let Some(answer) = self.running.hear(post).or_else(|| self.running.take_due(self.now()))
        {
            self.send(Command::Answer(answer));
        }
        true
    }

    /// How long it is until `poll` has something to do, unless a search has news before.
    pub fn time_to_wake(&self) -> Option<Duration> {
        let held = self.running.next_due().map(|due| due.saturating_sub(self.now()));
        held.into_iter().chain(self.time_to_deadline()).min()
    }

    /// How long it is until the activity changes by itself, searches aside.
    pub fn time_to_deadline(&self) -> Option<Duration> {
        self.stack.last()?.activity.time_to_deadline()
    }

    pub fn is_searching(&self) -> bool {
        !self.running.is_empty()
    }

    /// How long the search that the person is waiting for has taken, and how far it has got.
    pub fn progress(&self) -> Option<(Duration, Option<Progress>)> {
        self.running.awaited().map(|(since, progress)| (self.now() - since, progress))
    }

    /// Cuts short the search that is waited for, or else any other. Its answer still comes.
    pub fn hurry(&mut self) {
        self.running.hurry();
    }

    fn now(&self) -> Duration {
        self.store.clock.elapsed()
    }

    fn tick(&mut self) -> bool {
        let is_due = self.time_to_deadline().is_some_and(|time| time.is_zero());
        if is_due {
            self.send(Command::Tick);
        }
        is_due
    }

    fn give_answer(&mut self) -> bool {
        let Some(answer) = self.running.take_due(self.now()) else { return false };
        self.send(Command::Answer(answer));
        true
    }

    fn send(&mut self, command: Command) {
        self.with_context(|top, cx| top.map(|top| top.activity.obey(command, cx)));
    }

    fn with_context<T>(&mut self, work: impl FnOnce(Option<&mut Layer>, &mut Context) -> T) -> T {
        let mut cx = Context { open_path: self.open_path, ..Context::new(self.store.clone()) };
        let result = work(self.stack.last_mut(), &mut cx);
        cx.effects.into_iter().for_each(|effect| self.carry_out(effect));
        result
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Tell(message) => self.news.push(message),
            Effect::Search(search) => {
                let refusal = self.running.start(search, self.now());
                self.news.extend(refusal.map(Message::Problem));
            }
            Effect::Cancel => self.running.cancel(),
            Effect::Open(activity) => self.change_top(false, Some((activity, None))),
            Effect::Replace(activity) => self.change_top(true, Some((activity, None))),
            Effect::Close => self.change_top(true, None),
            Effect::Go(link) => self.go(link),
            Effect::Become(store) => {
                self.store = store;
                self.change_top(true, None);
            }
        }
    }

    pub fn report(&mut self, error: &anyhow::Error) {
        self.news.push(Message::Problem(format!("{error:#}")));
    }

    fn leave(&mut self) {
        self.running.cancel();
        self.send(Command::Leave);
    }

    fn change_top(&mut self, closes: bool, next: Option<(Box<dyn Activity>, Option<String>)>) {
        self.leave();
        if closes {
            self.stack.pop();
        }
        self.last_visit += 1;
        let visit = self.last_visit;
        self.stack.extend(next.map(|(activity, address)| Layer { activity, visit, address }));
        self.enter();
    }
}

/// A game that is left has its clock stopped and saved, and so has all that couldn't be before.
impl Drop for Session {
    fn drop(&mut self) {
        self.send(Command::Leave);
        self.store.retry();
    }
}
