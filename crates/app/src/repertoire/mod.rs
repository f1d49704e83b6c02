//! A repertoire: studies that are rehearsed from one side, with all their side lines.

mod drill;
mod graph;
mod sides;
#[cfg(test)]
mod tests;

use anyhow::{Context as _, Result, ensure};
use itertools::Itertools;
use parlour_formats::{Format, Options, Reader};
use parlour_games::{Game, Kind, Side, quote};
use rusqlite::params;

use self::drill::Drill;
pub use self::graph::lines_of;
use self::graph::{Graph, settled};
pub use self::sides::Sides;
use crate::cards::Card;
use crate::exercise::Exercise;
use crate::screen::clip;
use crate::store::{Store, Tables};

/// `side` is 0 or 1, and `record` is the studies as PGN. Of two with one name, the own one stands.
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
        Ok(db.execute_batch("INSERT OR IGNORE INTO repertoires SELECT * FROM their_repertoires")?)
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

    pub fn exercise(&self, store: &Store) -> Result<Exercise> {
        drill(&self.name, Graph::new(&self.studies()?, self.side), store)
    }
}

/// Keeps some studies of one game as a repertoire, in place of any of that name, and drills it.
pub fn exercise(name: &str, studies: &[Game], side: Side, store: &Store) -> Result<Exercise> {
    let (first, name) = (studies.first().context("there is no line to drill")?, clip(name, 60));
    ensure!(
        studies.iter().all(|it| it.kind() == first.kind()),
        "a repertoire is for one game, and this has several"
    );
    let graph = Graph::new(studies, side);
    ensure!(!graph.lines.is_empty(), "{} has no move in these lines", first.side_name(side));
    let record: Vec<_> = studies.iter().map(|it| Format::Pgn.write(it)).try_collect()?;
    let row = params![first.kind().id, side.index() as u8, name, record.join("\n\n")];
    store.write(|db| {
        Ok(db.execute("INSERT OR REPLACE INTO repertoires VALUES (?, ?, ?, ?)", row)?)
    })?;
    drill(&name, graph, store)
}

fn drill(name: &str, graph: Graph, store: &Store) -> Result<Exercise> {
    let keys: Vec<_> = graph.lines.iter().map(|it| Card::line_key(graph.side, &it.key)).collect();
    let needs = store.needs(&keys)?;
    let drill = Drill::new(name.into(), graph, needs).context("every line has been put aside")?;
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

    /// Its cards stay.
    pub fn forget_repertoire(&self, it: &Repertoire) -> Result<()> {
        let row = params![it.game.id, it.side.index() as u8, it.name];
        self.write(|db| {
            Ok(db
                .execute("DELETE FROM repertoires WHERE (game, side, name) = (?, ?, ?)", row)
                .map(drop)?)
        })
    }

    /// Who left the person's repertoire in a game of theirs, and where, in a sentence.
    pub fn departure(&self, played: &Game) -> Result<Option<String>> {
        let Some(side) = self.own_side(played)? else { return Ok(None) };
        let own = self
            .repertoires()?
            .into_iter()
            .filter(|it| (it.game, it.side) == (played.kind(), side));
        let graph =
            Graph::new(&own.map(|it| it.studies()).collect::<Result<Vec<_>>>()?.concat(), side);
        let steps: Vec<_> = played.steps().iter().filter(|it| !it.mv.is_pass()).collect();
        // A game may leave the lines, and come back by another order of moves.
        let kept = steps
            .iter()
            .rposition(|it| graph.has(&settled(it.after.clone())))
            .map_or(0, |it| it + 1);
        let Some(step) = steps.get(kept).filter(|it| graph.has(&it.before)) else {
            return Ok(None);
        };
        let (number, mv) = (kept + 1, step.before.name(&step.mv));
        Ok(Some(
            match graph.moves(&step.before).iter().map(|it| step.before.name(it)).join(" or ") {
                moves if moves.is_empty() => {
                    format!("The game kept to your repertoire until that ended, at move {kept}.")
                }
                moves if step.side() == side => {
                    format!("You left your repertoire at move {number}, with {mv}. It has {moves}.")
                }
                _ => format!(
                    "{} left your repertoire at move {number}, with {mv}.",
                    played.side_name(!side)
                ),
            },
        ))
    }
}
