//! Connect Four's opening book, and the network that orders its solver's moves.
//!
//! The book holds the positions that are slow to solve in any game where one side always plays the
//! book's move, and every position of the first few moves.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use parlour_connect_four::{Limits, Position, Solver, training};

use crate::{files, say};

/// Every position with up to this many stones is stored.
const EARLY: usize = 5;
/// A later position that a new solver settles in fewer nodes is left out, with all that follows.
const EASY_NODES: u64 = 250_000;

/// Trains the ordering network from nothing.
pub fn train_order(path: &Path, seed: u64) -> Result<()> {
    let weights = training::train_order(seed, |examples, cost| {
        // A report that is lost mustn't cost the training.
        _ = say(format!(
            "{examples} examples; on those kept back, first choices cost {cost:.2} times the best"
        ));
    });
    files::write(path, &weights)
}

/// Computes the book, going on from what the file holds.
pub fn grow_book(path: &Path) -> Result<()> {
    let mut book = Book::open(path).with_context(|| format!("can't read {path:?}"))?;
    let mut layers = vec![vec![String::new()]];
    for stones in 0..EARLY {
        layers.push(after_any_move(&layers[stones])?);
    }
    for (side, mut layer) in ["first", "second"].into_iter().zip(layers.clone()) {
        while let Some(stones) = layer.first().map(String::len) {
            let count = layer.len();
            say(format!("{count} positions with {stones} stones that the {side} player can meet"))?;
            let mut played = Vec::new();
            for moves in layer {
                played.extend(book.best_column(&moves)?.map(|column| format!("{moves}{column}")));
            }
            layer = after_any_move(&played)?;
        }
    }
    for (stones, layer) in layers.iter().enumerate() {
        say(format!("all {} positions with {stones} stones", layer.len()))?;
        for moves in layer {
            book.best_column(moves)?;
        }
    }
    say(format!("done: {} positions, with their mirror images", book.columns.len()))
}

fn mirrored(moves: &str) -> Result<Position> {
    let mirrored: String = moves.bytes().map(|digit| char::from(b'1' + b'7' - digit)).collect();
    Ok(mirrored.parse()?)
}

/// The unfinished positions that are one move on, without repeats or mirror images.
fn after_any_move(layer: &[String]) -> Result<Vec<String>> {
    let (mut seen, mut next) = (HashSet::new(), Vec::new());
    for moves in layer {
        for (column, after) in moves.parse::<Position>()?.moves() {
            if !after.is_over() && seen.insert(after) {
                let moves = format!("{moves}{column}");
                seen.insert(mirrored(&moves)?);
                next.push(moves);
            }
        }
    }
    Ok(next)
}

struct Book {
    file: File,
    columns: HashMap<Position, u8>,
    solver: Solver,
}

impl Book {
    fn open(path: &Path) -> Result<Self> {
        let mut file = File::options().create(true).read(true).append(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let mut book =
            Self { file, columns: HashMap::new(), solver: Solver::new(1024).without_book() };
        for (line, number) in text.lines().zip(1..) {
            let [moves, _score, column] = line.split(' ').collect::<Vec<_>>()[..] else {
                bail!("line {number} isn't moves, a score and a column");
            };
            book.remember(moves, column.parse()?).with_context(|| format!("line {number}"))?;
        }
        Ok(book)
    }

    fn remember(&mut self, moves: &str, column: u8) -> Result<()> {
        let position: Position = moves.parse()?;
        position.play(column)?;
        self.columns.insert(mirrored(moves)?, 8 - column);
        self.columns.insert(position, column);
        Ok(())
    }

    /// The book's move, once it is solved and stored, unless the position is easy.
    fn best_column(&mut self, moves: &str) -> Result<Option<u8>> {
        let position = moves.parse()?;
        if let Some(&column) = self.columns.get(&position) {
            return Ok(Some(column));
        }
        let is_early = moves.len() <= EARLY;
        if !is_early {
            self.solver.clear();
        }
        let analysis = self.solver.search(position, Limits::default());
        if !is_early && analysis.nodes < EASY_NODES {
            return Ok(None);
        }
        let best = &analysis.moves[0];
        // One write, so that an interrupted run leaves whole lines.
        self.file.write_all(format!("{moves} {} {}\n", best.score, best.mv).as_bytes())?;
        self.remember(moves, best.mv)?;
        Ok(Some(best.mv))
    }
}
