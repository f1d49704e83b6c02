//! A repertoire: studies that are rehearsed from one side, with all their side lines.

mod departure;
mod drill;
mod graph;
mod sides;
#[cfg(test)]
mod tests;

use anyhow::{Context as _, Result, ensure};
use itertools::Itertools;
use parlour_formats::{Format, Options, Reader};
use parlour_games::{Game, Kind, Side, quote};
use rusqlite::{Connection, params};

use self::drill::Drill;
use self::graph::Graph;
pub use self::graph::lines_of;
pub use self::sides::Sides;
use crate::cards::{Card, schedule};
use crate::exercise::Exercise;
use crate::screen::clip;
use crate::store::{Store, Tables};

/// `side` is 0 or 1, and `record` is the studies as PGN. A backup's is kept beside another of its name.
pub const TABLES: Tables = Tables {
    steps: &[(
        5,
        "CREATE TABLE repertoires (
            game TEXT NOT NULL,
            side INTEGER NOT NULL,
            name TEXT NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (game, side, name)
        ) STRICT;",
    )],
    merge: |db| {
        Ok(db.execute_batch(
            "INSERT OR IGNORE INTO repertoires SELECT * FROM their_repertoires;
             INSERT OR IGNORE INTO repertoires SELECT game, side, name || ' (restored)', record
             FROM their_repertoires WHERE (game, side, record) NOT IN
                 (SELECT game, side, record FROM repertoires)",
        )?)
    },
};

/// One that has been drilled, and so is kept.
#[derive(Clone)]
pub struct Repertoire {
    pub game: &'static Kind,
    pub side: Side,
    pub name: String,
    record: String,
}

impl Repertoire {
    fn studies(&self) -> Result<Vec<Game>> {
        let studies = Reader::of_text(&self.record, &Options::default())?.map(|it| Ok(it?.game));
        studies
            .collect::<Result<_>>()
            .with_context(|| format!("the repertoire {} is damaged", quote(&self.name)))
    }

    fn graph(&self) -> Result<Graph> {
        Ok(Graph::new(&self.studies()?, self.side))
    }

    pub fn exercise(&self, store: &Store) -> Result<Exercise> {
        drill(&self.name, self.graph()?, 0, store)
    }

    /// The keys of those of its lines that another doesn't have.
    fn lines_beyond(&self, other: &Graph) -> Vec<String> {
        let keys = self.graph().into_iter().flat_map(|it| it.lines).map(|it| it.key);
        keys.filter(|key| !other.has_key(key)).collect()
    }

    /// Removes it, with the cards of these lines, but for those that one of `all` the others has.
    fn remove(&self, db: &Connection, lines: &[String], all: &[Self]) -> Result<()> {
        let others = all
            .iter()
            .filter(|it| (it.game, it.side) == (self.game, self.side) && it.name != self.name);
        let others: Vec<_> = others.filter(|_| !lines.is_empty()).flat_map(Self::graph).collect();
        let mut unwanted = lines.iter().filter(|key| !others.iter().any(|it| it.has_key(key)));
        unwanted.try_for_each(|key| schedule::remove(db, &Card::line_key(self.side, key)))?;
        let row = params![self.game.id, self.side.index() as u8, self.name];
        Ok(db
            .execute("DELETE FROM repertoires WHERE (game, side, name) = (?, ?, ?)", row)
            .map(drop)?)
    }
}

/// Keeps some studies of one game as a repertoire, in place of any of that name, and drills it.
pub fn exercise(
    name: Option<&str>,
    studies: &[Game],
    side: Side,
    store: &Store,
) -> Result<Exercise> {
    let first = studies.first().context("there is no line to drill")?;
    ensure!(
        studies.iter().all(|it| it.kind() == first.kind()),
        "a repertoire is for one game, and this has several"
    );
    let (graph, mut others) = (Graph::new(studies, side), store.repertoires()?);
    ensure!(!graph.lines.is_empty(), "{} has no move in these lines", first.side_name(side));
    others.retain(|it| (it.game, it.side) == (first.kind(), side));
    let name = match first.tags.title.as_deref().or(name) {
        Some(name) => clip(name, 60),
        None => made_up_name(first, &others, |it| it.lines_beyond(&graph).is_empty()),
    };
    let old = others.iter().find(|it| it.name == name);
    let dropped = old.map_or(Vec::new(), |it| it.lines_beyond(&graph));
    let record: Vec<_> = studies.iter().map(|it| Format::Pgn.write(it)).try_collect()?;
    let row = params![first.kind().id, side.index() as u8, name, record.join("\n\n")];
    store.write(|db| {
        old.map_or(Ok(()), |it| it.remove(db, &dropped, &others))?;
        Ok(db.execute("INSERT OR REPLACE INTO repertoires VALUES (?, ?, ?, ?)", row)?)
    })?;
    drill(&name, graph, dropped.len(), store)
}

/// That of its opening, with a number if that is taken by another that isn't `replaceable`.
fn made_up_name(
    study: &Game,
    others: &[Repertoire],
    replaceable: impl Fn(&Repertoire) -> bool,
) -> String {
    let stem = study.main_line().opening().unwrap_or("My lines");
    let mut names =
        (1..).map(|number| if number == 1 { stem.into() } else { format!("{stem} {number}") });
    names
        .find(|name| others.iter().filter(|it| it.name == *name).all(&replaceable))
        .expect("some name is free")
}

/// `dropped` counts the lines that it had before, and has no more.
fn drill(name: &str, graph: Graph, dropped: usize, store: &Store) -> Result<Exercise> {
    let keys: Vec<_> = graph.lines.iter().map(|it| Card::line_key(graph.side, &it.key)).collect();
    let needs = store.needs(&keys)?;
    let drill = Drill::new(name.into(), graph, needs, dropped)
        .context("every line has been put aside, and Practice can bring them back")?;
    Ok(Exercise::new(drill))
}

impl Store {
    /// The last that was kept comes first.
    pub fn repertoires(&self) -> Result<Vec<Repertoire>> {
        self.read(|db| {
            let mut query =
                db.prepare("SELECT game, side, name, record FROM repertoires ORDER BY rowid DESC")?;
            let rows: Vec<(String, bool, String, String)> =
                query.query_map([], |row| row.try_into())?.try_collect()?;
            let read = |(game, is_second, name, record): (String, bool, _, _)| {
                Some(Repertoire {
                    game: Kind::named(&game)?,
                    side: Side::BOTH[usize::from(is_second)],
                    name,
                    record,
                })
            };
            Ok(rows.into_iter().filter_map(read).collect())
        })
    }

    /// One that no other has.
    pub fn name_for_repertoire(&self, study: &Game) -> Result<String> {
        Ok(made_up_name(study, &self.repertoires()?, |_| false))
    }

    pub fn forget_repertoire(&self, it: &Repertoire) -> Result<()> {
        let lines = it.lines_beyond(&Graph::new(&[], it.side));
        let all = self.repertoires()?;
        self.write(|db| it.remove(db, &lines, &all))
    }
}
