//! Finding the library's games by their names and years, and by the positions that they reached.

use std::collections::BTreeMap;

use anyhow::Result;
use parlour_games::Side;
use parlour_reversi::Position;
use rusqlite::Connection;

use super::{BLOCK, PASS, Store, row_id};
use crate::library::index::{Entry, Probe, Tally};
use crate::library::{Filter, Matcher, Name, fold};

/// A name, and the number of each of its games with the side that it had.
pub type Player = (String, Vec<(i64, Side)>);

impl Store {
    /// The numbers of the games that are wanted and reached any given position, in rising order.
    pub fn find_games(&self, filter: &Filter, position: Option<Position>) -> Result<Vec<i64>> {
        self.read(|db| match position {
            Some(it) => Ok(matching(db, filter, Probe::of(it))?.iter().map(|it| it.0).collect()),
            None => filtered(db, filter),
        })
    }

    /// The numbers of the games of each player whose name fits, with the side that they had. Names
    /// that differ only in capitals and accents are one player's. A whole name fits no longer one.
    pub fn players(&self, wanted: &Name) -> Result<Vec<Player>> {
        self.read(|db| {
            let mut names = db.prepare("SELECT id, name FROM library_names")?;
            let names = names.query_map([], |row| <(i64, String)>::try_from(row))?;
            let mut games = db.prepare(
                "SELECT id, black IS NOT ?1 FROM library_games WHERE black = ?1 OR white = ?1",
            )?;
            let mut players = BTreeMap::<String, (String, Vec<_>)>::new();
            for (id, name) in
                names.collect::<Result<Vec<_>, _>>()?.into_iter().filter(|it| wanted.is_in(&it.1))
            {
                let own = games.query_map([id], |row| {
                    Ok((row.get(0)?, Side::BOTH[usize::from(row.get::<_, bool>(1)?)]))
                })?;
                players
                    .entry(fold(&name))
                    .or_insert((name, Vec::new()))
                    .1
                    .extend(own.collect::<Result<Vec<_>, _>>()?);
            }
            let mut players: Vec<_> = players.into_values().filter(|it| !it.1.is_empty()).collect();
            if players.iter().any(|it| wanted.is_all_of(&it.0)) {
                players.retain(|it| wanted.is_all_of(&it.0));
            }
            players.sort_by_key(|it| std::cmp::Reverse(it.1.len()));
            Ok(players)
        })
    }

    /// What the games that are wanted did in a position.
    pub fn tally(&self, filter: &Filter, position: Position) -> Result<Tally> {
        let probe = Probe::of(position);
        self.read(|db| Ok(probe.tally(matching(db, filter, probe)?.into_iter().map(|it| it.1))))
    }
}

/// The number and the entry of each game that is wanted and reached a position.
fn matching(db: &Connection, filter: &Filter, probe: Probe) -> Result<Vec<(i64, Entry)>> {
    let select = "SELECT id, entries FROM library_positions WHERE id >= ?1 AND id < ?2 ORDER BY id";
    let (first, mut select) = (row_id(probe.disks, 0), db.prepare(select)?);
    let (mut rows, mut found) = (select.query([first, row_id(probe.disks + 1, 0)])?, Vec::new());
    while let Some(row) = rows.next()? {
        let (block, entries): (i64, Vec<u8>) = (row.get::<_, i64>(0)? - first, row.get(1)?);
        let entries = entries.as_chunks().0.iter().map(|&bytes| Entry::from_le_bytes(bytes));
        found.extend((block * BLOCK..).zip(entries).filter(|it| probe.matches(it.1)));
    }
    if !found.is_empty() {
        let imposed = still_imposed(db, probe.disks)?;
        found.retain(|it| imposed.binary_search(&it.0).is_err());
    }
    if !filter.is_empty() && !found.is_empty() {
        let mut wanted = filtered(db, filter)?.into_iter().peekable();
        found.retain(|&(id, _)| {
            while wanted.next_if(|&next| next < id).is_some() {}
            wanted.peek() == Some(&id)
        });
    }
    Ok(found)
}

/// The games whose players had yet to choose a move with so many disks on the board, in rising
/// order. What came next in them says nothing of what anybody likes to play.
fn still_imposed(db: &Connection, disks: usize) -> Result<Vec<i64>> {
    let select = "SELECT id, start, substr(moves, 1, imposed) FROM library_games
                  WHERE imposed > 0 ORDER BY id";
    let mut select = db.prepare(select)?;
    let mut ids = Vec::new();
    for row in select.query_map([], |row| <(i64, Option<String>, Vec<u8>)>::try_from(row))? {
        let (id, start, moves) = row?;
        let start = start.map_or(Ok(Position::START), |text| text.parse())?;
        let placed = moves.into_iter().filter(|&byte| byte != PASS).count();
        ids.extend((disks < Probe::of(start).disks + placed).then_some(id));
    }
    Ok(ids)
}

/// Names are matched here and not by SQLite, so only numbers go into the query.
pub(super) fn filtered(db: &Connection, filter: &Filter) -> Result<Vec<i64>> {
    let ids = |wanted: &Name, matches: Matcher| -> Result<String> {
        let mut select = db.prepare_cached("SELECT id, name FROM library_names")?;
        let names = select.query_map([], |row| <(i64, String)>::try_from(row))?;
        let names = names.collect::<Result<Vec<_>, _>>()?;
        let ids = names.iter().filter(|it| matches(wanted, &it.1)).map(|it| it.0.to_string());
        Ok(ids.collect::<Vec<_>>().join(","))
    };
    let mut select = "SELECT id FROM library_games WHERE true".to_owned();
    if let Some(ids) = filter.player.as_ref().map(|it| ids(it, Name::is_in)).transpose()? {
        let sides =
            filter.sides().map(|it| format!("{} IN ({ids})", ["black", "white"][it.index()]));
        select += &format!(" AND ({})", sides.collect::<Vec<_>>().join(" OR "));
    }
    let columns: [(_, _, Matcher); 2] =
        [("event", &filter.event, Name::is_in), ("opening", &filter.opening, Name::leads_to)];
    for (column, wanted, matches) in columns {
        if let Some(wanted) = wanted {
            select += &format!(" AND {column} IN ({})", ids(wanted, matches)?);
        }
    }
    select.extend(filter.year.map(|it| format!(" AND year BETWEEN {} AND {}", it.first, it.last)));
    let mut select = db.prepare(&select)?;
    let mut ids = select.query_map([], |row| row.get(0))?.collect::<Result<Vec<_>, _>>()?;
    ids.sort_unstable();
    Ok(ids)
}
