//! Where each lesson that was begun was left.

use anyhow::Result;
use parlour_games::Kind;
use rusqlite::{Row, params};

use super::Lesson;
use crate::store::Store;

/// `answered` has a bit for each page, with the first page's lowest. The latest is the last row.
pub const TABLES: &str = "
    CREATE TABLE bookmarks (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        lesson TEXT NOT NULL,
        page INTEGER NOT NULL,
        answered INTEGER NOT NULL,
        UNIQUE (game, lesson)
    ) STRICT;";

#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub lesson: &'static Lesson,
    /// From 0.
    pub page: usize,
    pub answered: u32,
}

impl Store {
    /// The latest first. One that fits no lesson of this release is left out.
    pub fn bookmarks(&self) -> Result<Vec<Bookmark>> {
        let bookmark = |row: &Row| {
            let (game, id): (String, String) = (row.get(0)?, row.get(1)?);
            let (page, answered) = (row.get::<_, u32>(2)? as usize, row.get(3)?);
            let lesson = Kind::named(&game).and_then(|game| Lesson::named(game, &id));
            let lesson = lesson.filter(|it| page < it.pages.len());
            Ok(lesson.map(|lesson| Bookmark { lesson, page, answered }))
        };
        self.read(|db| {
            let all = "SELECT game, lesson, page, answered FROM bookmarks ORDER BY number DESC";
            let mut query = db.prepare(all)?;
            Ok(query
                .query_map([], bookmark)?
                .filter_map(Result::transpose)
                .collect::<Result<_, _>>()?)
        })
    }

    pub fn put_bookmark(&self, Bookmark { lesson, page, answered }: Bookmark) -> Result<()> {
        let put =
            "INSERT OR REPLACE INTO bookmarks (game, lesson, page, answered) VALUES (?, ?, ?, ?)";
        let row = params![lesson.game.id, lesson.id, page as u32, answered];
        self.write(|db| Ok(db.execute(put, row).map(drop)?))
    }

    pub fn drop_bookmark(&self, lesson: &Lesson) -> Result<()> {
        let remove = "DELETE FROM bookmarks WHERE game = ? AND lesson = ?";
        self.write(|db| Ok(db.execute(remove, [lesson.game.id, lesson.id]).map(drop)?))
    }
}
