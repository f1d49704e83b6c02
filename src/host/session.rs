//! One person's stack of activities, and the effects of the one on top.

use std::mem::{Discriminant, discriminant};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::task::Waker;
use std::time::Duration;

use parlour_games::{Engine, Level};
use tokio::sync::OwnedSemaphorePermit;

use super::requests;
use super::{Host, searches, workers};
use crate::activity::{
    Activity, Answer, Command, Effect, Effects, Message, Place, Progress, Request, Search, View,
};

pub struct Session {
    host: Host,
    stack: Vec<Layer>,
    /// The last number that was given to a visit or a search.
    counter: u64,
    news: Vec<Message>,
    running: Vec<Running>,
    /// Each answer comes with its search's ticket, and whether it is the last.
    outbox: Sender<(u64, Answer, bool)>,
    inbox: Receiver<(u64, Answer, bool)>,
    /// The engine that makes the computer's moves, and keeps its table from one to the next.
    opponent: Arc<Mutex<Engine>>,
    /// How long the computer's move is held back, so that the one before it can be seen.
    courtesy: Duration,
    /// Time that is taken to have passed, beyond the host's.
    skipped: Duration,
    /// Told whenever a search has news, for a front end that doesn't wait in `poll`.
    waker: Waker,
}

/// An activity of the stack.
pub struct Layer {
    activity: Box<dyn Activity>,
    /// A number that no other has had.
    visit: u64,
    /// Where it can be found again, if anywhere.
    place: Option<Place>,
}

/// A search of the activity on top. It is told to stop when this is dropped.
struct Running {
    ticket: u64,
    kind: Discriminant<Search>,
    /// Whether the person has to wait for it.
    is_awaited: bool,
    stop: Arc<AtomicBool>,
    since: Duration,
    progress: Option<Progress>,
    /// Its answer isn't given before this time.
    due: Duration,
    answer: Option<Answer>,
    /// Its place among the analyses that may run at once.
    _permit: Option<OwnedSemaphorePermit>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Session {
    pub fn new(host: Host, courtesy: Duration) -> Self {
        let (outbox, inbox) = mpsc::channel();
        Self {
            opponent: Arc::new(Mutex::new(Engine::new(host.resources))),
            host,
            stack: Vec::new(),
            counter: 0,
            news: Vec::new(),
            running: Vec::new(),
            outbox,
            inbox,
            courtesy,
            skipped: Duration::ZERO,
            waker: Waker::noop().clone(),
        }
    }

    pub fn wake_with(&mut self, waker: Waker) {
        self.waker = waker;
    }

    /// What the activity on top shows. Once the last has closed, there is none.
    pub fn view(&self) -> Option<View> {
        self.stack.last().map(|top| top.activity.view(self.now()))
    }

    /// A number that is the same for as long as the same activity is on top, and when it returns.
    pub fn visit(&self) -> u64 {
        self.stack.last().map_or(0, |top| top.visit)
    }

    /// How many activities are open.
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// Where each open activity can be found again, the top one last.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Option<Place>> {
        self.stack.iter().map(|layer| layer.activity.place().or_else(|| layer.place.clone()))
    }

    /// What has been told since the person's last command, less what the front end took away.
    pub fn news(&mut self) -> &mut Vec<Message> {
        &mut self.news
    }

    pub fn open(&mut self, activity: Box<dyn Activity>) {
        self.carry_out(Effect::Open(activity));
    }

    /// Opens the activity at a place, or tells why it can't.
    pub fn go(&mut self, place: Place) {
        match self.host.clone().open(&place, &mut |it| self.report(&it)) {
            Ok(activity) => self.change_top(false, Some((activity, Some(place)))),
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
        self.change_top(false, Some((layer.activity, layer.place)));
    }

    /// Nobody is looking any more: searches and clocks stop until [`enter`](Self::enter), and
    /// the engine's memory is given back.
    pub fn rest(&mut self) {
        self.leave();
        self.opponent = Arc::new(Mutex::new(Engine::new(self.host.resources)));
    }

    pub fn enter(&mut self) {
        self.send(Command::Enter);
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
        let Ok((ticket, answer, is_last)) = self.inbox.recv_timeout(timeout) else {
            return self.tick() || self.give_answer();
        };
        match (self.running.iter_mut().find(|it| it.ticket == ticket), answer) {
            (None, _) => {}
            (Some(running), Answer::Progress(progress)) => running.progress = Some(progress),
            (Some(running), answer) if is_last => {
                running.answer = Some(answer);
                self.give_answer();
            }
            (Some(_), answer) => self.send(Command::Answer(answer)),
        }
        true
    }

    /// How long it is until `poll` has something to do, unless a search has news before.
    pub fn time_to_wake(&self) -> Option<Duration> {
        let held = self.running.iter().filter(|it| it.answer.is_some()).map(|it| it.due);
        held.map(|due| due.saturating_sub(self.now())).chain(self.time_to_deadline()).min()
    }

    /// How long it is until the activity changes by itself, searches aside.
    pub fn time_to_deadline(&self) -> Option<Duration> {
        Some(self.stack.last()?.activity.deadline()?.saturating_sub(self.now()))
    }

    pub fn is_searching(&self) -> bool {
        !self.running.is_empty()
    }

    /// How long the search that the person is waiting for has taken, and how far it has got.
    pub fn progress(&self) -> Option<(Duration, Option<Progress>)> {
        let running = self.running.iter().find(|it| it.is_awaited)?;
        Some((self.now() - running.since, running.progress))
    }

    /// Cuts short the search that is waited for, or else any other. Its answer still comes.
    pub fn hurry(&mut self) {
        let any_is_awaited = self.progress().is_some();
        for running in self.running.iter_mut().filter(|it| it.is_awaited == any_is_awaited) {
            running.stop.store(true, Ordering::Relaxed);
            running.due = Duration::ZERO;
        }
    }

    #[cfg(test)]
    pub fn skip(&mut self, time: Duration) {
        self.skipped += time;
    }

    fn now(&self) -> Duration {
        self.host.now() + self.skipped
    }

    fn tick(&mut self) -> bool {
        let is_due = self.time_to_deadline().is_some_and(|time| time.is_zero());
        if is_due {
            self.send(Command::Tick);
        }
        is_due
    }

    fn give_answer(&mut self) -> bool {
        let now = self.now();
        let ready = self.running.iter().position(|it| it.answer.is_some() && it.due <= now);
        let answer = ready.and_then(|index| self.running.remove(index).answer.take());
        answer.map(|answer| self.send(Command::Answer(answer))).is_some()
    }

    fn send(&mut self, command: Command) {
        let (now, mut effects) = (self.now(), Effects::default());
        if let Some(top) = self.stack.last_mut() {
            top.activity.obey(command, now, &mut effects);
        }
        effects.0.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Tell(message) => self.news.push(message),
            Effect::Search(search) => self.start(search),
            Effect::Cancel => self.running.clear(),
            Effect::Store(request) => match self.store(request) {
                Ok(answer) => answer.into_iter().for_each(|it| self.send(Command::Answer(it))),
                Err(error) => self.report(&error),
            },
            Effect::Open(activity) => self.change_top(false, Some((activity, None))),
            Effect::Replace(activity) => self.change_top(true, Some((activity, None))),
            Effect::Close => self.change_top(true, None),
            Effect::Go(place) => self.go(place),
        }
    }

    pub fn report(&mut self, error: &anyhow::Error) {
        self.news.push(Message::Problem(format!("{error:#}")));
    }

    fn leave(&mut self) {
        self.running.clear();
        self.send(Command::Leave);
    }

    fn change_top(&mut self, closes: bool, next: Option<(Box<dyn Activity>, Option<Place>)>) {
        self.leave();
        if closes {
            self.stack.pop();
        }
        self.counter += 1;
        let visit = self.counter;
        self.stack.extend(next.map(|(activity, place)| Layer { activity, visit, place }));
        self.enter();
    }

    fn store(&mut self, request: Request) -> anyhow::Result<Option<Answer>> {
        let is_game = matches!(request, Request::Save(..));
        let answer = requests::run(request, &self.host.store)?;
        if let Some(Answer::Saved(slot)) = answer.as_ref().filter(|_| is_game)
            && let Some((top, name)) = self.stack.last_mut().zip(slot.name())
        {
            top.place = Some(Place::Saved { name, wants_review: false });
        }
        Ok(answer)
    }

    fn start(&mut self, search: Search) {
        self.counter += 1;
        let (ticket, kind, since) = (self.counter, discriminant(&search), self.now());
        let is_awaited = !matches!(search, Search::Values(_));
        let due = if matches!(search, Search::Move { .. }) { since + self.courtesy } else { since };
        self.running.retain(|it| it.kind != kind);
        // A game must go on, so a move waits for a worker. Any other search may be refused.
        let workers = self.host.workers.as_ref().filter(|_| !matches!(search, Search::Move { .. }));
        let permit = workers.map(|workers| workers.admit());
        let is_refused = matches!(permit, Some(None));
        self.news.extend(is_refused.then(|| Message::Problem(workers::refusal())));
        let is_quick =
            is_refused || matches!(search, Search::Move { level, .. } if level != Level::BEST);
        // Where searches can't be heard as they go, those that only the clock ends would hang.
        let is_stopped = is_refused || self.host.workers.is_none() && search.is_timed();
        let stop = Arc::new(AtomicBool::new(is_stopped));
        let (flag, outbox, waker) = (Arc::clone(&stop), self.outbox.clone(), self.waker.clone());
        // A hint that had no time would be bad advice.
        let answer =
            (is_refused && matches!(search, Search::Clues(_))).then(|| Answer::Clues(vec![]));
        let (is_answered, progress, _permit) = (answer.is_some(), None, permit.flatten());
        let running =
            Running { ticket, kind, is_awaited, stop, since, progress, due, answer, _permit };
        self.running.push(running);
        if is_answered {
            return;
        }

        let (opponent, resources) = (Arc::clone(&self.opponent), self.host.resources);
        self.host.spawn(is_quick, move || {
            let tell = |answer, is_last| {
                // Sending fails only when the session is gone, and then nobody needs to know.
                let _ = outbox.send((ticket, answer, is_last));
                waker.wake_by_ref();
            };
            let answer = searches::run(search, &opponent, resources, &flag, &|it| tell(it, false));
            if matches!(answer, Answer::Moved(..)) && !is_stopped && flag.load(Ordering::Relaxed) {
                tell(Answer::Hurried, false);
            }
            tell(answer, true);
        });
    }
}

/// A game that is left has its clock stopped and saved, and what was saved reaches the disk.
impl Drop for Session {
    fn drop(&mut self) {
        self.send(Command::Leave);
        self.host.store.wait_for_disk();
    }
}
