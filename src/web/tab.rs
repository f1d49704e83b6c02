//! One tab of a browser: a session that outlives a reload, and the page that is showing it.

use std::task::Waker;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use parlour_app::activity;
use parlour_app::activity::{Activity, Command, Message};
use parlour_app::analysis::open_bytes;
use parlour_app::friends::Friend;
use parlour_app::session::{Layer, Session};
use parlour_app::store::Store;
use parlour_games::{Move, MoveError, Spot, State};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::mpsc;

use super::frame;
use super::frame::Invitation;
use super::menu::Menu;
use crate::host::Host;

/// The address of the owner's seat in a game between friends.
pub const FRIEND: &str = "/friend";
/// The computer's move waits this long, so that the one before it can be seen.
const COURTESY: Duration = Duration::from_millis(160);
/// A search may have news every millisecond, and a page that drew it all would be late with moves.
const PACE: Duration = Duration::from_millis(200);
/// A page that is back within this time was only reloaded, and nothing is stopped for it.
const RELOAD: Duration = Duration::from_secs(1);
/// Far more than any field takes.
const LONGEST_COMMAND: usize = 256 << 10;

pub const ELSEWHERE: &str = "This is now open in another window.";

pub struct Tab {
    pub session: Session,
    id: String,
    store: Store,
    /// Whether its first activity is the menu.
    has_home: bool,
    /// What Back has closed, for Forward to open again. The next is last.
    ahead: Vec<Layer>,
    page: Page,
    /// Until then, a search's progress alone makes no new frame.
    quiet_until: Instant,
    /// Whether some is being held back.
    is_behind: bool,
}

enum Page {
    /// With how many inputs it has sent, and the frame that it has.
    Here(Link, u64, String),
    Left(Instant),
    /// The session is at rest.
    Gone,
}

/// The way to one page.
pub struct Link {
    pub number: u64,
    pub frames: mpsc::Sender<Output>,
}

/// A message to the page.
pub struct Output {
    pub text: String,
    /// Whether a clock is running that stops when the page has gone.
    pub is_timed: bool,
}

/// A message from the page.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// Something done on the page of this visit.
    Act(u64, Action),
    /// Back or Forward, to where so many activities are open.
    Depth(usize),
    /// A file's name, and its contents.
    #[serde(skip)]
    File(String, Vec<u8>),
    /// Why it couldn't be read.
    #[serde(skip)]
    Unreadable(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// The move at this row and column.
    Cell(usize, usize),
    /// A move as it was typed.
    Move(String),
    /// An offer by its word, and any text.
    Do(String, String),
    Point(usize),
    Pick(usize),
    Set(usize, String),
    Hurry,
}

impl Link {
    /// Ends it, and tells the page why.
    pub fn dismiss(self, sentence: &str) {
        let _ = self.frames.try_send(Output { text: frame::farewell(sentence), is_timed: false });
    }
}

impl Input {
    pub fn read(text: &str) -> Self {
        if text.len() > LONGEST_COMMAND {
            let limit = LONGEST_COMMAND >> 10;
            return Self::Unreadable(format!("that text is too long: the limit is {limit} KB"));
        }
        let unreadable =
            |_| Self::Unreadable("the page sent something that isn't a command".into());
        serde_json::from_str(text).unwrap_or_else(unreadable)
    }

    /// The first line is the file's name, which is only ever shown.
    pub fn file(bytes: &[u8]) -> Self {
        match bytes.iter().take(1024).position(|&byte| byte == b'\n') {
            Some(end) => {
                Self::File(String::from_utf8_lossy(&bytes[..end]).into(), bytes[end + 1..].into())
            }
            None => Self::Unreadable("the page sent a file without a name".into()),
        }
    }
}

impl Tab {
    pub fn at_home(
        host: Host,
        waker: &Waker,
        id: String,
        path: &str,
        file: Option<Box<dyn Activity>>,
    ) -> Self {
        let mut tab =
            Self { has_home: true, ..Self::new(host, waker, id, Box::new(Menu::default())) };
        match file {
            Some(file) => tab.session.open(file),
            None if path == "/" => {}
            None => tab.session.go(activity::Link { address: path.into(), game: None }),
        }
        tab
    }

    pub fn at_table(host: Host, waker: &Waker, id: String, seat: Friend) -> Self {
        Self { page: Page::Gone, ..Self::new(host, waker, id, Box::new(seat)) }
    }

    fn new(host: Host, waker: &Waker, id: String, first: Box<dyn Activity>) -> Self {
        let (store, page) = (host.store.clone(), Page::Left(Instant::now()));
        let mut session = host.session(COURTESY, waker);
        session.open(first);
        let (ahead, quiet_until) = (Vec::new(), Instant::now());
        Self { session, id, store, has_home: false, ahead, page, quiet_until, is_behind: false }
    }

    /// It returns the link to the page that was showing it until now, if one was.
    pub fn attach(&mut self, link: Link) -> Option<Link> {
        self.quiet_until = Instant::now();
        match std::mem::replace(&mut self.page, Page::Here(link, 0, String::new())) {
            Page::Here(old, ..) => return Some(old),
            Page::Left(_) => {}
            Page::Gone => self.session.enter(),
        }
        None
    }

    pub fn detach(&mut self) {
        self.page = Page::Left(Instant::now());
    }

    pub fn has_link(&self, number: u64) -> bool {
        matches!(&self.page, Page::Here(link, ..) if link.number == number)
    }

    pub fn has_page(&self) -> bool {
        matches!(self.page, Page::Here(..))
    }

    /// Adds to the news, unless that is there already.
    pub fn tell(&mut self, message: Message) {
        if !self.session.news().contains(&message) {
            self.session.news().push(message);
        }
    }

    pub fn is_attended(&self) -> bool {
        !matches!(self.page, Page::Gone)
    }

    pub fn time_to_wake(&self) -> Option<Duration> {
        let own = match self.page {
            Page::Here(..) => {
                self.is_behind.then(|| self.quiet_until.saturating_duration_since(Instant::now()))
            }
            Page::Left(when) => Some(RELOAD.saturating_sub(when.elapsed())),
            Page::Gone => return None,
        };
        self.session.time_to_wake().into_iter().chain(own).min()
    }

    /// Moves on whatever happens by itself.
    pub fn catch_up(&mut self) {
        if matches!(self.page, Page::Left(when) if when.elapsed() >= RELOAD) {
            self.page = Page::Gone;
            self.session.rest();
        }
        while self.is_attended() && self.session.poll(Duration::ZERO) {}
    }

    pub fn obey(&mut self, input: Input) {
        if let Page::Here(_, heard, _) = &mut self.page {
            *heard += 1;
        }
        self.quiet_until = Instant::now();
        let visit = self.session.visit();
        let result = match input {
            Input::Depth(depth) => return self.go_to_depth(depth),
            // It was meant for a page that has gone, as the second half of a double click is.
            Input::Act(meant, _) if meant != visit => Ok(()),
            Input::Act(_, action) => self.act(action),
            Input::File(name, bytes) => self.open_file(&name, &bytes),
            Input::Unreadable(reason) => Err(anyhow!(reason)),
        };
        result.unwrap_or_else(|error| self.session.report(&error));
        if self.session.visit() != visit {
            self.ahead.clear();
        }
    }

    fn go_to_depth(&mut self, depth: usize) {
        // One step back may only uncover the activity, while a leap goes all the way.
        let is_leap = self.session.depth() > depth.saturating_add(1);
        while self.session.depth() > depth.max(1) {
            match self.session.lift() {
                Some(layer) => self.ahead.push(layer),
                None if is_leap => {}
                None => return,
            }
        }
        while let Some(layer) = self.ahead.pop_if(|_| self.session.depth() < depth) {
            self.session.put_back(layer);
        }
    }

    fn open_file(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        if !self.has_home {
            bail!("no file can be opened during a game with a friend");
        }
        self.session.open(open_bytes(name, bytes, &self.store.clock.zone())?);
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<()> {
        let command = match action {
            Action::Cell(row, col) if self.takes_touch() => Command::Touch(Spot { row, col }),
            Action::Cell(row, col) => return self.make_move(|it| it.move_at(Spot { row, col })),
            Action::Move(text) => return self.make_move(|it| it.read_move(&text)),
            Action::Do(word, text) => {
                let offers = self.session.view().into_iter().flat_map(|view| view.offers);
                let verb = offers.map(|offer| offer.verb).find(|verb| verb.word() == word);
                Command::Do(
                    verb.ok_or_else(|| anyhow!("that can't be done here"))?,
                    text.trim().into(),
                )
            }
            Action::Point(number) => Command::Point(number),
            Action::Pick(number) => Command::Pick(number),
            Action::Set(index, value) => Command::Set(index, value),
            Action::Hurry => {
                self.session.hurry();
                return Ok(());
            }
        };
        self.session.obey(command);
        Ok(())
    }

    fn takes_touch(&self) -> bool {
        let board = self.session.view().and_then(|view| view.board);
        board.is_some_and(|board| board.draft.is_some() || board.opens_line)
    }

    fn make_move(&mut self, choose: impl Fn(&State) -> Result<Move, MoveError>) -> Result<()> {
        if let Some(view) = self.session.view()
            && let Some(state) = view.state_to_move_in()
        {
            self.session.obey(Command::Move(choose(state)?));
        }
        Ok(())
    }

    /// The address of the activity on top, or of the nearest below it that has one. A file may have
    /// a name that can't stand in an address.
    fn path(&self) -> String {
        let is_plain =
            |it: &String| it.chars().all(|c| c.is_ascii_alphanumeric() || "/-_".contains(c));
        self.session.addresses().find(is_plain).unwrap_or("/".into())
    }

    /// Sends the page what it is to show, unless it has that already.
    pub fn show(&mut self, invitation: Option<&Invitation>) {
        let path = if self.has_home { self.path() } else { FRIEND.into() };
        let Page::Here(link, heard, shown) = &mut self.page else { return };
        // Remarks stay in the news, so only the rest of it is sure to be new.
        let has_news = self.session.news().iter().any(|it| !matches!(it, Message::Remark(..)));
        self.is_behind =
            self.session.is_searching() && !has_news && Instant::now() < self.quiet_until;
        if self.is_behind {
            return;
        }
        let is_first = self.session.depth() == 1;
        let mut frame = frame::of(&mut self.session);
        frame["tab"] =
            json!({"id": self.id, "path": path, "heard": heard, "hasHome": self.has_home});
        frame["invitation"] = json!(invitation.filter(|_| is_first));
        let menu = || json!({"games": frame::games(), "friendWaits": self.store.hides_a_game()});
        frame["menu"] = (self.has_home && is_first).then(menu).into();
        let text = serde_json::to_string(&frame).expect("its keys are strings");
        if text != *shown {
            self.quiet_until = Instant::now() + PACE;
            shown.clone_from(&text);
            let is_timed = self.has_home && self.session.time_to_deadline().is_some();
            if link.frames.try_send(Output { text, is_timed }).is_err() {
                self.detach();
            }
        }
    }
}
