//! Joining a backup's answers to a person's own.

use std::collections::HashMap;

use anyhow::Result;
use itertools::Itertools;
use parlour_games::Kind;
use rusqlite::{Connection, Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::{Puzzle, Record};

struct Answer {
    puzzle: String,
    is_solved: bool,
    time: i64,
    rating: Option<Glicko2Rating>,
}

impl Answer {
    fn key(&self) -> (&str, bool, i64) {
        (&self.puzzle, self.is_solved, self.time)
    }
}

pub fn merge(db: &Connection) -> Result<()> {
    let mut games = db.prepare("SELECT DISTINCT game FROM their_answers")?;
    for game in
        games.query_map([], |row| row.get::<_, String>(0))?.collect::<Result<Vec<_>, _>>()?
    {
        let (ours, theirs) = (read(db, "answers", &game)?, read(db, "their_answers", &game)?);
        let (missing, own) = (lacking(&ours, &theirs), lacking(&theirs, &ours));
        match (missing.is_empty(), own.is_empty()) {
            (true, _) => {}
            (false, true) => write(db, &game, &theirs)?,
            (false, false) => write(db, &game, &interleaved(&game, &ours, missing))?,
        }
    }
    Ok(())
}

/// Those of the other answers that aren't among these.
fn lacking<'a>(these: &[Answer], others: &'a [Answer]) -> Vec<&'a Answer> {
    let mut counts = these.iter().map(Answer::key).counts();
    let is_new = |it: &&'a Answer| match counts.get_mut(&it.key()) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    others.iter().filter(is_new).collect()
}

/// Both in the order of time. From the first new answer on, the ratings are worked out again.
fn interleaved(game: &str, ours: &[Answer], new: Vec<&Answer>) -> Vec<Answer> {
    let puzzles = Kind::named(game).into_iter().flat_map(Puzzle::all);
    let puzzles: HashMap<_, _> = puzzles.map(|it| (it.id, it)).collect();
    let kept = ours.iter().take_while(|it| it.time <= new[0].time).count();
    let mut record = Record::default();
    let all = ours.iter().merge_by(new, |one, other| one.time <= other.time).enumerate();
    all.map(|(place, answer)| {
        let puzzle = puzzles.get(&*answer.puzzle);
        let is_rated = puzzle.is_some_and(|it| record.add(it, answer.is_solved));
        let rating = if place < kept { answer.rating } else { is_rated.then_some(record.rating) };
        record.rating = rating.unwrap_or(record.rating);
        Answer { puzzle: answer.puzzle.clone(), rating, ..*answer }
    })
    .collect()
}

fn read(db: &Connection, table: &str, game: &str) -> Result<Vec<Answer>> {
    let answer = |row: &Row| {
        let rating = match (row.get("rating")?, row.get("deviation")?, row.get("volatility")?) {
            (Some(rating), Some(deviation), Some(volatility)) => {
                Some(Glicko2Rating { rating, deviation, volatility })
            }
            _ => None,
        };
        let (puzzle, is_solved, time) = (row.get("puzzle")?, row.get("solved")?, row.get("time")?);
        Ok(Answer { puzzle, is_solved, time, rating })
    };
    let mut query = db.prepare(&format!("SELECT * FROM {table} WHERE game = ? ORDER BY id"))?;
    Ok(query.query_map([game], answer)?.collect::<Result<_, _>>()?)
}

fn write(db: &Connection, game: &str, answers: &[Answer]) -> Result<()> {
    db.execute("DELETE FROM answers WHERE game = ?", [game])?;
    let mut add = db.prepare("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")?;
    for Answer { puzzle, is_solved, time, rating } in answers {
        let numbers = rating.map(|it| [it.rating, it.deviation, it.volatility]);
        let [rating, deviation, volatility] = [0, 1, 2].map(|at| numbers.map(|it| it[at]));
        add.execute(params![game, puzzle, is_solved, time, rating, deviation, volatility])?;
    }
    let sum = "INSERT OR REPLACE INTO puzzles SELECT game, puzzle, count(*), sum(solved)
               FROM answers WHERE game = ? GROUP BY puzzle";
    Ok(db.execute(sum, [game]).map(drop)?)
}
