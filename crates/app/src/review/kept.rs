//! What the reviews of a person's own games found, and the names that they play under.

use anyhow::{Result, ensure};
use itertools::Itertools;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use parlour_games::coach::{Review, Theme};
use parlour_games::{Game, Kind, Side, quote};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::cards::{Card, schedule};
use crate::store::{Saved, Store};

/// A review's `key` tells its game from every other, and `name` is NULL unless it came from a
/// file. `opening`, `midgame` and `endgame` are losses, in a game that has such phases.
pub const TABLES: &str = "
    CREATE TABLE reviews (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        name TEXT,
        time INTEGER NOT NULL,
        accuracy REAL,
        opening REAL,
        midgame REAL,
        endgame REAL
    ) STRICT;
    CREATE INDEX reviews_by_time ON reviews (game, time);
    CREATE TABLE costs (
        review INTEGER NOT NULL,
        theme TEXT NOT NULL,
        mistakes INTEGER NOT NULL,
        loss REAL NOT NULL,
        PRIMARY KEY (review, theme)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE names (name TEXT PRIMARY KEY) STRICT;
";

/// Whether a theme is the one that its review ended in. For older reviews, the costliest stands in.
pub const NAMED_THEMES: &str = "
    ALTER TABLE costs ADD COLUMN is_named INTEGER NOT NULL DEFAULT 0;
    UPDATE costs SET is_named = 1 WHERE theme =
        (SELECT theme FROM costs AS own WHERE review = costs.review ORDER BY loss DESC, theme);
";

pub const DEPTHS: &str = "ALTER TABLE reviews ADD COLUMN is_deep INTEGER NOT NULL DEFAULT 0;";

/// How many of the latest saves are read, so that a long history slows nothing.
const SAVES: usize = 1000;
/// How many of a game's latest results, or games still to be graded, are looked at.
const RECENT: usize = 30;
const LONGEST_NAME: usize = 200;
/// A game that was given up or lost on time in fewer moves says too little to count in the figures.
const SHORTEST_FORFEIT: usize = 10;
/// The ids of a game's latest reviews that count.
const LATEST: &str = "SELECT id FROM reviews WHERE game = ?1 AND accuracy IS NOT NULL
                      AND (name IS NULL OR name IN (SELECT name FROM names))
                      ORDER BY time DESC, id DESC LIMIT ?2";

/// How well one game was played.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub accuracy: f32,
    /// The disks lost in the opening, the midgame and the endgame, in a game that counts them.
    pub losses: Option<[f32; 3]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub theme: Theme,
    /// How many reviews ended in it.
    pub reviews: u32,
    pub mistakes: u32,
    /// In disks, in a game that counts them.
    pub loss: f32,
}

impl Store {
    /// Keeps the person's mistakes as cards, and a finished game's figures, in place of those of any
    /// earlier review of it that was no deeper. Nothing is kept of other people's games.
    pub fn keep_review(&self, played: &Game, review: &Review) -> Result<()> {
        let Some(side) = self.own_side(played)? else { return Ok(()) };
        let mistakes = review.to_retry(side);
        if mistakes.is_empty() && !played.is_over() {
            return Ok(());
        }
        self.write(|db| {
            let is_deep = "SELECT 1 FROM reviews WHERE key = ? AND is_deep";
            if !review.is_deep && db.prepare(is_deep)?.exists([key(played)])? {
                return Ok(());
            }
            for mistake in mistakes {
                schedule::add(db, &Card::mistake(played, mistake), self.second())?;
            }
            if played.is_over() {
                let time = time(played, &self.clock.zone()).unwrap_or(self.second());
                add(db, played, review, side, time)?;
            }
            Ok(())
        })
    }

    /// The side that played against the computer or a friend, or under one of the person's names.
    pub fn own_side(&self, played: &Game) -> Result<Option<Side>> {
        let is_named = played.tags.names.iter().any(Option::is_some);
        let names = if is_named { self.names()? } else { Vec::new() };
        let is_own = |&side: &Side| name(played, side).is_some_and(|name| names.contains(&name));
        Ok(played.own_side().or(Side::BOTH.into_iter().find(is_own)))
    }

    /// The person's latest finished games of these kinds that were never reviewed.
    pub fn to_grade(&self, games: &[&'static Kind], most: usize) -> Result<Vec<Game>> {
        let saves = self.finished_games()?;
        let mut waiting = self.ungraded(saves.iter().filter(|it| games.contains(&it.game)))?;
        waiting.truncate(most);
        Ok(waiting)
    }

    /// The latest finished games against the computer. It is the history that names damaged files.
    pub fn finished_games(&self) -> Result<Vec<Saved>> {
        let saves = self.games()?.take(SAVES).flatten();
        Ok(saves.filter(|it| it.outcome.is_some() && it.against().is_some()).collect())
    }

    /// Those of the latest of these that have not been reviewed.
    pub fn ungraded<'a>(&self, saves: impl Iterator<Item = &'a Saved>) -> Result<Vec<Game>> {
        let games = saves.take(RECENT).filter_map(|it| it.replay().ok());
        let games: Vec<_> = games.filter(Game::has_begun).collect();
        let kept: Vec<_> = self.read(|db| games.iter().map(|it| is_kept(db, it)).collect())?;
        let mut kept = kept.into_iter();
        Ok(games.into_iter().filter(|_| kept.next() != Some(true)).collect())
    }

    /// The figures of the latest games, the oldest first.
    pub fn figures(&self, game: &Kind, games: u32) -> Result<Vec<Figures>> {
        let figures = |row: &Row| {
            let losses: [Option<f32>; 3] = [row.get(1)?, row.get(2)?, row.get(3)?];
            let losses = losses[0].map(|_| losses.map(Option::unwrap_or_default));
            Ok(Figures { accuracy: row.get(0)?, losses })
        };
        self.read(|db| {
            let mut query = db.prepare(&format!(
                "SELECT accuracy, opening, midgame, endgame FROM reviews
                 WHERE id IN ({LATEST}) ORDER BY time, id"
            ))?;
            Ok(query.query_map(params![game.id, games], figures)?.collect::<Result<_, _>>()?)
        })
    }

    /// What each theme cost in the latest games. Those that most reviews ended in come first.
    pub fn costs(&self, game: &Kind, games: u32) -> Result<Vec<Cost>> {
        let cost = |row: &Row| {
            let (reviews, mistakes, loss) = (row.get(1)?, row.get(2)?, row.get(3)?);
            let theme = Theme::named(game, &row.get::<_, String>(0)?);
            Ok(theme.map(|theme| Cost { theme, reviews, mistakes, loss }))
        };
        self.read(|db| {
            let mut query = db.prepare(&format!(
                "SELECT theme, sum(is_named), sum(mistakes), sum(loss) FROM costs
                 WHERE review IN ({LATEST}) GROUP BY theme ORDER BY 2 DESC, 4 DESC, 3 DESC, 1"
            ))?;
            let rows = query.query_map(params![game.id, games], cost)?;
            Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
        })
    }

    /// The person's names in files, in lower case.
    pub fn names(&self) -> Result<Vec<String>> {
        self.read(|db| {
            let mut query = db.prepare("SELECT name FROM names ORDER BY name")?;
            Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// Says that a name is the person's own, or that it no longer is.
    pub fn set_name(&self, name: &str, is_own: bool) -> Result<()> {
        let plain = plain(name);
        ensure!(!plain.is_empty(), "a name can't be empty");
        let is_short = plain.chars().count() <= LONGEST_NAME;
        ensure!(is_short, "{} is too long: the limit is {LONGEST_NAME} characters", quote(name));
        ensure!(is_own || self.names()?.contains(&plain), "{} is not a name of yours", quote(name));
        let change = match is_own {
            true => "INSERT OR IGNORE INTO names VALUES (?)",
            false => "DELETE FROM names WHERE name = ?",
        };
        self.write(|db| Ok(db.execute(change, [plain]).map(drop)?))
    }
}

pub fn merge(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(
        "DELETE FROM their_reviews WHERE key IN (SELECT key FROM reviews);
         INSERT INTO reviews
         SELECT NULL, key, game, name, time, accuracy, opening, midgame, endgame, is_deep
         FROM their_reviews ORDER BY id;
         INSERT INTO costs SELECT reviews.id, theme, mistakes, loss, is_named
         FROM their_costs JOIN their_reviews ON review = their_reviews.id JOIN reviews USING (key);
         INSERT OR IGNORE INTO names SELECT name FROM their_names",
    )?)
}

fn plain(name: &str) -> String {
    name.split_whitespace().join(" ").to_lowercase()
}

fn name(played: &Game, side: Side) -> Option<String> {
    played.tags.names[side.index()].as_deref().map(plain).filter(|_| played.own_side().is_none())
}

/// Two games may have the same moves. A saved game's seed tells them apart, or a file's names.
fn key(played: &Game) -> String {
    let moves = played.steps().iter().map(|step| &step.mv).join(",");
    let occasion = match played.own_side() {
        Some(side) => format!("{} {}", side.index(), played.seed()),
        None => Side::BOTH.map(|side| name(played, side).unwrap_or_default()).join(" v "),
    };
    format!("{} {moves} {occasion}", played.start().key())
}

fn is_kept(db: &Connection, played: &Game) -> Result<bool> {
    let mut query = db.prepare_cached("SELECT 1 FROM reviews WHERE key = ?")?;
    Ok(query.query_row([key(played)], |_| Ok(())).optional()?.is_some())
}

/// When a game was played, as nearly as its date tells, which may be only a year.
fn time(played: &Game, zone: &TimeZone) -> Option<i64> {
    let date = played.tags.date.as_ref()?.replace('.', "-");
    let date = date.parse::<DateTime>().or(format!("{}-01-01", date.get(..4)?).parse()).ok()?;
    Some(zone.to_timestamp(date).ok()?.as_second())
}

fn add(db: &Connection, played: &Game, review: &Review, side: Side, time: i64) -> Result<()> {
    let losses = review.losses_by_phase(side);
    let [opening, midgame, endgame] = [0, 1, 2].map(|phase| losses.map(|it| it[phase]));
    let game = played.kind().id;
    let is_telling = played.forfeit().is_none() || played.length() >= SHORTEST_FORFEIT;
    let (name, accuracy) = (name(played, side), review.accuracy(side).filter(|_| is_telling));
    let id: i64 = db.query_row(
        "INSERT INTO reviews VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT
         DO UPDATE SET (accuracy, opening, midgame, endgame, is_deep) = (?5, ?6, ?7, ?8, ?9)
         RETURNING id",
        params![key(played), game, name, time, accuracy, opening, midgame, endgame, review.is_deep],
        |row| row.get(0),
    )?;
    db.execute("DELETE FROM costs WHERE review = ?", [id])?;
    let (named, mistakes) =
        (review.lesson(side), review.with_turning_point(review.mistakes().collect()));
    for it in mistakes.into_iter().filter(|it| it.side() == side && !it.is_hard_to_see()) {
        let Some(theme) = it.theme() else { continue };
        // Where no margin is played for, every mistake costs the same: a result.
        let loss = if losses.is_some() { it.loss } else { 1.0 };
        db.execute(
            "INSERT INTO costs (review, theme, mistakes, loss, is_named) VALUES (?1, ?2, 1, ?3, ?4)
             ON CONFLICT DO UPDATE SET mistakes = mistakes + 1, loss = loss + ?3",
            params![id, theme.id(), loss, named == Some(theme)],
        )?;
    }
    Ok(())
}
