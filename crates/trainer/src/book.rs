//! Grows the opening book where play is likeliest to go.
//!
//! Players are taken to prefer the moves that the book values most, and half the time to set out
//! along a named opening. Each round searches the positions that they would most often reach outside
//! the book. The values found there then replace those of the moves that lead to them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use parlour_reversi::book::{Book, Entries, Entry, Key, OPENINGS};
use parlour_reversi::{Config, Engine, Limits, Move, Position};
use rayon::prelude::*;

use crate::{files, progress_bar, selfplay};

/// Every move is searched this deep, and those within `CLOSE` disks of the best to the full depth.
const FIRST_DEPTH: u8 = 8;
const CLOSE: f32 = 4.0;
/// A move that is worse by this many disks is played e (2.7) times less often.
const TOLERANCE: f64 = 1.5;

/// The most positions that are searched between two writes of the file.
const ROUND: usize = 200;

/// Goes on from what the file holds, if there is one, until it has so many positions and none of
/// less depth. It is written after each round.
pub fn grow(path: &Path, positions: usize, depth: u8) -> Result<()> {
    let mut entries = match path.exists() {
        true => Book::new(&files::read(path)?)
            .and_then(Book::entries)
            .with_context(|| format!("{path:?} is not a book"))?,
        false => Entries::new(),
    };
    let bar = progress_bar("growing the book".to_owned(), positions.max(entries.len()));
    loop {
        bar.set_position(entries.values().filter(|entry| entry.depth >= depth).count() as u64);
        if !search_more(&mut entries, positions, depth) {
            bar.finish_and_clear();
            return Ok(());
        }
        files::write(path, &Book::write(&entries))?;
    }
}

/// One round, unless nothing is left to do.
fn search_more(entries: &mut Entries, positions: usize, depth: u8) -> bool {
    let shallow = entries.iter().filter(|(_, entry)| entry.depth < depth);
    let mut wanted: Vec<_> = shallow.map(|(&key, _)| key).take(ROUND).collect();
    if wanted.is_empty() {
        // While the book is small, each round changes much of what the next should add.
        let count = (entries.len() / 20).clamp(4, ROUND);
        wanted = likeliest(entries);
        wanted.truncate(count.min(positions.saturating_sub(entries.len())));
    }
    let engine = || Engine::new(Config::default().hash_mb(8));
    let found =
        wanted.par_iter().map_init(engine, |engine, &key| (key, search(engine, key, depth)));
    entries.extend(found.collect::<Vec<_>>());
    back_up(entries);
    !wanted.is_empty()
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

fn search(engine: &mut Engine, key: Key, depth: u8) -> Entry {
    // What the engine remembers would make the result depend on the threads.
    engine.clear();
    let mut rank = |depth: u8, lines| {
        let limits = Limits::default().depth(depth.into()).lines(lines);
        selfplay::rank(engine, key.position(), limits)
    };
    let all = rank(FIRST_DEPTH.min(depth), usize::MAX);
    let good = rank(depth, all.iter().filter(|it| it.score >= all[0].score - CLOSE).count());
    // The deeper search has shown that the rest are no better than the last that it scored.
    let ceiling = good[good.len() - 1].score - 0.5;
    let value = |mv| match good.iter().find(|it| it.mv == mv) {
        Some(ranked) => Some(ranked.score),
        None => all.iter().find(|it| it.mv == mv).map(|it| it.score.min(ceiling).max(-64.0)),
    };
    Entry { depth, values: key.position().moves().map(Move::Place).filter_map(value).collect() }
}

/// Gives each move that stays in the book the value of the position that it leads to.
fn back_up(entries: &mut Entries) {
    for key in entries.keys().rev().copied().collect::<Vec<_>>() {
        let value =
            |(child, &own)| entries.get(&child).map_or(own, |replies| -best(&replies.values));
        let values = children(key).zip(&entries[&key].values).map(value).collect();
        entries.insert(key, Entry { values, ..entries[&key] });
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
        let Some(Entry { values, .. }) = entries.get(&key) else {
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
        for depth in [1, 2] {
            while search_more(&mut whole, 150, depth) {}
            while search_more(&mut resumed, 150, depth) {
                resumed = Book::new(&Book::write(&resumed)).unwrap().entries().unwrap();
            }
            assert!(whole.len() == 150 && whole.values().all(|entry| entry.depth == depth));
            assert_eq!(whole, resumed);
        }
        let bytes = Book::write(&whole);
        assert!(Book::new(&bytes[..bytes.len() - 2]).is_none());
    }
}
