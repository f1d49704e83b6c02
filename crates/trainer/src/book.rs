//! Grows the opening book where play is likeliest to go.
//!
//! Players are taken to prefer the moves that the book values most, and half the time to set out
//! along a named opening. Each round searches the positions that they would most often reach outside
//! the book. The values found there then replace those of the moves that lead to them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use parlour_reversi::book::{Book, DEPTH, Entries, Key, OPENINGS};
use parlour_reversi::{Config, Engine, Limits, Move, Position};
use rayon::prelude::*;

use crate::{files, progress_bar};

/// Every move is searched this deep, and those within `CLOSE` disks of the best to the book's depth.
const FIRST_DEPTH: u32 = 8;
const CLOSE: f32 = 4.0;
/// A move that is worse by this many disks is played e (2.7) times less often.
const TOLERANCE: f64 = 1.5;

/// Goes on from what the file holds, if there is one, and writes it after each round.
pub fn grow(path: &Path, positions: usize) -> Result<()> {
    let mut entries = match path.exists() {
        true => Book::new(&files::read(path)?)
            .and_then(Book::entries)
            .with_context(|| format!("{path:?} is not a book"))?,
        false => Entries::new(),
    };
    let bar = progress_bar("growing the book".to_owned(), positions);
    while entries.len() < positions {
        bar.set_position(entries.len() as u64);
        let count = (entries.len() / 20).clamp(4, 100).min(positions - entries.len());
        add(&mut entries, count, DEPTH);
        files::write(path, &Book::write(&entries))?;
    }
    bar.finish_and_clear();
    Ok(())
}

/// One round.
fn add(entries: &mut Entries, count: usize, depth: u32) {
    let wanted = likeliest(entries).into_par_iter().take(count);
    let engine = || Engine::new(Config::default().hash_mb(8));
    let found: Vec<_> =
        wanted.map_init(engine, |engine, key| (key, search(engine, key, depth))).collect();
    entries.extend(found);
    back_up(entries);
}

/// The key after each move.
fn children(key: Key) -> impl Iterator<Item = Key> {
    let position = key.position();
    let play = move |square| position.play(Move::Place(square)).expect("the move is legal");
    position.moves().map(play).map(Key::of)
}

fn best(values: &[f32]) -> f32 {
    values.iter().copied().fold(f32::MIN, f32::max)
}

/// The value of each move.
fn search(engine: &mut Engine, key: Key, depth: u32) -> Vec<f32> {
    // What the engine remembers would make the result depend on the threads.
    engine.clear();
    let mut rank = |depth, lines| {
        let limits = Limits::default().depth(depth).lines(lines);
        engine.search(key.position(), limits, &AtomicBool::new(false), &mut |_| {}).moves
    };
    let all = rank(FIRST_DEPTH.min(depth), usize::MAX);
    let good = rank(depth, all.iter().filter(|it| it.score >= all[0].score - CLOSE).count());
    // The deeper search has shown that the rest are no better than the last that it scored.
    let ceiling = good[good.len() - 1].score - 0.5;
    let value = |mv| match good.iter().find(|it| it.mv == mv) {
        Some(ranked) => Some(ranked.score),
        None => all.iter().find(|it| it.mv == mv).map(|it| it.score.min(ceiling).max(-64.0)),
    };
    key.position().moves().map(Move::Place).filter_map(value).collect()
}

/// Gives each move that stays in the book the value of the position that it leads to.
fn back_up(entries: &mut Entries) {
    for key in entries.keys().rev().copied().collect::<Vec<_>>() {
        let value = |(child, &own)| entries.get(&child).map_or(own, |replies| -best(replies));
        let values = children(key).zip(&entries[&key]).map(value).collect();
        entries.insert(key, values);
    }
}

/// The positions that the book lacks: those of the named openings, and then the likeliest.
fn likeliest(entries: &Entries) -> Vec<Key> {
    let start = Key::of(Position::START);
    let (mut shares, mut wanted) = (BTreeMap::from([(start, 1.0)]), Vec::new());
    let mut named = vec![start];
    for (moves, _) in OPENINGS {
        named.extend(moves.split(' ').scan(Position::START, |position, mv| {
            *position = position.play(mv.parse().ok()?).ok()?;
            Some(Key::of(*position))
        }));
        *shares.entry(named[named.len() - 1]).or_default() += 1.0 / OPENINGS.len() as f64;
    }
    named.sort();
    named.dedup();
    named.retain(|key| !entries.contains_key(key));
    if !named.is_empty() {
        return named;
    }
    // Keys come in the order of play, so each has all its share before it passes that on.
    while let Some((key, share)) = shares.pop_first() {
        let Some(values) = entries.get(&key) else {
            wanted.extend((!key.position().moves().is_empty()).then_some((key, share)));
            continue;
        };
        let odds = |&value: &f32| (f64::from(value) / TOLERANCE).exp();
        let total: f64 = values.iter().map(odds).sum();
        for (child, value) in children(key).zip(values) {
            *shares.entry(child).or_default() += share * odds(value) / total;
        }
    }
    wanted.sort_by(|a, b| b.1.total_cmp(&a.1));
    wanted.into_iter().map(|(key, _)| key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_goes_on_from_its_file_makes_the_same_book() {
        let (mut whole, mut resumed) = (Entries::new(), Entries::new());
        for count in [200, 20, 20] {
            add(&mut whole, count, 2);
            add(&mut resumed, count, 2);
            resumed = Book::new(&Book::write(&resumed)).unwrap().entries().unwrap();
        }
        assert!(whole.len() > 100);
        assert_eq!(whole, resumed);
        let bytes = Book::write(&whole);
        assert!(Book::new(&bytes[..bytes.len() - 2]).is_none());
    }
}
