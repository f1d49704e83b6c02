//! A game between two people, each with a session of their own.
//!
//! They share a [`Table`], on which an ordinary [`Play`] is run by a [`Referee`] in a third
//! session that nobody sees. So the clocks run and the game is saved whatever the two are looking
//! at, and a guest's session needs no store. Each person's activity is a [`Friend`].

mod lobby;
mod onlooker;
mod seat;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use parlour_games::{Game, Manner, Move, Side, Status};

use self::lobby::Terms;
pub use self::seat::Friend;
use crate::activity::{Activity, Command, Context, Effect, Message};
use crate::play::Play;
use crate::screen::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Owner,
    Guest,
}

/// What the two share. Its three sessions must take turns, so that no move is shown unsaved.
#[derive(Clone)]
pub struct Table(Arc<Mutex<Shared>>);

/// All the tables of one host.
#[derive(Clone, Default)]
pub struct Tables(Arc<Mutex<Vec<Weak<Mutex<Shared>>>>>);

/// Whether a person can see their seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// Their page has just gone, and may only be reloading.
    Leaving,
    #[default]
    Away,
}

struct Shared {
    terms: Terms,
    /// The owner, and then the guest.
    people: [Person; 2],
    /// The game and the owner's side in it, once the guest has joined.
    game: Option<(Play, Side)>,
    /// How many games have begun.
    round: usize,
    /// What the referee has yet to act on.
    requests: Vec<(Who, Request)>,
}

#[derive(Default)]
struct Person {
    name: String,
    presence: Presence,
    wants_rematch: bool,
}

enum Request {
    Join,
    Move(Move),
    Resign,
    Rematch,
}

pub struct Referee(pub Table);

impl Who {
    fn other(self) -> Self {
        if self == Self::Owner { Self::Guest } else { Self::Owner }
    }
}

impl Tables {
    pub fn add(&self, seed: u64) -> Table {
        let (people, game, round, requests) = Default::default();
        let table =
            Arc::new(Mutex::new(Shared { terms: Terms::new(seed), people, game, round, requests }));
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|it| it.strong_count() > 0);
        all.push(Arc::downgrade(&table));
        Table(table)
    }

    /// Whether the owner has left a friend at any of them.
    pub fn has_friend_waiting(&self) -> bool {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let mut tables = all.iter().filter_map(Weak::upgrade).map(Table);
        tables.any(|it| it.awaits_owner() && (it.has_begun() || it.is_here(Who::Guest)))
    }
}

impl Person {
    fn is_here(&self) -> bool {
        self.presence != Presence::Away
    }
}

impl Table {
    pub fn set_presence(&self, who: Who, presence: Presence) {
        self.lock().people[who as usize].presence = presence;
    }

    pub fn is_here(&self, who: Who) -> bool {
        self.lock().person(who).is_here()
    }

    /// Whether its owner has left it, with a game to be played or a friend still there.
    pub fn awaits_owner(&self) -> bool {
        let has_left = self.lock().person(Who::Owner).presence != Presence::Here;
        has_left && (!self.is_over() || self.is_here(Who::Guest))
    }

    /// How many games have begun, and who of the two has asked for another.
    pub fn rounds(&self) -> (usize, [bool; 2]) {
        let shared = self.lock();
        (shared.round, shared.people.each_ref().map(|it| it.wants_rematch))
    }

    pub fn has_begun(&self) -> bool {
        self.lock().game.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.lock().game.as_ref().is_some_and(|(play, _)| play.played.is_over())
    }

    /// The name that the game is saved under, while it goes on.
    pub fn unfinished_save(&self) -> Option<String> {
        let shared = self.lock();
        let (play, _) = shared.game.as_ref().filter(|(play, _)| !play.played.is_over())?;
        play.slot.name().map(String::from)
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shared {
    fn person(&self, who: Who) -> &Person {
        &self.people[who as usize]
    }

    /// The game, and this person's side in it.
    fn seat(&self, who: Who) -> Option<(&Play, Side)> {
        let (play, owners) = self.game.as_ref()?;
        Some((play, if who == Who::Owner { *owners } else { !*owners }))
    }

    fn begin(&mut self, mut played: Game, owners: Side, cx: &mut Context) {
        for (person, side) in self.people.iter_mut().zip([owners, !owners]) {
            let name = person.name.trim();
            played.tags.names[side.index()] = (!name.is_empty()).then(|| name.into());
            person.wants_rematch = false;
        }
        (played.owner, self.round) = (Some(owners), self.round + 1);
        self.game.insert((Play::new(played), owners)).0.obey(Command::Enter, cx);
    }

    /// A rematch waits for both, so that nobody's clock runs while they are away.
    fn rematch(&self) -> Option<(Game, Side)> {
        let is_agreed = self.people.iter().all(|it| it.wants_rematch && it.is_here());
        let (play, owners) = self.game.as_ref().filter(|_| is_agreed)?;
        Some((play.played.rematch().ok()?, !*owners))
    }

    fn grant(&mut self, who: Who, request: Request, cx: &mut Context) {
        let Some((play, owners)) = &mut self.game else {
            if let (Request::Join, Ok((played, owners))) = (request, self.terms.game()) {
                self.begin(played, owners, cx);
            }
            return;
        };
        let side = if who == Who::Owner { *owners } else { !*owners };
        match (request, play.played.status()) {
            (Request::Move(mv), Status::Turn(mover)) if mover == side => {
                play.obey(Command::Move(mv), cx);
            }
            (Request::Resign, Status::Turn(_)) => {
                play.forfeit(side, Manner::Resignation, cx);
                play.save(cx);
            }
            (Request::Rematch, Status::Won(_) | Status::Drawn) => {
                self.people[who as usize].wants_rematch = true;
            }
            _ => {}
        }
    }
}

impl Activity for Referee {
    fn view(&self) -> View {
        View::default()
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        let mut shared = self.0.lock();
        if matches!(command, Command::Tick) && !shared.requests.is_empty() {
            let (who, request) = shared.requests.remove(0);
            shared.grant(who, request, cx);
        } else if let (Command::Tick, Some((game, owners))) = (&command, shared.rematch()) {
            shared.begin(game, owners, cx);
        } else if let Some((play, _)) = &mut shared.game {
            play.obey(command, cx);
        }
        // Each seat tells of the moves in its own voice.
        cx.effects.retain(|effect| {
            !matches!(effect, Effect::Tell(Message::Moved(..) | Message::Note(_)))
        });
    }

    fn time_to_deadline(&self) -> Option<Duration> {
        let shared = self.0.lock();
        if shared.requests.is_empty() && shared.rematch().is_none() {
            shared.game.as_ref()?.0.time_to_deadline()
        } else {
            Some(Duration::ZERO)
        }
    }
}
