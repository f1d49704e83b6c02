//! Joining a backup's library to a person's own.

use anyhow::Result;
use itertools::Itertools;
use rusqlite::Connection;

use super::{BLOCK, GAME, add, newest, numbered};

/// Gives a backup's names the numbers that they have here, so that its rows read like ours.
const NAMES: &str = "
    INSERT OR IGNORE INTO library_names (name) SELECT name FROM their_library_names ORDER BY id;
    CREATE TEMP TABLE renamed (old INTEGER PRIMARY KEY, new INTEGER);
    INSERT INTO renamed SELECT theirs.id, ours.id
    FROM their_library_names AS theirs JOIN library_names AS ours USING (name)";

/// Its removals come before any of ours, and so are the last to be undone.
const REMOVED: &str = "
    INSERT INTO library_removed
    SELECT removal - (SELECT max(removal) FROM their_library_removed)
                   + (SELECT coalesce(min(removal), 1) - 1 FROM library_removed),
           was_alone, id, black, white, event, date, black_score, white_score, imposed, start, moves,
           round
    FROM their_library_removed
    WHERE json_array(hex(moves), start, black, white, event, date, round) NOT IN
        (SELECT json_array(hex(moves), start, black, white, event, date, round) FROM library_removed);
    DROP TABLE renamed";

pub fn merge(db: &Connection) -> Result<()> {
    db.execute_batch(NAMES)?;
    let names = ["black", "white", "event"]
        .map(|column| format!("{column} = (SELECT new FROM renamed WHERE old = {column})"));
    for table in ["their_library_games", "their_library_removed"] {
        db.execute_batch(&format!("UPDATE {table} SET {}", names.join(", ")))?;
    }
    let last_twin = newest(db)?;
    let mut select =
        db.prepare(&format!("SELECT {GAME} FROM their_library_games ORDER BY rowid"))?;
    for games in &select.query_and_then([], numbered)?.chunks(BLOCK as usize) {
        add(db, &games.map_ok(|it| it.1).collect::<Result<Vec<_>>>()?, last_twin)?;
    }
    Ok(db.execute_batch(REMOVED)?)
}
