//! Some games to list and to count: those of the library, of the open files, or the person's own.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use parlour_formats::Entry;
use parlour_games::{Game, reversi};
use parlour_reversi::Position;

use crate::library::index::{Probe, Tally};
use crate::library::{Filter, own_games};
use crate::screen::clip;
use crate::store::Store;

/// A game of a file, or why it can't be read.
pub type Row = Result<Entry, String>;

#[derive(Clone, Default)]
pub struct Collection {
    pub source: Source,
    pub filter: Filter,
}

#[derive(Clone, Default)]
pub enum Source {
    #[default]
    Library,
    /// With the name of the files.
    Files(String, Arc<[Row]>),
    /// The last played first. They have no names to filter by.
    Own(Arc<[Row]>),
}

pub fn of_reversi(row: &Row) -> Option<&Game> {
    row.as_ref().ok().map(|it| &it.game).filter(|game| game.kind() == reversi::kind())
}

impl Source {
    pub fn own(store: &Store) -> Result<Self> {
        Ok(Self::Own(own_games(store)?.into_iter().rev().map(|it| Ok(Entry::of(it))).collect()))
    }

    pub fn title(&self) -> String {
        match self {
            Self::Library => "Library".into(),
            Self::Files(name, _) => clip(name, 40),
            Self::Own(_) => "Your games".into(),
        }
    }

    /// Its games, unless the store has them.
    pub fn held(&self) -> Option<&[Row]> {
        match self {
            Self::Library => None,
            Self::Files(_, rows) | Self::Own(rows) => Some(rows),
        }
    }
}

impl Collection {
    /// The numbers or the places of the games that are wanted, and that reached any `position`.
    pub fn find(&self, position: Option<Position>, store: &Store) -> Result<Vec<i64>> {
        let Some(rows) = self.source.held() else {
            // A folder of years is added in order, so this puts the newest first.
            return Ok(store.find_games(&self.filter, position)?.into_iter().rev().collect());
        };
        let reaches = |row: &Row| match position.map(Probe::of) {
            Some(probe) => of_reversi(row).is_some_and(|game| probe.find_in(game).is_some()),
            None => true,
        };
        Ok(rows
            .iter()
            .positions(|row| reaches(row) && self.allows(row))
            .map(|at| at as i64)
            .collect())
    }

    /// Some of those that were [found](Self::find).
    pub fn rows(&self, found: &[i64], store: &Store) -> Result<Vec<Row>> {
        Ok(match self.source.held() {
            Some(rows) => found.iter().map(|&at| rows[at as usize].clone()).collect(),
            None => {
                let entry = |(id, game)| Ok(Entry { number: id as usize, ..Entry::of(game) });
                store.library_games(found)?.into_iter().map(entry).collect()
            }
        })
    }

    pub fn tally(&self, position: Position, store: &Store) -> Result<Tally> {
        let Some(rows) = self.source.held() else { return store.tally(&self.filter, position) };
        Ok(Tally::of(rows.iter().filter(|row| self.allows(row)).filter_map(of_reversi), position))
    }

    pub fn is_filtered(&self) -> bool {
        !self.filter.is_empty() && !matches!(self.source, Source::Own(_))
    }

    fn allows(&self, row: &Row) -> bool {
        !self.is_filtered() || row.as_ref().is_ok_and(|it| self.filter.allows(&it.game))
    }
}
