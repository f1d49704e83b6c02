//! A saved game's file, and what it says.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use parlour_formats::own::{Save, Winner};
use parlour_games::{Game, Help, Kind, Level, Manner, Player, Side};

use super::slot::local_date;
use super::{Shelf, Slot, left_alone};

/// A saved game, read but not yet replayed.
#[derive(Clone, Debug)]
pub struct Saved {
    pub path: String,
    /// What tells it from every other game of the store.
    pub name: String,
    /// When it started, in local time.
    pub date: String,
    pub game: &'static Kind,
    pub players: [Player; 2],
    pub started: Timestamp,
    /// How it ended, if it has.
    pub outcome: Option<Winner>,
    pub ending: Option<Manner>,
    /// What keeps its result from counting as earned.
    pub help: BTreeSet<Help>,
    /// Each side's points, in a game that counts them.
    pub score: Option<[u32; 2]>,
    contents: Save,
    zone: TimeZone,
    bytes: Arc<[u8]>,
}

impl Saved {
    /// Reads a saved game from anywhere. `path` is what messages call it.
    pub fn decode(bytes: &[u8], path: String, zone: &TimeZone) -> Result<Self> {
        let read = || -> Result<_> {
            let contents = Save::decode(bytes)?;
            let (game, started) = (contents.kind()?, contents.started()?);
            Ok(Self {
                name: String::new(),
                date: local_date(started, zone),
                path: path.clone(),
                game,
                ending: contents.ending(),
                help: contents.help(game),
                players: contents.players,
                started,
                outcome: contents.result,
                score: contents.score,
                contents,
                zone: zone.clone(),
                bytes: bytes.into(),
            })
        };
        read().with_context(|| left_alone(&path))
    }

    pub fn replay(&self) -> Result<Game> {
        self.contents.replay(&self.zone).with_context(|| left_alone(&self.path))
    }

    /// Where the game goes on being saved.
    pub fn slot(&self) -> Slot {
        let seen = Some(Arc::clone(&self.bytes));
        Slot { started: self.started, seen, ..Slot::named(Shelf::Games, self.name.clone()) }
    }

    pub(super) fn is_first_format(&self) -> bool {
        self.contents.is_first_version()
    }

    /// Its time control, as `--clock` takes it.
    pub fn clock(&self) -> Option<&str> {
        self.contents.clock.as_deref()
    }

    /// The names that two friends played under.
    pub fn names(&self) -> &[Option<String>; 2] {
        &self.contents.names
    }

    /// The person's own side, in a game against the computer or a friend.
    pub fn own_side(&self) -> Option<Side> {
        self.against().map(|it| it.0).or(self.contents.owner())
    }

    /// Such as `you v level 3`, or `Ann (you) v Ben`.
    pub fn who(&self) -> String {
        let who = |side: Side| {
            let is_own = self.own_side().map(|own| own == side);
            match (self.players[side.index()], &self.names()[side.index()], is_own) {
                (Player::Computer(level), ..) => format!("level {level}"),
                (_, Some(name), Some(true)) => format!("{name} (you)"),
                (_, Some(name), _) => name.clone(),
                (_, None, Some(true)) => "you".into(),
                (_, None, Some(false)) => "your friend".into(),
                (_, None, None) => "person".into(),
            }
        };
        Side::BOTH.map(who).join(" v ")
    }

    /// The moves as text, passes included.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.contents.moves.split(',').map(str::trim).filter(|mv| !mv.is_empty())
    }

    /// The person's side and the computer's level, if it is a game between the two.
    pub fn against(&self) -> Option<(Side, Level)> {
        match self.players {
            [Player::Human, Player::Computer(level)] => Some((Side::First, level)),
            [Player::Computer(level), Player::Human] => Some((Side::Second, level)),
            _ => None,
        }
    }

    /// How it stands, in a few words: `Black won, 40 - 24`.
    pub fn result(&self) -> String {
        let result = match self.outcome.map(Winner::winner) {
            None => "unfinished".into(),
            Some(None) => "drawn".into(),
            Some(Some(side)) => format!("{} won", self.game.side(side).name),
        };
        let detail = match (self.ending, self.score) {
            (None | Some(Manner::Board), Some([first, second])) => format!(", {first} - {second}"),
            (ending, _) => ending.map_or("", Manner::phrase).into(),
        };
        let is_assisted =
            self.outcome.is_some() && self.against().is_some() && !self.help.is_empty();
        format!("{result}{detail}{}", if is_assisted { ", assisted" } else { "" })
    }
}
