//! The library's tables.
//!
//! A row for every position would be 60 times the rows and the work. So the [index entries](index)
//! of a block of games are kept side by side, in one row for each number of disks, and a look-up
//! reads 8 bytes a game.

mod search;
#[cfg(test)]
mod tests;
mod twins;

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use parlour_games::reversi::opening_of;
use parlour_reversi::record::{Record, Score};
use parlour_reversi::{Move, Position, Square};
use rusqlite::{Connection, OptionalExtension, Row, params};

use self::twins::Twins;
use super::Store;
use crate::library::index::{self, Entry};
use crate::library::{fold, year_of};

pub const TABLES: &str = "
CREATE TABLE library_names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
CREATE TABLE library_games (
    id INTEGER PRIMARY KEY,
    year INTEGER NOT NULL,          -- 0 if it isn't known
    fingerprint INTEGER NOT NULL,
    black INTEGER, white INTEGER, event INTEGER, opening INTEGER,   -- in library_names
    date TEXT,
    black_score INTEGER, white_score INTEGER,
    imposed INTEGER NOT NULL,
    start TEXT,                     -- only if it is not the usual one
    moves BLOB NOT NULL,            -- a byte a move: a1 is 0, b1 is 1, and a pass is 64
    UNIQUE (year, fingerprint)
) STRICT;
CREATE INDEX library_black ON library_games (black);
CREATE INDEX library_white ON library_games (white);
CREATE TABLE library_positions (
    id INTEGER PRIMARY KEY,         -- the number of disks << 32 | the block
    entries BLOB NOT NULL           -- 8 bytes for each game of the block, lowest first
) STRICT;";

/// How many games' entries share a row.
const BLOCK: i64 = 1024;
const PASS: u8 = 64;

const SELECT_GAMES: &str = "
SELECT id, start, moves, black_score, white_score, imposed, date,
    (SELECT name FROM library_names WHERE id = black),
    (SELECT name FROM library_names WHERE id = white),
    (SELECT name FROM library_names WHERE id = event)
FROM library_games WHERE id BETWEEN ?1 AND ?2";

impl Store {
    /// Adds those of the games that aren't there yet, all or none, and says how many they were.
    /// The others may fill in what the library's copies lack.
    pub fn add_games(&self, records: &[Record]) -> Result<usize> {
        self.write(|db| {
            let (mut names, mut twins, mut added) = (HashMap::new(), Twins::default(), Vec::new());
            let mut outdated = BTreeSet::new();
            for record in records {
                match insert(db, record, &mut names, &mut twins)? {
                    Place::New(id) => added.push((id, record)),
                    Place::Known(id) if fill_in(db, id, record)? => _ = outdated.insert(id / BLOCK),
                    Place::Known(_) => {}
                }
            }
            for games in added.chunk_by(|one, next| one.0 / BLOCK == next.0 / BLOCK) {
                write_entries(db, games[0].0 / BLOCK, games)?;
            }
            outdated.into_iter().try_for_each(|block| index_again(db, block))?;
            Ok(added.len())
        })
    }

    /// Removes games, and says how many were there.
    pub fn remove_games(&self, ids: &[i64]) -> Result<usize> {
        self.write(|db| {
            let mut delete = db.prepare("DELETE FROM library_games WHERE id = ?1")?;
            let removed = ids.iter().map(|id| delete.execute([id])).sum::<Result<_, _>>()?;
            for block in ids.iter().map(|id| id / BLOCK).collect::<BTreeSet<_>>() {
                index_again(db, block)?;
            }
            db.execute_batch(
                "DELETE FROM library_names WHERE id NOT IN (SELECT id FROM (
                    SELECT black AS id FROM library_games UNION SELECT white FROM library_games
                    UNION SELECT event FROM library_games UNION SELECT opening FROM library_games
                ) WHERE id IS NOT NULL)",
            )?;
            Ok(removed)
        })
    }

    /// The games with these numbers, less any that are gone.
    pub fn library_games(&self, ids: &[i64]) -> Result<Vec<(i64, Record)>> {
        self.read(|db| {
            let games = ids.iter().map(|&id| games_between(db, id, id));
            Ok(games.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
        })
    }
}

fn row_id(disks: usize, block: i64) -> i64 {
    (disks as i64) << 32 | block
}

/// A game's number, and whether it was there already.
enum Place {
    New(i64),
    Known(i64),
}

fn insert<'a>(
    db: &Connection,
    record: &'a Record,
    names: &mut HashMap<&'a str, i64>,
    twins: &mut Twins,
) -> Result<Place> {
    let tags = &record.tags;
    let byte = |mv: &Move| match mv {
        Move::Place(square) => square.bit().trailing_zeros() as u8,
        Move::Pass => PASS,
    };
    let moves: Vec<_> = record.moves().iter().map(byte).collect();
    let start = (record.start() != Position::START).then(|| record.start().to_string());
    let year = tags.date.as_deref().and_then(year_of).unwrap_or(0);
    let [black, white, event, date] =
        [&tags.black, &tags.white, &tags.event, &tags.date].map(|it| letters(it.as_deref()));
    let fingerprint =
        |black, white, event| fingerprint([black, white, event, &date], start.as_deref(), &moves);
    // Some collections put the year after the name of each event.
    let respelt =
        event.strip_suffix(&year.to_string()).map_or(format!("{event}{year}"), String::from);
    let known = "SELECT id FROM library_games WHERE year = ?1 AND fingerprint IN (?2, ?3)";
    let (own, other) = (fingerprint(&black, &white, &event), fingerprint(&black, &white, &respelt));
    let known = db.prepare_cached(known)?.query_row([year.into(), own, other], |row| row.get(0));
    if let Some(id) = known.optional()? {
        return Ok(Place::Known(id));
    }
    let mut id_of = |name: Option<&'a str>| -> Result<Option<i64>> {
        let Some(name) = name else { return Ok(None) };
        if !names.contains_key(name) {
            db.prepare_cached("INSERT OR IGNORE INTO library_names (name) VALUES (?1)")?
                .execute([name])?;
            let mut find = db.prepare_cached("SELECT id FROM library_names WHERE name = ?1")?;
            names.insert(name, find.query_row([name], |row| row.get(0))?);
        }
        Ok(names.get(name).copied())
    };
    let [black, white, event] = [&tags.black, &tags.white, &tags.event].map(Option::as_deref);
    let named = [id_of(black)?, id_of(white)?, id_of(event)?];
    let is_like_wthor = tags.date == Some(year.to_string()) && start.is_none();
    if is_like_wthor && let Some(id) = twins.merge(db, year, &moves, named, own)? {
        return Ok(Place::Known(id));
    }
    let add = "INSERT INTO library_games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    Ok(Place::New(db.prepare_cached(add)?.insert(params![
        year,
        own,
        named[0],
        named[1],
        named[2],
        id_of(opening_of(record))?,
        tags.date,
        tags.result.map(|score| score.black),
        tags.result.map(|score| score.white),
        record.imposed() as i64,
        start,
        moves,
    ])?))
}

/// Gives a game the imposed moves and the result of another copy, if it has none, and says whether
/// it got a result.
fn fill_in(db: &Connection, id: i64, copy: &Record) -> Result<bool> {
    if copy.imposed() > 0 {
        db.prepare_cached("UPDATE library_games SET imposed = ? WHERE id = ? AND imposed = 0")?
            .execute([copy.imposed() as i64, id])?;
    }
    let Some(Score { black, white }) = copy.tags.result else { return Ok(false) };
    let update = "UPDATE library_games SET black_score = ?, white_score = ?
                  WHERE id = ? AND black_score IS NULL";
    Ok(db.prepare_cached(update)?.execute(params![black, white, id])? > 0)
}

/// What two copies of a game share, whichever formats they came through: the moves without
/// passes, and the letters and digits of the names and the date.
fn fingerprint(texts: [&str; 4], start: Option<&str>, moves: &[u8]) -> i64 {
    let mut bytes: Vec<_> = moves.iter().copied().filter(|&byte| byte != PASS).collect();
    for text in texts {
        bytes.push(u8::MAX);
        bytes.extend(text.as_bytes());
    }
    bytes.extend(start.unwrap_or_default().as_bytes());
    bytes.extend([u8::MAX; 7]);
    let words = bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    words.fold(0, index::mix).cast_signed()
}

fn letters(text: Option<&str>) -> String {
    let mut text = fold(text.unwrap_or_default());
    text.retain(char::is_alphanumeric);
    text
}

fn index_again(db: &Connection, block: i64) -> Result<()> {
    let mut delete = db.prepare_cached("DELETE FROM library_positions WHERE id = ?1")?;
    (0..=64).try_for_each(|disks| delete.execute([row_id(disks, block)]).map(drop))?;
    let games = games_between(db, block * BLOCK, block * BLOCK + (BLOCK - 1))?;
    write_entries(db, block, &games.iter().map(|it| (it.0, &it.1)).collect::<Vec<_>>())
}

/// Adds the entries of games of one block, which come after any that it has.
fn write_entries(db: &Connection, block: i64, games: &[(i64, &Record)]) -> Result<()> {
    let mut rows: Vec<Option<Vec<u8>>> = vec![None; 65];
    let mut read = db.prepare_cached("SELECT entries FROM library_positions WHERE id = ?1")?;
    for &(id, record) in games {
        for (disks, entry) in index::entries(record) {
            let row = match &mut rows[disks] {
                Some(row) => row,
                unread => {
                    let row = read.query_row([row_id(disks, block)], |row| row.get(0));
                    unread.insert(row.optional()?.unwrap_or_default())
                }
            };
            row.resize(size_of::<Entry>() * (id % BLOCK) as usize, 0);
            row.extend_from_slice(&entry.to_le_bytes());
        }
    }
    let mut write =
        db.prepare_cached("INSERT OR REPLACE INTO library_positions VALUES (?1, ?2)")?;
    for (disks, row) in rows.iter().enumerate().filter(|it| it.1.is_some()) {
        write.execute(params![row_id(disks, block), row])?;
    }
    Ok(())
}

fn games_between(db: &Connection, first: i64, last: i64) -> Result<Vec<(i64, Record)>> {
    let game = |row: &Row| {
        let id = row.get(0)?;
        let damaged = || format!("game {id} is damaged (games library remove {id} removes it)");
        Ok((id, record(row).with_context(damaged)?))
    };
    db.prepare_cached(SELECT_GAMES)?.query_and_then([first, last], game)?.collect()
}

fn record(row: &Row) -> Result<Record> {
    let start = row.get::<_, Option<String>>(1)?.map(|text| text.parse()).transpose()?;
    let mut record = Record::new(start.unwrap_or(Position::START));
    for byte in row.get::<_, Vec<u8>>(2)?.into_iter().map(usize::from) {
        record.play(Square::new(byte / 8, byte % 8).map_or(Move::Pass, Move::Place))?;
    }
    let scores: (Option<u8>, Option<u8>) = (row.get(3)?, row.get(4)?);
    record.set_imposed(row.get::<_, u8>(5)?.into());
    let tags = &mut record.tags;
    tags.result = scores.0.zip(scores.1).map(|(black, white)| Score { black, white });
    [tags.date, tags.black, tags.white, tags.event] =
        [row.get(6)?, row.get(7)?, row.get(8)?, row.get(9)?];
    Ok(record)
}
