//! Playing a game.

mod coaching;
mod glance;
mod new_game;
pub mod play_on;
mod players;
mod verbs;
mod view;

use std::time::Duration;

use anyhow::Context as _;
use parlour_games::{Game, Help, Kind, Manner, Move, Outcome, Player, Setup, Side, Status};

use self::coaching::Check;
pub use self::glance::Glance;
use self::new_game::NewGame;
pub use self::new_game::terms;
use self::verbs::*;
pub use self::verbs::{NEW, RESIGN};
use crate::activity::glossary::GLOSSARY;
use crate::activity::hints::{HINT, Hints};
use crate::activity::values::{VALUES, Values};
use crate::activity::{
    Activity, Answer, Command, Context, Effect, Entry, Feature, Link, Message, Opened, Search,
    glossary, opened,
};
use crate::export::{EXPORT, Export};
use crate::history::Strength;
use crate::screen::{Verb, View};
use crate::store::{Shelf, Slot, Stopwatch, Tables};

pub const FEATURE: Feature = Feature { entries: &[RESUME], tables: Tables::NONE, open };

pub const RESUME: Entry = Entry {
    key: 'r',
    word: "resume",
    label: "Resume the last game",
    about: "Go on with the last game that you left unfinished.",
    group: "Your games",
};

fn open(link: &Link, cx: &mut Context) -> Opened {
    let store = cx.store.clone();
    let saved = match link.parts()[..] {
        ["new", kind, ref level @ ..] if let Some(kind) = Kind::named(kind) => {
            let settings = cx.ok(store.settings()).unwrap_or_default();
            let players = match level {
                [] => settings.players_on_screen(kind),
                [level] if let Ok(level) = level.parse() => {
                    [Player::Human, Player::Computer(level)]
                }
                _ => return Ok(None),
            };
            let clock = settings.clock(kind).map_or("", |it| it.0);
            return opened(NewGame::new(kind, players, clock, &store));
        }
        ["play", kind] if let Some(kind) = Kind::named(kind) => {
            let settings = cx.ok(store.settings()).unwrap_or_default();
            let (players, clock) = (settings.players_on_screen(kind), settings.clock(kind));
            let game = Game::new(Setup::new(kind), players, store.clock.seed())?;
            return opened(Play::new(game.begun(clock.map(|it| it.1))));
        }
        ["game", name] => store.game(name)?,
        _ if let Some(kind) = link.page(RESUME.word) => {
            let found = store.latest(kind, |it| it.outcome.is_none(), &mut |it| cx.problem(it))?;
            found.context("there is no unfinished game to resume")?
        }
        _ => return Ok(None),
    };
    if saved.outcome.is_some() && saved.moves().next().is_some() {
        return Ok(None);
    }
    // A game that is open elsewhere is refused here, so that a command that asks for it fails.
    store.take_up(&mut saved.slot(), saved.game)?;
    opened(Play::resume(saved.replay()?, saved.slot()))
}

pub struct Play {
    pub(crate) played: Game,
    pub(crate) slot: Slot,
    is_unsaved: bool,
    /// Who is to play next, if that was changed after the end. The result stays with those who
    /// earned it.
    next_players: Option<[Player; 2]>,
    /// The clock of the side to move, while it runs.
    running: Option<Stopwatch>,
    /// Whether a game between two computers is held still.
    is_paused: bool,
    is_finding_hint: bool,
    /// The games whose moves the computer plays for as long as it can.
    openings: Vec<Game>,
    is_coached: bool,
    check: Check,
    hints: Hints,
    values: Values,
    glance: Glance,
    /// The person's rating, once this game has ended and counted for it.
    strength: Option<Strength>,
}

impl Play {
    /// A game that has no file yet.
    pub fn new(played: Game) -> Self {
        Self::resume(played, Slot::new(Shelf::Games))
    }

    pub fn resume(played: Game, slot: Slot) -> Self {
        Self {
            is_coached: played.help.contains(&Help::Coach),
            check: Check::None,
            openings: Vec::new(),
            played,
            slot,
            is_unsaved: false,
            next_players: None,
            running: None,
            is_paused: false,
            is_finding_hint: false,
            hints: Hints::default(),
            values: Values::default(),
            glance: Glance::default(),
            strength: None,
        }
    }

    /// The game as it stands, without the moves that were taken back.
    fn dated(&self, cx: &Context) -> Game {
        let mut game = self.played.clone();
        game.tags.date = Some(self.slot.date(&cx.store.clock.zone()));
        game.cut();
        game
    }

    fn is_persons_turn(&self) -> bool {
        self.played.mover() == Some(Player::Human) && !matches!(self.check, Check::Judging(..))
    }

    fn has_person(&self) -> bool {
        self.played.players.contains(&Player::Human)
    }

    /// The time that this turn has taken so far.
    fn used(&self) -> Duration {
        self.played.used + self.running.as_ref().map_or(Duration::ZERO, Stopwatch::elapsed)
    }

    fn stop_clock(&mut self) {
        (self.played.used, self.running) = (self.used(), None);
    }

    fn note_help(&mut self, help: Help) {
        self.is_unsaved |= !self.played.is_over() && self.played.help.insert(help);
    }

    /// Starts the clock and the searches of the side to move, and ends all others.
    fn begin_turn(&mut self, cx: &mut Context) {
        cx.push(Effect::Cancel);
        self.stop_clock();
        (self.hints, self.is_finding_hint, self.check) = Default::default();
        let mover = self.played.mover().filter(|_| !self.is_paused);
        self.running = mover.map(|_| Stopwatch::start(&cx.store.clock));
        if let Some(Player::Computer(level)) = mover {
            let (state, seed) = (self.played.state().clone(), self.played.seed());
            let time = self.played.clocks().map(|clocks| clocks.allowance(&state));
            // It begins its thinking afresh, and is charged for that alone.
            self.played.used = Duration::ZERO;
            cx.search(
                self.known_move().map_or(Search::Move { state, level, seed, time }, Search::Known),
            );
        }
        self.show_values(cx);
    }

    fn show_values(&mut self, cx: &mut Context) {
        let is_shown = self.is_persons_turn() || self.is_paused;
        self.values.follow(is_shown.then(|| self.played.state()), cx);
        if is_shown && self.values.is_on() {
            self.note_help(Help::Values);
        }
    }

    /// The board is another, so its turn begins afresh.
    fn moved_on(&mut self, cx: &mut Context) {
        (self.played.used, self.running) = (Duration::ZERO, None);
        self.begin_turn(cx);
        self.is_unsaved = true;
    }

    fn make(&mut self, mv: &Move, spent: Duration, cx: &mut Context) {
        let (made, side) = (self.played.steps().len(), self.played.state().to_move());
        if self.played.clocks().is_some_and(|mut clocks| !clocks.charge(side, spent)) {
            return self.forfeit(side, Manner::Time, cx);
        }
        if let Err(error) = self.played.make(mv, spent) {
            return cx.problem(error);
        }
        self.moved_on(cx);
        let voices = self.played.voices();
        let steps = self.played.steps()[made..].iter();
        steps.for_each(|step| cx.tell(Message::Moved(step.clone(), voices)));
    }

    pub(crate) fn forfeit(&mut self, loser: Side, ending: Manner, cx: &mut Context) {
        self.stop_clock();
        self.played.cut();
        self.played.declare(Some(Outcome::lost_by(loser, ending)));
        self.is_unsaved = true;
        self.begin_turn(cx);
    }

    fn undo(&mut self, cx: &mut Context) {
        let news = match self.played.forfeit() {
            Some((_, Manner::Resignation)) => "Resignation taken back.",
            // The flag fell before the move, so it is that turn which is had again.
            Some(_) => "The time of that turn is given back.",
            None if self.played.undo() => "Move taken back.",
            None => return cx.note("There is no move to undo."),
        };
        self.played.declare(None);
        self.played.help.insert(Help::Undo);
        if let Some(players) = self.next_players.take() {
            self.played.players = players;
            self.played.help.insert(Help::Level);
        }
        cx.note(news);
        self.moved_on(cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        if !self.played.redo() {
            return cx.note("There is no move to redo.");
        }
        cx.note("Move made again.");
        self.moved_on(cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        match self.played.mover() {
            None => cx.note("The game is over, so there is no move to advise."),
            Some(Player::Computer(_)) => cx.note("It is the computer's turn."),
            Some(Player::Human) if !self.is_persons_turn() => cx.note("Wait for the coach."),
            Some(Player::Human) if self.is_finding_hint || self.hints.give(cx) => {}
            Some(Player::Human) => {
                self.is_finding_hint = true;
                self.note_help(Help::Hint);
                cx.search(Search::Clues(self.played.state().clone()));
            }
        }
    }

    fn resign(&mut self, cx: &mut Context) {
        match self.played.status() {
            Status::Turn(side) if self.has_person() => {
                self.forfeit(self.played.person().unwrap_or(side), Manner::Resignation, cx);
            }
            Status::Turn(_) => cx.note("Only a person can resign."),
            _ => cx.note("The game is over already."),
        }
    }

    fn act(&mut self, verb: Verb, text: &str, cx: &mut Context) {
        match verb {
            HINT => self.hint(cx),
            // The coach has taken the move back already, or is about to.
            UNDO if !matches!(self.check, Check::None) => {
                cx.note("Move taken back.");
                self.begin_turn(cx);
            }
            UNDO => self.undo(cx),
            COACH => self.toggle_coach(cx),
            KEEP if let Some(mv) = self.held() => self.offer(mv, cx),
            REDO => self.redo(cx),
            VALUES => {
                self.values.toggle();
                cx.note(format!("Values are {}.", if self.values.is_on() { "on" } else { "off" }));
                self.show_values(cx);
            }
            EXPORT => cx.open(Export::new(&self.dated(cx), self.played.state())),
            GLOSSARY => glossary::look_up(self.played.kind(), text, cx),
            LEVEL => match text.parse() {
                Ok(level) => self.set_level(level, cx),
                Err(error) => cx.note(format!("{error}.")),
            },
            HARDER => self.step_level(1, cx),
            EASIER => self.step_level(-1, cx),
            SWAP => self.swap(cx),
            PAUSE if !self.has_person() && !self.played.is_over() => {
                self.is_paused = !self.is_paused;
                self.begin_turn(cx);
            }
            RESIGN => self.resign(cx),
            REVIEW if self.played.length() > 0 => {
                self.note_help(Help::Review);
                cx.go(Link::to_review(self.dated(cx)));
            }
            REVIEW => cx.note("There is no move to review yet."),
            NEW => self.start_again(self.line_up(), cx),
            NEXT => self.meet_next_level(cx),
            _ => {}
        }
    }

    /// Takes the game over from any other window, and from where that has left it.
    fn enter(&mut self, cx: &mut Context) {
        match cx.store.take_up(&mut self.slot, self.played.kind()) {
            Ok(newer) => {
                if let Some(game) = newer {
                    (self.played, self.next_players) = (game, None);
                }
                // A file that is already there is left as it is until its game goes on.
                self.is_unsaved = self.slot.name().is_none();
                if self.is_coached && self.is_unsaved {
                    cx.note(coaching::IS_ON);
                }
                self.begin_turn(cx);
            }
            Err(error) => {
                cx.problem(error);
                cx.push(Effect::Close);
            }
        }
    }

    pub(crate) fn save(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_unsaved) {
            let saved = cx.store.save(&self.played, &mut self.slot);
            self.strength = saved.as_ref().ok().and_then(|()| self.rate(cx));
            tell_of_failure(saved, cx);
        }
        let is_on_clock = self.played.control.is_some() && self.is_persons_turn();
        if let Some(running) = self.running.clone().filter(|_| is_on_clock) {
            cx.store.run_clock(&self.played, &self.slot, running);
        }
    }

    fn hear(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Moved(choice, spent) => {
                self.make(&choice.mv, spent, cx);
                if let Some(remark) = choice.remark {
                    cx.note(remark);
                }
            }
            Answer::Verdict(verdict) => self.checked(verdict, cx),
            Answer::Hurried => self.note_help(Help::Level),
            Answer::Clues(clues) => {
                (self.hints, self.is_finding_hint) = (Hints::new(clues), false);
                self.hints.give(cx);
            }
            Answer::Values(ranking, is_last) => self.values.hear(ranking, is_last),
            _ => {}
        }
    }
}

/// Of a run of failures to save, only the first is told.
fn tell_of_failure(saved: anyhow::Result<()>, cx: &mut Context) {
    if let Err(error) = saved
        && cx.store.is_first_failure()
    {
        cx.problem(error.context("the game can't be saved, but play goes on"));
    }
}

impl Activity for Play {
    fn view(&self) -> View {
        let mut view = view::view(self);
        self.glance.show(&self.played, &mut view);
        view
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        self.glance.follow(&command, &self.played);
        match command {
            Command::Enter => self.enter(cx),
            Command::Leave => {
                self.stop_clock();
                return tell_of_failure(cx.store.put_down(&self.played, &mut self.slot), cx);
            }
            Command::Tick => self.forfeit(self.played.state().to_move(), Manner::Time, cx),
            Command::Checkpoint if self.running.is_some() => {
                self.stop_clock();
                (self.running, self.is_unsaved) = (Some(Stopwatch::start(&cx.store.clock)), true);
            }
            Command::Answer(answer) => self.hear(answer, cx),
            Command::Move(mv) if self.is_persons_turn() => self.offer(mv, cx),
            Command::Do(verb, text) => self.act(verb, &text, cx),
            _ => {}
        }
        self.save(cx);
    }

    fn link(&self) -> Option<Link> {
        // Until a move is made there is no file, and a new game of the usual kind is as good.
        let is_usual = *self.played.setup() == Setup::new(self.played.kind());
        let anew = || is_usual.then(|| Link::to(["play", self.played.kind().id]));
        self.slot.name().map(|name| Link::to(["game", name])).or_else(anew)
    }

    /// When a person's flag falls. The computer's is judged by the time that its search took.
    fn time_to_deadline(&self) -> Option<Duration> {
        let left = self.played.clocks()?.left(self.played.state().to_move());
        (self.running.is_some() && self.is_persons_turn()).then(|| left.saturating_sub(self.used()))
    }
}
