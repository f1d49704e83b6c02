//! Answers to puzzles, and the ratings that they led to.

use anyhow::Result;
use parlour_games::Kind;
use rusqlite::{Connection, OptionalExtension, Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::{Puzzle, Record, Tally};
use crate::cards::{Recall, schedule};
use crate::store::{Store, Work};

/// Answers are in the order of their ids, whatever the clock said. One that was rated has the
/// rating that it led to. `puzzles` sums them, so that nothing takes longer as they grow.
pub const TABLES: &str = "
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        puzzle TEXT NOT NULL,
        solved INTEGER NOT NULL,
        time INTEGER NOT NULL,
        rating REAL,
        deviation REAL,
        volatility REAL
    ) STRICT;
    CREATE INDEX rated_answers ON answers (game, id, rating) WHERE rating IS NOT NULL;
    CREATE TABLE puzzles (
        game TEXT NOT NULL,
        id TEXT NOT NULL,
        tried INTEGER NOT NULL,
        solved INTEGER NOT NULL,
        PRIMARY KEY (game, id)
    ) STRICT, WITHOUT ROWID;
";

impl Store {
    pub fn record(&self, game: &Kind) -> Result<Record> {
        self.read(|db| record(db, game))
    }

    /// The rating after each rated answer.
    pub fn ratings(&self, game: &Kind) -> Result<Vec<f32>> {
        self.read(|db| {
            let mut query = db.prepare(
                "SELECT rating FROM answers WHERE game = ? AND rating IS NOT NULL ORDER BY id",
            )?;
            Ok(query.query_map([game.id], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// How many different puzzles have been answered today, up to a hundred.
    pub fn puzzles_today(&self, game: &Kind) -> Result<usize> {
        let since = self.clock.zone().to_timestamp(self.today().into())?.as_second();
        let query =
            "SELECT count(DISTINCT puzzle) FROM (SELECT * FROM answers ORDER BY id DESC LIMIT 100)
                     WHERE game = ? AND time >= ?";
        let count = |row: &Row| row.get::<_, u32>(0);
        Ok(self.read(|db| Ok(db.query_row(query, params![game.id, since], count)?))? as usize)
    }

    /// Records an answer, and makes a card of a puzzle that wasn't solved. It returns the record
    /// with all that other running copies have added, and the rating's change, if it was rated.
    pub fn answer(&self, puzzle: &Puzzle, recall: Recall) -> Result<(Record, Option<i32>)> {
        let (game, is_solved, now) = (puzzle.game.id, recall == Recall::Knew, self.second());
        let puzzle = *puzzle;
        self.record_answer((puzzle.game, Work::Puzzle), move |db| {
            let mut record = record(db, puzzle.game)?;
            let card = puzzle.card();
            // Its answer may just have been seen, before a restart or in another window.
            if is_solved && schedule::is_fresh(db, &card, now)? {
                return Ok((record, None));
            }
            let before = record.points();
            let new = record.add(&puzzle, is_solved).then_some(record.rating);
            let (rating, deviation, volatility) =
                (new.map(|it| it.rating), new.map(|it| it.deviation), new.map(|it| it.volatility));
            db.execute(
                "INSERT INTO answers (game, puzzle, solved, time, rating, deviation, volatility)
                 VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![game, puzzle.id, is_solved, now, rating, deviation, volatility],
            )?;
            let Tally { tried, solved } = record.of(&puzzle);
            db.execute(
                "INSERT OR REPLACE INTO puzzles (game, id, tried, solved) VALUES (?, ?, ?, ?)",
                params![game, puzzle.id, tried, solved],
            )?;
            if !is_solved {
                schedule::rehearse(db, &card, recall, now)?;
            }
            let change = new.map(|_| record.points() - before);
            Ok((record, change))
        })
    }
}

fn record(db: &Connection, game: &Kind) -> Result<Record> {
    let rating = |row: &Row| {
        Ok(Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? })
    };
    let latest = "SELECT rating, deviation, volatility FROM answers
                  WHERE game = ? AND rating IS NOT NULL ORDER BY id DESC LIMIT 1";
    let rating = db.query_row(latest, [game.id], rating).optional()?;
    let tally = |row: &Row| Ok((row.get(0)?, Tally { tried: row.get(1)?, solved: row.get(2)? }));
    let mut query = db.prepare("SELECT id, tried, solved FROM puzzles WHERE game = ?")?;
    let puzzles = query.query_map([game.id], tally)?.collect::<Result<_, _>>()?;
    let mut query =
        db.prepare("SELECT solved FROM answers WHERE game = ? ORDER BY id DESC LIMIT ?")?;
    let recent = query.query_map(params![game.id, Record::RECENT], |row| row.get(0))?;
    let recent = recent.collect::<Result<_, _>>()?;
    Ok(Record { rating: rating.unwrap_or(Record::default().rating), puzzles, recent })
}
