//! A game that was found in a file, and what a list says of it.

use std::cmp::Ordering;

use anyhow::Result;
use parlour_games::reversi::opening_of;
use parlour_games::{Player, Playthrough, Side};
use parlour_reversi::Color;
use parlour_reversi::record::Record;
use serde_json::{Value, json};

use crate::activity::Played;
use crate::output::{padded, safe};
use crate::study::Tags;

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
    Played(Box<Played>),
}

impl Found {
    pub fn of(number: usize, played: Played) -> Self {
        Self { number, game: Kept::Played(Box::new(played)) }
    }

    pub fn played(&self) -> Result<Played> {
        let record = match &self.game {
            Kept::Played(played) => return Ok((**played).clone()),
            Kept::Record(record) => record,
        };
        let game = Playthrough::from_record(record, [Player::Human; 2], rand::random())?;
        Ok(self.tags().played(game))
    }

    pub fn tags(&self) -> Tags {
        match &self.game {
            Kept::Record(record) => Tags::of_record(record),
            Kept::Played(played) => Tags::of(played),
        }
    }

    /// The same as the summary, for JSON.
    pub fn facts(&self) -> Value {
        let is_finished = match &self.game {
            Kept::Record(record) => record.position().is_over(),
            Kept::Played(played) => played.is_over(),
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
            Kept::Played(played) => played.game.opening(),
        }
    }

    fn first_moves(&self) -> Vec<String> {
        match &self.game {
            Kept::Record(it) => {
                it.moves().iter().take(MOVES_LISTED).map(|mv| mv.to_string()).collect()
            }
            Kept::Played(it) => {
                it.game.steps().iter().take(MOVES_LISTED).map(|step| step.mv.to_string()).collect()
            }
        }
    }

    fn result(&self) -> String {
        let end = match &self.game {
            Kept::Played(played) => return played.result(),
            Kept::Record(record) if Tags::stated_by(record).is_some() => {
                return self.played().map(|it| it.result()).unwrap_or_default();
            }
            Kept::Record(record) => record.position(),
        };
        let [black, white] = [Color::Black, Color::White].map(|color| end.discs(color).len());
        let result = match black.cmp(&white) {
            _ if !end.is_over() => "Unfinished",
            Ordering::Greater => "Black won",
            Ordering::Less => "White won",
            Ordering::Equal => "Drawn",
        };
        format!("{result}, {black} - {white}")
    }
}
