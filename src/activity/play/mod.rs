//! Playing a game.

pub mod friend;
mod players;
mod verbs;
mod view;

use std::time::Duration;

use parlour_games::{Game, Help, Manner, Move, Outcome, Player, Side, Status};

pub use self::verbs::NEW;
use self::verbs::*;
use super::export::{EXPORT, Export};
use super::glossary::{self, GLOSSARY};
use super::hints::{HINT, Hints};
use super::review::Review;
use super::values::{VALUES, Values};
use super::{Activity, Answer, Command, Effect, Effects, Message, Place, Search, Verb, View};
use crate::host::{Shelf, Slot};

pub struct Play {
    played: Game,
    slot: Slot,
    is_unsaved: bool,
    /// Who is to play next, if that was changed after the end. The result stays with those who
    /// earned it.
    next_players: Option<[Player; 2]>,
    /// When the clock of the side to move was started, while it runs.
    since: Option<Duration>,
    /// Whether a game between two computers is held still.
    is_paused: bool,
    is_finding_hint: bool,
    hints: Hints,
    values: Values,
}

impl Play {
    /// A game that has no file yet.
    pub fn new(played: Game) -> Self {
        let slot = Slot::new(Shelf::Games, played.kind());
        Self::resume(played, slot)
    }

    pub fn resume(played: Game, slot: Slot) -> Self {
        Self {
            played,
            slot,
            is_unsaved: false,
            next_players: None,
            since: None,
            is_paused: false,
            is_finding_hint: false,
            hints: Hints::default(),
            values: Values::default(),
        }
    }

    fn mover(&self) -> Option<Player> {
        self.played.mover()
    }

    /// The game as it stands, without the moves that were taken back.
    fn dated(&self) -> Game {
        let mut game = self.played.clone();
        game.tags.date = Some(self.slot.date());
        game.cut();
        game
    }

    fn is_persons_turn(&self) -> bool {
        self.mover() == Some(Player::Human)
    }

    fn has_person(&self) -> bool {
        self.played.players.contains(&Player::Human)
    }

    /// The time that this turn has taken so far.
    fn used(&self, now: Duration) -> Duration {
        self.played.used + self.since.map_or(Duration::ZERO, |since| now - since)
    }

    fn stop_clock(&mut self, now: Duration) {
        (self.played.used, self.since) = (self.used(now), None);
    }

    fn note_help(&mut self, help: Help) {
        self.is_unsaved |= !self.played.is_over() && self.played.help.insert(help);
    }

    /// Starts the clock and the searches of the side to move, and ends all others.
    fn begin_turn(&mut self, now: Duration, out: &mut Effects) {
        out.push(Effect::Cancel);
        self.stop_clock(now);
        (self.hints, self.is_finding_hint) = (Hints::default(), false);
        let mover = self.mover().filter(|_| !self.is_paused);
        self.since = mover.map(|_| now);
        if let Some(Player::Computer(level)) = mover {
            let (state, seed) = (self.played.state().clone(), self.played.seed());
            let time = self.played.clocks().map(|clocks| clocks.allowance(&state));
            // It begins its thinking afresh, and is charged for that alone.
            self.played.used = Duration::ZERO;
            out.search(Search::Move { state, level, seed, time });
        }
        self.show_values(out);
    }

    fn show_values(&mut self, out: &mut Effects) {
        let is_shown = self.is_persons_turn() || self.is_paused;
        self.values.follow(is_shown.then(|| self.played.state()), out);
        if is_shown && self.values.is_on() {
            self.note_help(Help::Values);
        }
    }

    /// The board is another, so its turn begins afresh.
    fn moved_on(&mut self, now: Duration, out: &mut Effects) {
        (self.played.used, self.since) = (Duration::ZERO, None);
        self.begin_turn(now, out);
        self.is_unsaved = true;
    }

    fn make(&mut self, mv: &Move, spent: Duration, now: Duration, out: &mut Effects) {
        let (made, side) = (self.played.steps().len(), self.played.state().to_move());
        if self.played.clocks().is_some_and(|mut clocks| !clocks.charge(side, spent)) {
            return self.forfeit(side, Manner::Time, now, out);
        }
        if let Err(error) = self.played.make(mv, spent) {
            return out.problem(error);
        }
        self.moved_on(now, out);
        let voices = self.played.voices();
        let steps = self.played.steps()[made..].iter();
        steps.for_each(|step| out.tell(Message::Moved(step.clone(), voices)));
    }

    fn forfeit(&mut self, loser: Side, ending: Manner, now: Duration, out: &mut Effects) {
        self.stop_clock(now);
        self.played.cut();
        self.played.declare(Some(Outcome::lost_by(loser, ending)));
        self.is_unsaved = true;
        self.begin_turn(now, out);
    }

    fn undo(&mut self, now: Duration, out: &mut Effects) {
        let news = match self.played.forfeit() {
            Some((_, Manner::Resignation)) => "Resignation taken back.",
            // The flag fell before the move, so it is that turn which is had again.
            Some(_) => "The time of that turn is given back.",
            None if self.played.undo() => "Move taken back.",
            None => return out.note("There is no move to undo."),
        };
        self.played.declare(None);
        self.played.help.insert(Help::Undo);
        if let Some(players) = self.next_players.take() {
            self.played.players = players;
            self.played.help.insert(Help::Level);
        }
        out.note(news);
        self.moved_on(now, out);
    }

    fn redo(&mut self, now: Duration, out: &mut Effects) {
        if !self.played.redo() {
            return out.note("There is no move to redo.");
        }
        out.note("Move made again.");
        self.moved_on(now, out);
    }

    fn hint(&mut self, out: &mut Effects) {
        match self.mover() {
            None => out.note("The game is over, so there is no move to advise."),
            Some(Player::Computer(_)) => out.note("It is the computer's turn."),
            Some(Player::Human) if self.is_finding_hint || self.hints.give(out) => {}
            Some(Player::Human) => {
                self.is_finding_hint = true;
                self.note_help(Help::Hint);
                out.search(Search::Clues(self.played.state().clone()));
            }
        }
    }

    fn resign(&mut self, now: Duration, out: &mut Effects) {
        match self.played.status() {
            Status::Turn(side) if self.has_person() => {
                self.forfeit(self.played.person().unwrap_or(side), Manner::Resignation, now, out);
            }
            Status::Turn(_) => out.note("Only a person can resign."),
            _ => out.note("The game is over already."),
        }
    }

    fn act(&mut self, verb: Verb, text: &str, now: Duration, out: &mut Effects) {
        match verb {
            HINT => self.hint(out),
            UNDO => self.undo(now, out),
            REDO => self.redo(now, out),
            VALUES => {
                self.values.toggle();
                out.note(format!("Values are {}.", if self.values.is_on() { "on" } else { "off" }));
                self.show_values(out);
            }
            EXPORT => out.open(Export::new(&self.dated(), self.played.state())),
            GLOSSARY => glossary::look_up(self.played.kind(), text, out),
            LEVEL => match text.parse() {
                Ok(level) => self.set_level(level, now, out),
                Err(error) => out.note(format!("{error}.")),
            },
            HARDER => self.step_level(1, now, out),
            EASIER => self.step_level(-1, now, out),
            SWAP => self.swap(now, out),
            PAUSE if !self.has_person() && !self.played.is_over() => {
                self.is_paused = !self.is_paused;
                self.begin_turn(now, out);
            }
            RESIGN => self.resign(now, out),
            REVIEW if self.played.length() > 0 => {
                self.note_help(Help::Review);
                out.open(Review::new(self.dated()));
            }
            REVIEW => out.note("There is no move to review yet."),
            NEW => self.start_again(out),
            _ => {}
        }
    }

    /// Takes the game over from any other window, and from where that has left it.
    fn enter(&mut self, now: Duration, out: &mut Effects) {
        match out.store.take_up(&mut self.slot) {
            Ok(newer) => {
                if let Some(game) = newer {
                    (self.played, self.next_players) = (game, None);
                }
                // A file that is already there is left as it is until its game goes on.
                self.is_unsaved = self.slot.name().is_none();
                self.begin_turn(now, out);
            }
            Err(error) => {
                out.problem(error);
                out.push(Effect::Close);
            }
        }
    }

    fn save(&mut self, out: &mut Effects) {
        if std::mem::take(&mut self.is_unsaved) {
            tell_of_failure(out.store.save(&self.played, &mut self.slot), out);
        }
        let is_on_clock = self.played.control.is_some() && self.is_persons_turn();
        if let Some(since) = self.since.filter(|_| is_on_clock) {
            out.store.run_clock(&self.played, &self.slot, since);
        }
    }

    fn hear(&mut self, answer: Answer, now: Duration, out: &mut Effects) {
        match answer {
            Answer::Moved(choice, spent) => {
                self.make(&choice.mv, spent, now, out);
                if let Some(remark) = choice.remark {
                    out.note(remark);
                }
            }
            Answer::Hurried => self.note_help(Help::Level),
            Answer::Clues(clues) => {
                (self.hints, self.is_finding_hint) = (Hints::new(clues), false);
                self.hints.give(out);
            }
            Answer::Values(ranking, is_last) => self.values.hear(ranking, is_last),

            _ => {}
        }
    }
}

/// Of a run of failures to save, only the first is told.
fn tell_of_failure(saved: anyhow::Result<()>, out: &mut Effects) {
    if let Err(error) = saved
        && out.store.is_first_failure()
    {
        out.problem(error.context("the game can't be saved, but play goes on"));
    }
}

impl Activity for Play {
    fn view(&self, now: Duration) -> View {
        view::view(self, now)
    }

    fn obey(&mut self, command: Command, now: Duration, out: &mut Effects) {
        match command {
            Command::Enter => self.enter(now, out),
            Command::Leave => {
                self.stop_clock(now);
                return tell_of_failure(out.store.put_down(&self.played, &mut self.slot), out);
            }
            Command::Tick => self.forfeit(self.played.state().to_move(), Manner::Time, now, out),
            Command::Answer(answer) => self.hear(answer, now, out),
            Command::Move(mv) if self.is_persons_turn() => self.make(&mv, self.used(now), now, out),
            Command::Do(verb, text) => self.act(verb, &text, now, out),
            _ => {}
        }
        self.save(out);
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Saved { name: self.slot.name()?.into(), wants_review: false })
    }

    /// When a person's flag falls. The computer's is judged by the time that its search took.
    fn deadline(&self) -> Option<Duration> {
        let left = self.played.clocks()?.left(self.played.state().to_move());
        Some(self.since.filter(|_| self.is_persons_turn())? + left.saturating_sub(self.played.used))
    }
}
