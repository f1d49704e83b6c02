//! The library's tables.
//!
//! A row for every position would be 60 times the rows and the work. So the [index entries](index)
//! of a block of games are kept side by side, in one row for each number of disks, and a look-up
//! reads 8 bytes a game.

mod copies;
mod merging;
mod removal;
mod search;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use parlour_formats::disks_of;
use parlour_games::reversi::{Transcript, moves_of, opening_of, position_of};
use parlour_games::{Extra, Game, Manner, Outcome};
use parlour_reversi::{Move, Position, Square};
use rusqlite::{Connection, OptionalExtension, Row, params};

use self::copies::Keyed;
pub use self::merging::merge;
pub use self::removal::{Matches, Restored};
pub use self::search::Player;
pub use self::tables::{VERSION_1, VERSION_2};
use super::index::Entry;
use super::{index, year_of};
use crate::store::Store;

/// How many games' entries share a row.
const BLOCK: i64 = 1024;
const PASS: u8 = 64;
/// The bytes after that say how a game ended, and follow its moves. The last is for a record that
/// names only the winner. They are stored, so their order may not change.
const ENDINGS: [Manner; 5] =
    [Manner::Resignation, Manner::Time, Manner::Forfeit, Manner::Agreement, Manner::Record];

/// What [`read_game`] reads, from either table of games.
const GAME: &str = "id, start, moves, black_score, white_score, imposed, date,
    (SELECT name FROM library_names WHERE id = black),
    (SELECT name FROM library_names WHERE id = white),
    (SELECT name FROM library_names WHERE id = event), round";

impl Store {
    /// Adds those of the games that aren't there yet, all or none, and says how many they were.
    /// The others may fill in what the library's copies lack.
    pub fn add_games(&self, games: &[Game]) -> Result<usize> {
        // Games that come together and have different names are different games.
        self.write(|db| add(db, games, newest(db)?))
    }

    /// The games with these numbers, less any that are gone.
    pub fn library_games(&self, ids: &[i64]) -> Result<Vec<(i64, Game)>> {
        self.read(|db| {
            let games = ids.iter().map(|&id| games_between(db, id, id));
            Ok(games.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
        })
    }
}

fn newest(db: &Connection) -> Result<i64> {
    Ok(db.query_row("SELECT coalesce(max(id), 0) FROM library_games", [], |row| row.get(0))?)
}

/// Adds the games that the library [has no copy of](Writer::merge), and counts them.
fn add(db: &Connection, games: &[Game], last_twin: i64) -> Result<usize> {
    let (mut writer, mut added) = (Writer::new(db), Vec::new());
    for game in games {
        let keyed = Keyed::new(game);
        if !writer.merge(&keyed, last_twin)? {
            added.push((writer.write(None, &keyed)?, game));
        }
    }
    for games in added.chunk_by(|one, next| one.0 / BLOCK == next.0 / BLOCK) {
        write_entries(db, games[0].0 / BLOCK, games)?;
    }
    writer.finish().map(|()| added.len())
}

fn row_id(disks: usize, block: i64) -> i64 {
    (disks as i64) << 32 | block
}

/// Writes rows of `library_games`.
struct Writer<'a> {
    db: &'a Connection,
    /// The places in `library_names` that have been looked up.
    names: HashMap<String, i64>,
    /// The blocks that must be indexed again.
    outdated: BTreeSet<i64>,
}

impl<'a> Writer<'a> {
    fn new(db: &'a Connection) -> Self {
        Self { db, names: HashMap::new(), outdated: BTreeSet::new() }
    }

    /// Whether the library has a copy of a game, which then gets what it lacked. A twin counts
    /// only if its number is at most `last_twin`.
    fn merge(&mut self, keyed: &Keyed, last_twin: i64) -> Result<bool> {
        let game = keyed.game;
        let found = match copies::find(self.db, keyed)? {
            None => copies::find_twin(self.db, keyed, self.names_of(game)?, last_twin)?,
            found => found,
        };
        let Some((id, known)) = found else { return Ok(false) };
        let fuller = copies::filled_in(&known, game);
        // Earlier releases found no year in some dates.
        if fuller != known || keyed.year != 0 && !self.has_year(id)? {
            self.write(Some(id), &Keyed::new(&fuller))?;
        }
        self.outdated.extend((disks_of(&fuller) != disks_of(&known)).then_some(id / BLOCK));
        Ok(true)
    }

    fn has_year(&self, id: i64) -> Result<bool> {
        let mut select =
            self.db.prepare_cached("SELECT 1 FROM library_games WHERE id = ?1 AND year != 0")?;
        Ok(select.exists([id])?)
    }

    /// Writes a game under a number, or else under the next, and returns that.
    fn write(&mut self, id: Option<i64>, keyed: &Keyed) -> Result<i64> {
        let game = keyed.game;
        let [black, white, event] = self.names_of(game)?;
        let score = game.declared().and_then(|_| disks_of(game));
        let add = "INSERT OR REPLACE INTO library_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let opening = self.name(opening_of(game))?;
        Ok(self.db.prepare_cached(add)?.insert(params![
            id,
            keyed.year,
            keyed.fingerprints[0],
            black,
            white,
            event,
            opening,
            game.tags.date,
            score.map(|score| score[0]),
            score.map(|score| score[1]),
            game.imposed as i64,
            start(game),
            keyed.moves,
            round(game).map(|it| &it.value),
        ])?)
    }

    fn names_of(&mut self, game: &Game) -> Result<[Option<i64>; 3]> {
        let tags = &game.tags;
        let [black, white, event] =
            [&tags.names[0], &tags.names[1], &tags.event].map(Option::as_deref);
        Ok([self.name(black)?, self.name(white)?, self.name(event)?])
    }

    fn name(&mut self, name: Option<&str>) -> Result<Option<i64>> {
        let (Some(name), db) = (name, self.db) else { return Ok(None) };
        if !self.names.contains_key(name) {
            db.prepare_cached("INSERT OR IGNORE INTO library_names (name) VALUES (?1)")?
                .execute([name])?;
            let mut find = db.prepare_cached("SELECT id FROM library_names WHERE name = ?1")?;
            self.names.insert(name.into(), find.query_row([name], |row| row.get(0))?);
        }
        Ok(self.names.get(name).copied())
    }

    fn finish(self) -> Result<()> {
        self.outdated.into_iter().try_for_each(|block| index_again(self.db, block))
    }
}

fn year(game: &Game) -> u16 {
    year_of(game).unwrap_or(0)
}

/// Two people may play the same moves twice in a day.
fn round(game: &Game) -> Option<&Extra> {
    game.tags
        .extras
        .iter()
        .find(|it| it.name == "Round" && it.value.contains(char::is_alphanumeric))
}

fn start(game: &Game) -> Option<String> {
    position_of(game.start()).filter(|&it| it != Position::START).map(|it| it.to_string())
}

fn moves(game: &Game) -> Vec<u8> {
    let byte = |mv| match mv {
        Move::Place(square) => square.bit().trailing_zeros() as u8,
        Move::Pass => PASS,
    };
    let declared = game.declared().filter(|it| it.manner != Manner::Record || it.points.is_none());
    let ending = ENDINGS.iter().position(|&manner| declared.is_some_and(|it| it.manner == manner));
    moves_of(game).map(byte).chain(ending.map(|at| PASS + 1 + at as u8)).collect()
}

fn index_again(db: &Connection, block: i64) -> Result<()> {
    let mut delete = db.prepare_cached("DELETE FROM library_positions WHERE id = ?1")?;
    (0..=64).try_for_each(|disks| delete.execute([row_id(disks, block)]).map(drop))?;
    let games = games_between(db, block * BLOCK, block * BLOCK + (BLOCK - 1))?;
    write_entries(db, block, &games.iter().map(|it| (it.0, &it.1)).collect::<Vec<_>>())
}

/// Adds the entries of games of one block, which come after any that it has.
fn write_entries(db: &Connection, block: i64, games: &[(i64, &Game)]) -> Result<()> {
    let mut rows: Vec<Option<Vec<u8>>> = vec![None; 65];
    let mut read = db.prepare_cached("SELECT entries FROM library_positions WHERE id = ?1")?;
    for &(id, game) in games {
        for (disks, entry) in index::entries(game) {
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

fn games_between(db: &Connection, first: i64, last: i64) -> Result<Vec<(i64, Game)>> {
    let select = format!("SELECT {GAME} FROM library_games WHERE id BETWEEN ?1 AND ?2");
    db.prepare_cached(&select)?.query_and_then([first, last], numbered)?.collect()
}

fn numbered(row: &Row) -> Result<(i64, Game)> {
    let id = row.get(0)?;
    let damaged = || format!("game {id} is damaged (games library remove {id} removes it)");
    Ok((id, read_game(row).with_context(damaged)?))
}

fn read_game(row: &Row) -> Result<Game> {
    let start = row.get::<_, Option<String>>(1)?.map(|text| text.parse()).transpose()?;
    let (mut line, mut bytes) =
        (Transcript::new(start.unwrap_or(Position::START)), row.get::<_, Vec<u8>>(2)?);
    let ending =
        bytes.pop_if(|byte| *byte > PASS).map(|byte| ENDINGS.get(usize::from(byte - PASS - 1)));
    for byte in bytes.into_iter().map(usize::from) {
        line.play(Square::new(byte / 8, byte % 8).map_or(Move::Pass, Move::Place))?;
    }
    let mut game = line.to_game();
    game.imposed = usize::from(row.get::<_, u8>(5)?).min(line.moves().len());
    (game.tags.date, game.tags.names, game.tags.event) =
        (row.get(6)?, [row.get(7)?, row.get(8)?], row.get(9)?);
    let round = row.get::<_, Option<String>>(10)?;
    game.tags.extras.extend(round.map(|value| Extra { name: "Round".into(), value }));
    if let (Some(black), Some(white)) = (row.get(3)?, row.get(4)?) {
        let scored = Outcome::by_points([black, white]);
        game.declare(Some(
            match ending.map(|it| it.context("it ends in no known way")).transpose()? {
                // These scores only name the winner.
                Some(&manner) if matches!([black, white], [64, 0] | [0, 64] | [32, 32]) => {
                    Outcome { manner, points: None, ..scored }
                }
                manner => Outcome { manner: manner.map_or(Manner::Record, |it| *it), ..scored },
            },
        ));
    }
    Ok(game)
}
