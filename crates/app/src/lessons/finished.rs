//! The lessons that have been finished.

use anyhow::Result;
use parlour_games::Kind;

use super::{Finished, Lesson};
use crate::store::{Store, Work};

/// The order of finishing is that of the rows, so that no clock has a say in it.
pub const TABLES: &str = "
    CREATE TABLE lessons (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        lesson TEXT NOT NULL,
        UNIQUE (game, lesson)
    );";

impl Store {
    /// A lesson that only another release has is left out.
    pub fn lessons(&self) -> Result<Finished> {
        self.read(|database| {
            let mut query = database.prepare("SELECT game, lesson FROM lessons ORDER BY number")?;
            let rows = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
            let rows = rows.collect::<Result<Vec<(String, String)>, _>>()?;
            let known = rows.iter().filter_map(|(game, id)| {
                Lesson::course(Kind::named(game)?).into_iter().find(|lesson| lesson.id == id)
            });
            Ok(Finished(known.collect()))
        })
    }

    pub fn finish_lesson(&self, lesson: &Lesson) -> Result<()> {
        let insert = "INSERT OR REPLACE INTO lessons (game, lesson) VALUES (?1, ?2)";
        let row = [lesson.game.id, lesson.id];
        self.record_answer((lesson.game, Work::Lesson), move |database| {
            Ok(database.execute(insert, row).map(drop)?)
        })
    }
}
