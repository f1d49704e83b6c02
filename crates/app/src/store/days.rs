//! How much was learnt on each day.

use anyhow::Result;
use jiff::civil::Date;
use parlour_games::Kind;
use rusqlite::{Connection, OptionalExtension, params};

use super::{Store, Tables};

/// A `day` is a date where the person was, such as `2026-01-31`. `work` is a [`Work`].
pub const DAYS: Tables = Tables {
    steps: &[(
        4,
        "CREATE TABLE days (
            day TEXT NOT NULL,
            game TEXT NOT NULL,
            work TEXT NOT NULL,
            count INTEGER NOT NULL,
            PRIMARY KEY (day, game, work)
        ) STRICT, WITHOUT ROWID;",
    )],
    merge: |db| {
        Ok(db.execute_batch(
            "INSERT INTO days SELECT * FROM their_days WHERE true
             ON CONFLICT DO UPDATE SET count = max(count, excluded.count)",
        )?)
    },
};

#[derive(Clone, Copy)]
pub enum Work {
    Card,
    Puzzle,
    Lesson,
}

impl Work {
    /// It is stored, so no name may change.
    fn name(self) -> &'static str {
        ["card", "puzzle", "lesson"][self as usize]
    }

    pub(super) fn count(self, db: &Connection, day: Date, game: &Kind) -> Result<()> {
        let add =
            "INSERT INTO days VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1";
        Ok(db.execute(add, [&day.to_string(), game.id, self.name()]).map(drop)?)
    }
}

impl Store {
    pub fn today(&self) -> Date {
        self.clock.zone().to_datetime(self.clock.now()).date()
    }

    pub fn done_today(&self, game: &Kind, work: Work) -> Result<usize> {
        let query = "SELECT count FROM days WHERE day = ? AND game = ? AND work = ?";
        let key = params![self.today().to_string(), game.id, work.name()];
        let count =
            self.read(|db| Ok(db.query_row(query, key, |row| row.get::<_, u32>(0)).optional()?))?;
        Ok(count.unwrap_or(0) as usize)
    }

    /// The game that was worked at most, on the last day with any work.
    pub fn last_learnt(&self) -> Result<Option<&'static Kind>> {
        let query = "SELECT game FROM days GROUP BY day, game ORDER BY day DESC, sum(count) DESC";
        let game = self
            .read(|db| Ok(db.query_row(query, [], |row| row.get::<_, String>(0)).optional()?))?;
        Ok(game.and_then(|it| Kind::named(&it)))
    }

    /// The last day with any work.
    pub fn last_day(&self) -> Result<Option<Date>> {
        let day = self.read(|db| {
            Ok(db.query_row("SELECT max(day) FROM days", [], |row| {
                row.get::<_, Option<String>>(0)
            })?)
        })?;
        Ok(day.and_then(|it| it.parse().ok()))
    }

    /// How many days in a row have had some work, and whether today is one. Until today is over,
    /// it doesn't break the run.
    pub fn streak(&self) -> Result<(usize, bool)> {
        self.read(|db| {
            let mut query = db.prepare("SELECT 1 FROM days WHERE day = ?")?;
            let (today, mut days) = (self.today(), 0);
            let has_today = query.exists([today.to_string()])?;
            let mut day = today.yesterday()?;
            while query.exists([day.to_string()])? {
                (days, day) = (days + 1, day.yesterday()?);
            }
            Ok((days + usize::from(has_today), has_today))
        })
    }
}
