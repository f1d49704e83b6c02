//! Copies of a game that differ only in how many of its names they have.
//!
//! WTHOR keeps its names in two files of their own, so one year may be added with both, with one,
//! or with neither. Its games are told by their date, which is only a year.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;
use rusqlite::{Connection, params};

/// Black, White and the event, as their places in `library_names`.
type Names = [Option<i64>; 3];
/// The number and the names of each game, by its moves.
type Year = HashMap<Vec<u8>, Vec<(i64, Names)>>;

/// The games that the library had of each year, when that year first came up.
#[derive(Default)]
pub struct Twins(HashMap<u16, Year>);

impl Twins {
    /// The number of the library's copy of this game, if any. If that has fewer of its names, it
    /// gets these, and the `fingerprint` that goes with them.
    pub fn merge(
        &mut self,
        db: &Connection,
        year: u16,
        moves: &[u8],
        names: Names,
        fingerprint: i64,
    ) -> Result<Option<i64>> {
        let games = match self.0.entry(year) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(read_year(db, year)?),
        };
        let agree = |(one, other): (&Option<i64>, Option<i64>)| {
            one.zip(other).is_none_or(|it| it.0 == it.1)
        };
        let mut alike = games.get_mut(moves).into_iter().flatten();
        let Some((id, known)) = alike.find(|it| it.1.iter().zip(names).all(agree)) else {
            return Ok(None);
        };
        if known.iter().zip(names).all(|(known, name)| known.is_none() || name.is_some()) {
            let update = "UPDATE library_games SET fingerprint = ?, black = ?, white = ?, event = ?
                          WHERE id = ?";
            let [black, white, event] = names;
            db.prepare_cached(update)?.execute(params![fingerprint, black, white, event, *id])?;
            *known = names;
        }
        Ok(Some(*id))
    }
}

fn read_year(db: &Connection, year: u16) -> Result<Year> {
    let select = "SELECT moves, id, black, white, event FROM library_games
                  WHERE year = ?1 AND date = ?2 AND start IS NULL";
    let (mut select, mut games) = (db.prepare_cached(select)?, Year::new());
    let mut rows = select.query(params![year, year.to_string()])?;
    while let Some(row) = rows.next()? {
        let game = (row.get(1)?, [row.get(2)?, row.get(3)?, row.get(4)?]);
        games.entry(row.get(0)?).or_default().push(game);
    }
    Ok(games)
}
