//! Taking games out of the library, and bringing them back.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use rusqlite::Connection;

use super::search::filtered;
use super::{BLOCK, GAME, Keyed, Store, Writer, index_again, read_game};
use crate::library::{Filter, Name};

/// How many games each name has.
type Counts = BTreeMap<String, usize>;

/// What a search would remove.
#[derive(Default)]
pub struct Matches {
    pub ids: Vec<i64>,
    /// The players who were searched for, or else all who played in these games.
    pub players: Counts,
    pub events: Counts,
    /// The names that only hold what was typed, where another is exactly that. Their games stay.
    pub namesakes: Counts,
}

/// What became of the games of a removal.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub games: usize,
    /// How many of those got a new number, since theirs was taken.
    pub renumbered: usize,
    /// How many others had been added again.
    pub known: usize,
    pub damaged: usize,
}

impl Store {
    pub fn games_to_remove(&self, filter: &Filter) -> Result<Matches> {
        self.read(|db| {
            let mut select = db.prepare("SELECT id, name FROM library_names")?;
            let names = select.query_map([], |row| <(i64, String)>::try_from(row))?;
            let names: HashMap<_, _> = names.collect::<Result<_, _>>()?;
            let player = Wanted::new(db, &names, filter.player.as_ref(), "black, white")?;
            let event = Wanted::new(db, &names, filter.event.as_ref(), "event")?;
            let mut select =
                db.prepare("SELECT black, white, event FROM library_games WHERE id = ?1")?;
            let mut matches = Matches::default();
            let count = |counts: &mut Counts, ids: &BTreeSet<i64>| {
                ids.iter().for_each(|id| *counts.entry(names[id].clone()).or_default() += 1);
            };
            for id in filtered(db, filter)? {
                let row: [Option<i64>; 3] =
                    select.query_row([id], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?]))?;
                let players = player.among(filter.sides().filter_map(|side| row[side.index()]));
                match (players, event.among(row[2].into_iter())) {
                    (Ok(players), Ok(events)) => {
                        matches.ids.push(id);
                        count(&mut matches.players, &players);
                        count(&mut matches.events, &events);
                    }
                    (Err(others), _) | (_, Err(others)) => count(&mut matches.namesakes, &others),
                }
            }
            Ok(matches)
        })
    }

    /// Removes games, and says how many were there. They are kept for [`Self::restore_games`].
    pub fn remove_games(&self, ids: &[i64]) -> Result<usize> {
        self.write(|db| {
            let removal = last_removal(db)?.unwrap_or(0) + 1;
            let mut keep = db.prepare(
                "INSERT OR IGNORE INTO library_removed SELECT ?1, NOT EXISTS (
                    SELECT 1 FROM library_games WHERE year = own.year AND id != own.id
                    AND substr(moves, -8) = substr(own.moves, -8) AND moves = own.moves
                ), id, black, white, event, date, black_score, white_score, imposed, start, moves,
                round FROM library_games AS own WHERE id = ?2",
            )?;
            ids.iter().try_for_each(|&id| keep.execute([removal, id]).map(drop))?;
            let delete = "DELETE FROM library_games
                          WHERE id IN (SELECT id FROM library_removed WHERE removal = ?1)";
            let removed = db.execute(delete, [removal])?;
            for block in ids.iter().map(|id| id / BLOCK).collect::<BTreeSet<_>>() {
                index_again(db, block)?;
            }
            Ok(removed)
        })
    }

    /// Undoes the last removal that hasn't been undone, if there is one.
    pub fn restore_games(&self) -> Result<Option<Restored>> {
        // Only a change may make the file.
        if self.read(last_removal)?.is_none() {
            return Ok(None);
        }
        self.write(|db| last_removal(db)?.map(|removal| restore(db, removal)).transpose())
    }
}

fn last_removal(db: &Connection) -> Result<Option<i64>> {
    Ok(db.query_row("SELECT max(removal) FROM library_removed", [], |row| row.get(0))?)
}

fn restore(db: &Connection, removal: i64) -> Result<Restored> {
    // Those whose numbers are taken come last, so that they take no other's.
    let mut select = db.prepare(&format!(
        "SELECT {GAME}, was_alone, id IN (SELECT id FROM library_games) AS is_taken
         FROM library_removed WHERE removal = ?1 ORDER BY is_taken, id"
    ))?;
    let (mut rows, mut writer) = (select.query([removal])?, Writer::new(db));
    let mut restored = Restored::default();
    while let Some(row) = rows.next()? {
        // A twin that stood beside it before is another game.
        let last_twin = if row.get("was_alone")? { i64::MAX } else { 0 };
        match read_game(row) {
            Err(_) => restored.damaged += 1,
            Ok(game) if writer.merge(&Keyed::new(&game), last_twin)? => restored.known += 1,
            Ok(game) => {
                let is_taken: bool = row.get("is_taken")?;
                let id = writer.write((!is_taken).then_some(row.get("id")?), &Keyed::new(&game))?;
                writer.outdated.insert(id / BLOCK);
                restored.games += 1;
                restored.renumbered += usize::from(is_taken);
            }
        }
    }
    db.execute("DELETE FROM library_removed WHERE removal = ?1", [removal])?;
    writer.finish().map(|()| restored)
}

/// The names that a search fits, as their places in `library_names`.
struct Wanted {
    fitting: BTreeSet<i64>,
    /// Those of them that are just what was typed.
    whole: BTreeSet<i64>,
}

impl Wanted {
    fn new(
        db: &Connection,
        names: &HashMap<i64, String>,
        typed: Option<&Name>,
        columns: &str,
    ) -> Result<Self> {
        // Removed games count too, or the same command would take the namesakes the second time.
        let mut is_used = db.prepare(&format!(
            "SELECT 1 FROM library_games WHERE ?1 IN ({columns})
             UNION ALL SELECT 1 FROM library_removed WHERE ?1 IN ({columns})"
        ))?;
        let (mut fitting, mut whole) = (BTreeSet::new(), BTreeSet::new());
        for (&id, name) in names.iter().filter(|it| typed.is_none_or(|typed| typed.is_in(it.1))) {
            fitting.insert(id);
            if typed.is_some_and(|typed| typed.is_all_of(name)) && is_used.exists([id])? {
                whole.insert(id);
            }
        }
        Ok(Self { fitting, whole })
    }

    /// Those of a game's names that were meant. If it has only namesakes, they are the error.
    fn among(&self, names: impl Iterator<Item = i64>) -> Result<BTreeSet<i64>, BTreeSet<i64>> {
        let fitting: BTreeSet<_> = names.filter(|id| self.fitting.contains(id)).collect();
        match &fitting & &self.whole {
            _ if self.whole.is_empty() => Ok(fitting),
            whole if whole.is_empty() => Err(fitting),
            whole => Ok(whole),
        }
    }
}
