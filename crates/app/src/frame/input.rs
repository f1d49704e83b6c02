//! What a page sends, and the commands that it comes to.

use anyhow::{Context, Result};
use parlour_games::{Id, Spot};
use serde::Deserialize;

use crate::activity::Command;
use crate::analysis::File;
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
    /// From the menu to this address.
    Go(String),
    #[serde(skip)]
    Files(Vec<File>),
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
    Jump(Id),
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

    /// The first line is a JSON list of each file's name and size, and their contents follow it. A
    /// name is never a path.
    pub fn files(bytes: &[u8]) -> Self {
        let read = || {
            let (head, mut rest) = bytes.split_at(bytes.iter().position(|&it| it == b'\n')? + 1);
            let files: Vec<(String, usize)> = serde_json::from_slice(head).ok()?;
            let file =
                |(name, size): (String, _)| Some(File::new(&name, rest.split_off(..size)?.into()));
            files.into_iter().map(file).collect::<Option<_>>()
        };
        let unreadable = || Self::Unreadable("the page sent files without their names".into());
        read().map_or_else(unreadable, Self::Files)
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
            (Self::Jump(id), _) => Command::Jump(id),
            (Self::Set(index, value), _) => Command::Set(index, value),
            (Self::Cell(..) | Self::Move(_) | Self::Hurry, _) => return Ok(None),
        }))
    }
}
