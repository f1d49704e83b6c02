//! What a page sends, and the commands that it comes to.

use anyhow::{Context, Result};
use parlour_games::Spot;
use serde::Deserialize;

use crate::activity::Command;
use crate::screen::View;

/// Far more than any field takes.
const LONGEST_COMMAND: usize = 256 << 10;

/// A message from the page.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// The move at this row and column.
    Cell(usize, usize),
    /// A move as it was typed.
    Move(String),
    /// An offer by its id, and any text.
    Do(String, String),
    Point(usize),
    Pick(usize),
    Set(usize, String),
    Hurry,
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

impl Action {
    /// The command that it is in this view, if it is one.
    pub(super) fn command(self, view: &View) -> Result<Option<Command>> {
        let takes_touch = view.board.as_ref().is_some_and(|it| it.draft.is_some() || it.opens_line);
        Ok(Some(match (self, view.state_to_move_in()) {
            (Self::Cell(row, col), _) if takes_touch => Command::Touch(Spot { row, col }),
            (Self::Cell(row, col), Some(state)) => Command::Move(state.move_at(Spot { row, col })?),
            (Self::Move(text), Some(state)) => Command::Move(state.read_move(&text)?),
            (Self::Do(id, text), _) => {
                let offer = view.offers.iter().find(|offer| offer.verb.id == id);
                Command::Do(offer.context("that can't be done here")?.verb, text.trim().into())
            }
            (Self::Point(number), _) => Command::Point(number),
            (Self::Pick(number), _) => Command::Pick(number),
            (Self::Set(index, value), _) => Command::Set(index, value),
            (Self::Cell(..) | Self::Move(_) | Self::Hurry, _) => return Ok(None),
        }))
    }
}
