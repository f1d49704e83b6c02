//! Computes the opening book into the file given, or goes on from what that file holds:
//!
//! ```sh
//! cargo run --release -p parlour-connect-four --example book -- crates/connect-four/data/book.txt
//! ```
//!
//! It holds the positions that are slow to solve in any game where one side always plays the
//! book's move, and every position of the first few moves.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::fs::File;
use std::io::{Read, Write};

use parlour_connect_four::{Limits, Position, Solver};

/// Every position with up to this many stones is stored.
const EARLY: usize = 5;
/// A later position that a new solver settles in fewer nodes is left out, with all that follows.
const EASY_NODES: u64 = 250_000;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).ok_or("usage: book FILE")?;
    let mut book = Book::open(File::options().create(true).read(true).append(true).open(path)?)?;

    let mut layers = vec![vec![String::new()]];
    for stones in 0..EARLY {
        layers.push(after_any_move(&layers[stones])?);
    }
    for (side, mut layer) in ["first", "second"].into_iter().zip(layers.clone()) {
        while let Some(stones) = layer.first().map(String::len) {
            eprintln!(
                "{} positions with {stones} stones that the {side} player can meet",
                layer.len()
            );
            let mut played = Vec::new();
            for moves in layer {
                played.extend(book.best_column(&moves)?.map(|column| format!("{moves}{column}")));
            }
            layer = after_any_move(&played)?;
        }
    }
    for (stones, layer) in layers.iter().enumerate() {
        eprintln!("all {} positions with {stones} stones", layer.len());
        for moves in layer {
            book.best_column(moves)?;
        }
    }
    eprintln!("done: {} positions, with their mirror images", book.columns.len());
    Ok(())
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
    fn open(mut file: File) -> Result<Self> {
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let mut book =
            Self { file, columns: HashMap::new(), solver: Solver::new(1024).without_book() };
        for (line, number) in text.lines().zip(1..) {
            let [moves, _score, column] = line.split(' ').collect::<Vec<_>>()[..] else {
                return Err(format!("line {number} isn't moves, a score and a column").into());
            };
            book.remember(moves, column.parse()?)?;
        }
        Ok(book)
    }

    fn remember(&mut self, moves: &str, column: u8) -> Result<()> {
        let position = moves.parse()?;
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
        self.file.write_all(format!("{moves} {} {}\n", best.score, best.column).as_bytes())?;
        self.remember(moves, best.column)?;
        Ok(Some(best.column))
    }
}
