//! A game that was found in a file, and what a list says of it.

use anyhow::Result;
use parlour_app::screen::safe;
use parlour_games::reversi::{opening_of, state_of};
use parlour_games::{Game, Side};
use parlour_reversi::record::Record;
use serde_json::{Value, json};

use crate::output::padded;

/// How many moves stand for a game without names in a list.
const MOVES_LISTED: usize = 7;

pub struct Found {
    /// Its place in its file, from 1.
    pub number: usize,
    pub game: Kept,
}

/// A record is listed as it is, since replaying it would take ten times as long as reading it.
pub enum Kept {
    Record(Record),
    Played(Box<Game>),
}

impl Found {
    pub fn of(number: usize, played: Game) -> Self {
        Self { number, game: Kept::Played(Box::new(played)) }
    }

    pub fn played(&self) -> Result<Game> {
        let record = match &self.game {
            Kept::Played(played) => return Ok((**played).clone()),
            Kept::Record(record) => record,
        };
        Ok(Game::from_record(record))
    }

    /// The same as the summary, for JSON.
    pub fn facts(&self) -> Value {
        let is_finished = match &self.game {
            Kept::Record(record) => record.position().is_over(),
            Kept::Played(played) => played.state().is_over(),
        };
        json!({
            "game": self.number,
            "players": self.names(),
            "opening": self.opening(),
            "finished": is_finished,
        })
    }

    /// The game in one line of a list.
    pub fn summary(&self) -> String {
        let who = match self.names() {
            [None, None] => self.first_moves().join(", "),
            names => names.map(|name| name.unwrap_or("?".into())).join(" v "),
        };
        let opening = self.opening().map(|name| format!("; {name}")).unwrap_or_default();
        safe(&format!("{:>4}  {}  {}{opening}", self.number, padded(&who, 36), self.result()))
    }

    fn names(&self) -> [Option<String>; 2] {
        match &self.game {
            Kept::Record(record) => [record.tags.black.clone(), record.tags.white.clone()],
            Kept::Played(played) => Side::BOTH.map(|side| played.name(side)),
        }
    }

    fn opening(&self) -> Option<&'static str> {
        match &self.game {
            Kept::Record(record) => opening_of(record),
            Kept::Played(played) => played.opening(),
        }
    }

    fn first_moves(&self) -> Vec<String> {
        match &self.game {
            Kept::Record(it) => {
                it.moves().iter().take(MOVES_LISTED).map(|mv| mv.to_string()).collect()
            }
            Kept::Played(it) => {
                it.steps().iter().take(MOVES_LISTED).map(|step| step.mv.to_string()).collect()
            }
        }
    }

    fn result(&self) -> String {
        match &self.game {
            Kept::Played(played) => played.result(),
            Kept::Record(record) => {
                let (game, end) = (Game::from_record(record), state_of(record.position()));
                game.result_of(game.declared(), end.status(), end.tally())
            }
        }
    }
}
