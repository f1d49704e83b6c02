//! Cards, and when each is due. FSRS works that out.
//!
//! Times are seconds since 1970, so the time zone doesn't matter. A card that was last asked in
//! what is now the future is due, so that a clock which was once wrong can't hide it for years.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use parlour_games::{Kind, Setup};
use rs_fsrs::{FSRS, Rating, State};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Card, Recall};
use crate::store::{Store, Work};

/// `options` and `subject` are JSON. `stage` is FSRS's state, and `asked` is when it was last set.
pub const TABLES: &str = "
    CREATE TABLE cards (
        key TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        position TEXT NOT NULL,
        subject TEXT NOT NULL,
        stage INTEGER NOT NULL DEFAULT 0,
        stability REAL NOT NULL DEFAULT 0,
        difficulty REAL NOT NULL DEFAULT 0,
        times INTEGER NOT NULL DEFAULT 0,
        lapses INTEGER NOT NULL DEFAULT 0,
        asked INTEGER NOT NULL,
        due INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX cards_by_due ON cards (game, due, asked, stage);
";

pub const DAY: i64 = 24 * 60 * 60;
/// An answer that seems later than this is taken to have come on time.
const MOST_OVERDUE: i64 = 365 * DAY;
/// The time is `?2`. A clock that is set back by less than a day changes nothing.
const IS_DUE: &str = "(due <= ?2 OR stage = 0 OR asked > ?2 + 86400)";
/// When a card that has been put aside is due: in the year 9000.
const NEVER: i64 = 221_845_392_000;
const STAGES: [State; 4] = [State::New, State::Learning, State::Review, State::Relearning];

/// How many cards a game has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub all: usize,
    pub due: usize,
    /// The seconds until the next is due, of those that aren't.
    pub wait: Option<u64>,
    pub aside: usize,
}

/// How much a card needs asking, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Aside,
    /// The seconds by which it is past due, which are negative.
    Later(i64),
    New,
    /// The seconds by which it is past due.
    Due(i64),
}

impl Store {
    /// The time now, as the tables hold it.
    pub fn second(&self) -> i64 {
        self.clock.now().as_second()
    }

    pub fn card_counts(&self, game: &Kind) -> Result<Counts> {
        let counts = |row: &Row| {
            let (all, due): (u32, u32) = (row.get(0)?, row.get(1)?);
            let wait = row.get::<_, Option<i64>>(2)?.map(i64::unsigned_abs);
            Ok(Counts {
                all: all as usize,
                due: due as usize,
                wait,
                aside: row.get::<_, u32>(3)? as usize,
            })
        };
        let query = format!(
            "SELECT count(*), count(*) FILTER (WHERE {IS_DUE}), min(due - ?2) FILTER (WHERE due > ?2 AND due < {NEVER}),
             count(*) FILTER (WHERE due >= {NEVER})
             FROM cards WHERE game = ?1"
        );
        self.read(|db| Ok(db.query_row(&query, params![game.id, self.second()], counts)?))
    }

    /// How many of a game's cards are due, and haven't been asked in the last few hours.
    pub fn cards_waiting(&self, game: &Kind) -> Result<usize> {
        let query = format!(
            "SELECT count(*) FROM cards
             WHERE game = ?1 AND {IS_DUE} AND (times = 0 OR abs(asked - ?2) > {DAY} / 4)"
        );
        let count = |row: &Row| row.get::<_, u32>(0);
        Ok(self.read(|db| Ok(db.query_row(&query, params![game.id, self.second()], count)?))?
            as usize)
    }

    /// The need of the card with each of these keys, whether or not there is one yet.
    pub fn needs(&self, keys: &[String]) -> Result<Vec<Need>> {
        let need = |due: Option<i64>| match due.map(|it| (it, self.second() - it)) {
            None => Need::New,
            Some((NEVER.., _)) => Need::Aside,
            Some((_, late @ 0..)) => Need::Due(late),
            Some((_, late)) => Need::Later(late),
        };
        let mut dues: Vec<Option<i64>> = self.read(|db| {
            let mut query = db.prepare("SELECT due FROM cards WHERE key = ?")?;
            keys.iter()
                .map(|key| Ok(query.query_row([key], |row| row.get(0)).optional()?))
                .collect()
        })?;
        dues.resize(keys.len(), None);
        Ok(dues.into_iter().map(need).collect())
    }

    /// Keeps a card from being asked, until it is brought back or missed again.
    pub fn put_aside(&self, card: &Card) -> Result<()> {
        let change = "UPDATE cards SET due = ?, asked = ?, stage = max(stage, 1) WHERE key = ?";
        self.write(|db| {
            add(db, card, self.second())?;
            Ok(db.execute(change, params![NEVER, self.second(), card.key]).map(drop)?)
        })
    }

    /// Makes all that were put aside due, in one game or in every one, and counts them.
    pub fn bring_back_cards(&self, game: Option<&Kind>) -> Result<usize> {
        let change = "UPDATE cards SET due = ?1, stage = iif(times = 0, 0, stage) WHERE due >= ?2 AND game = coalesce(?3, game)";
        self.write(
            |db| Ok(db.execute(change, params![self.second(), NEVER, game.map(|it| it.id)])?),
        )
    }

    /// Records how a card went, and sets when it is due again. A new card is added.
    pub fn rehearse(&self, card: &Card, recall: Recall) -> Result<()> {
        let (card, now) = (card.clone(), self.second());
        self.record_answer((card.kind(), Work::Card), move |db| rehearse(db, &card, recall, now))
    }

    /// A game's cards that are due, the longest due first, and how often each has been asked.
    pub fn due_cards(&self, game: &'static Kind, most: u32) -> Result<Vec<(Card, u32)>> {
        self.read(|db| due(db, game, most, self.second()))
    }
}

/// Adds a card that is due at once, unless it is there already.
pub fn add(db: &Connection, card: &Card, now: i64) -> Result<()> {
    let options = serde_json::to_string(&card.setup.options().collect::<BTreeMap<_, _>>())?;
    let subject = serde_json::to_string(&card.subject)?;
    db.prepare_cached(
        "INSERT OR IGNORE INTO cards (key, game, options, position, subject, asked, due)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6)",
    )?
    .execute(params![card.key, card.kind().id, options, card.position, subject, now])?;
    Ok(())
}

/// Of a card that both have, the one that was answered last stands.
pub fn merge(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(
        "INSERT OR REPLACE INTO cards SELECT * FROM their_cards AS theirs WHERE NOT EXISTS (
             SELECT 1 FROM cards WHERE key = theirs.key
             AND (times > 0, asked, times) >= (theirs.times > 0, theirs.asked, theirs.times))",
    )?)
}

/// Whether a card was asked within the last day.
pub fn is_fresh(db: &Connection, card: &Card, now: i64) -> Result<bool> {
    let query = "SELECT count(*) FROM cards WHERE key = ?1 AND abs(asked - ?2) < ?3";
    Ok(db.query_row(query, params![card.key, now, DAY], |row| row.get(0))?)
}

/// What FSRS knows of a card.
fn memory(row: &Row, now: i64) -> rusqlite::Result<rs_fsrs::Card> {
    let (asked, due): (i64, i64) = (row.get("asked")?, row.get("due")?);
    let (gap, passed) = (due.saturating_sub(asked).max(0), now.saturating_sub(asked).max(0));
    // A clock that jumped must not pass for a feat of memory.
    let elapsed = if passed.saturating_sub(gap) > MOST_OVERDUE { gap } else { passed };
    let state = match STAGES.get(usize::from(row.get::<_, u8>("stage")?)) {
        // In these states the library takes every answer to come on the day of the one before.
        Some(State::Learning | State::Relearning) if elapsed >= DAY => State::Review,
        state => state.copied().unwrap_or_default(),
    };
    Ok(rs_fsrs::Card {
        state,
        stability: row.get("stability")?,
        difficulty: row.get("difficulty")?,
        reps: row.get("times")?,
        lapses: row.get("lapses")?,
        last_review: time(now - elapsed).into(),
        ..rs_fsrs::Card::default()
    })
}

fn time(seconds: i64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(seconds.max(0).unsigned_abs())
}

pub fn rehearse(db: &Connection, card: &Card, recall: Recall, now: i64) -> Result<()> {
    add(db, card, now)?;
    // One that was put aside before it was ever asked has no memory to go on from.
    db.execute("UPDATE cards SET stage = 0 WHERE key = ? AND times = 0", [&card.key])?;
    let query = format!("SELECT *, {IS_DUE} AS is_due FROM cards WHERE key = ?1");
    let read = |row: &Row| Ok((memory(row, now)?, row.get("is_due")?));
    let (old, is_due) = db.query_row(&query, params![card.key, now], read)?;
    let rating = match recall {
        Recall::Forgot | Recall::Helped => Rating::Again,
        Recall::Drilled if old.state == State::New => Rating::Again,
        Recall::Knew if is_due => Rating::Good,
        // A card that is asked though it isn't due has just been seen in another window.
        Recall::Drilled | Recall::Knew => return Ok(()),
    };
    let mut new = FSRS::default().next(old.clone(), time(now).into(), rating).card;
    if rating == Rating::Again && old.state != State::New {
        // FSRS has this bound, and the library lacks it.
        new.stability = new.stability.min(old.stability);
    }
    let (stage, due) = (new.state as u8, new.due.timestamp());
    db.execute(
        "UPDATE cards SET stage = ?, stability = ?, difficulty = ?, times = ?, lapses = ?,
         asked = ?, due = ? WHERE key = ?",
        params![stage, new.stability, new.difficulty, new.reps, new.lapses, now, due, card.key],
    )?;
    Ok(())
}

pub fn due(db: &Connection, game: &'static Kind, most: u32, now: i64) -> Result<Vec<(Card, u32)>> {
    let mut query = db.prepare(&format!(
        "SELECT * FROM cards WHERE game = ?1 AND {IS_DUE} ORDER BY due LIMIT ?3"
    ))?;
    let rows = query.query_map(params![game.id, now, most], |row| {
        let options: BTreeMap<String, String> = from_json(row, "options")?;
        let mut options = options.iter();
        let setup =
            options.try_fold(Setup::new(game), |it, (name, value)| it.with_option(name, value));
        let card = Card {
            setup: setup.map_err(unreadable)?,
            position: row.get("position")?,
            key: row.get("key")?,
            subject: from_json(row, "subject")?,
        };
        Ok((card, row.get("times")?))
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

fn from_json<T: serde::de::DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(unreadable)
}

fn unreadable(cause: impl std::error::Error + Send + Sync + 'static) -> rusqlite::Error {
    rusqlite::types::FromSqlError::Other(Box::new(cause)).into()
}

pub fn remove(db: &Connection, key: &str) -> Result<()> {
    Ok(db.execute("DELETE FROM cards WHERE key = ?", [key]).map(drop)?)
}
