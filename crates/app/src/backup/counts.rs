//! How much a backup holds, or how much of it was new.

use std::fmt;

use anyhow::Result;
use itertools::Itertools;
use parlour_games::plural;
use rusqlite::Connection;

use crate::store::{Disk, Shelf};

/// The tables that a person would ask after, and what each row is.
const TABLES: [(&str, &str); 5] = [
    ("lessons", "finished lesson"),
    ("answers", "puzzle answer"),
    ("cards", "practice card"),
    ("reviews", "review"),
    ("library_games", "library game"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub(super) games: usize,
    pub(super) studies: usize,
    /// How many of those were restored beside another version.
    pub(super) copies: usize,
    pub(super) rows: [u32; TABLES.len()],
}

impl Counts {
    pub(super) fn of_tables(db: &Connection) -> Result<Self> {
        let mut counts = Self::default();
        for (count, (table, _)) in counts.rows.iter_mut().zip(TABLES) {
            *count =
                db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))?;
        }
        Ok(counts)
    }

    pub(super) fn with_files(self, disk: &dyn Disk) -> Result<Self> {
        let count = |shelf: Shelf| disk.list(shelf.folder()).map(|names| names.len());
        Ok(Self { games: count(Shelf::Games)?, studies: count(Shelf::Studies)?, ..self })
    }

    pub(super) fn since(self, before: Self) -> Self {
        let rows = std::array::from_fn(|at| self.rows[at].saturating_sub(before.rows[at]));
        Self { rows, ..self }
    }

    /// What is said once so much has been restored.
    pub fn restored(self) -> String {
        let twice = match self.copies {
            _ if self == Self::default() => return "The backup had nothing new to add.".into(),
            0 => return format!("Restored {self}."),
            1 => "One game or study".into(),
            copies => format!("{copies} games or studies"),
        };
        format!(
            "Restored {self}. {twice} had gone on differently here, so both versions are kept, and \
             you can delete either."
        )
    }
}

/// Such as `3 games, 1 study and 12 puzzle answers`.
impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let studies =
            format!("{} {}", self.studies, if self.studies == 1 { "study" } else { "studies" });
        let rows = self.rows.iter().zip(TABLES).map(|(&count, (_, noun))| plural(count, noun));
        let all = [plural(self.games, "game"), studies].into_iter().chain(rows);
        match &all.filter(|it| !it.starts_with("0 ")).collect_vec()[..] {
            [] => f.write_str("no games or progress"),
            [only] => f.write_str(only),
            [others @ .., last] => write!(f, "{} and {last}", others.join(", ")),
        }
    }
}
