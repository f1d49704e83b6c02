//! The opening book, and the names of openings. It is not part of the stable API.
//!
//! The book is searched where it lies in the binary, so it costs nothing until it is asked. Its file
//! is little-endian: the number of positions as a `u32`; then, in order of their keys, each one's
//! [`Key`], the place of its first value in three bytes, and its depth in one; then all values, as
//! `i16` in 64ths of a disk.

mod openings;
mod symmetry;

use std::collections::BTreeMap;
use std::ops::Range;

use crate::board::Board;
use crate::eval::DISK;
use crate::{Color, Move, Position, Proof, RankedMove, Ranking, Square, Squares};
pub use openings::OPENINGS;
pub use symmetry::Symmetry;

/// What all turns and reflections of a position share. Keys with fewer disks come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    disks: u32,
    own: u64,
    other: u64,
}

impl Key {
    /// The key of a position.
    pub fn of(position: Position) -> Self {
        Self::turned(position).0
    }

    /// The position that stands for all that have this key.
    pub fn position(self) -> Position {
        Position::new(Squares(self.own), Squares(self.other), Color::Black)
            .expect("no square has two disks")
    }

    /// The key that is stored as the disks of its [position](Self::position).
    pub fn new(own: u64, other: u64) -> Self {
        Self { disks: (own | other).count_ones(), own, other }
    }

    fn moves(self) -> u64 {
        Board { own: self.own, other: self.other }.moves()
    }

    /// The key of a position, and what turns that into the key's [own](Self::position).
    pub fn turned(position: Position) -> (Self, Symmetry) {
        let Board { own, other } = position.board;
        let keys = Symmetry::ALL.map(|turn| (Self::new(turn.apply(own), turn.apply(other)), turn));
        keys.into_iter().min_by_key(|&(key, _)| key).expect("there are eight")
    }
}

/// What the book knows of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// How many moves ahead its good moves were searched.
    pub depth: u8,
    /// In disks, for each move of its [`Key::position`] from a1 to h8.
    pub values: Vec<f32>,
}

/// A whole book, in memory.
pub type Entries = BTreeMap<Key, Entry>;

/// A position as the file holds it.
type Record = [u8; 20];

/// A book's file.
#[derive(Clone, Copy, Debug)]
pub struct Book<'a> {
    records: &'a [Record],
    values: &'a [[u8; 2]],
}

impl<'a> Book<'a> {
    /// The book inside the binary.
    pub fn built_in() -> Book<'static> {
        static BYTES: &[u8] = include_bytes!("book.bin");
        Book::new(BYTES).expect("the built-in book is whole")
    }

    /// Opens a file, unless its length is wrong.
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let (count, rest) = bytes.split_first_chunk()?;
        let len = (u32::from_le_bytes(*count) as usize).checked_mul(size_of::<Record>())?;
        let (records, values) = rest.split_at_checked(len)?;
        let book = Self { records: records.as_chunks().0, values: values.as_chunks().0 };
        let end = book.records.last().map_or(0, |record| places(record).end);
        (values.len() == 2 * end).then_some(book)
    }

    /// The file that holds these entries.
    pub fn write(entries: &Entries) -> Vec<u8> {
        let (mut bytes, mut first) = ((entries.len() as u32).to_le_bytes().to_vec(), 0);
        for (key, Entry { depth, values }) in entries {
            bytes.extend(key.own.to_le_bytes().into_iter().chain(key.other.to_le_bytes()));
            bytes.extend((first as u32 | u32::from(*depth) << 24).to_le_bytes());
            first += values.len();
        }
        let values = entries.values().flat_map(|entry| &entry.values);
        bytes.extend(values.flat_map(|value| ((value * DISK as f32) as i16).to_le_bytes()));
        bytes
    }

    /// All that it holds, unless it is damaged.
    pub fn entries(self) -> Option<Entries> {
        let entry = |record| {
            let values = places(record).map(|place| self.value(place)).collect::<Option<_>>()?;
            let key = key(record);
            (key.own & key.other == 0).then_some((key, Entry { depth: depth(record), values }))
        };
        self.records.iter().map(entry).collect()
    }

    /// The best moves of a position that the book holds, each with its line through the book. The
    /// depth counts the best line, and the search at its end.
    pub fn ranking(self, position: Position, lines: usize) -> Option<Ranking<Move>> {
        let (valued, own_depth) = self.look_up(position)?;
        let (mut moves, mut depth) = (Vec::new(), own_depth);
        for (square, score) in valued.into_iter().take(lines) {
            let mut line = vec![Move::Place(square)];
            let mut end = position.play(line[0]).ok()?;
            while let Some((replies, deeper)) = self.look_up(end) {
                if moves.is_empty() {
                    depth = depth.max(line.len() as u32 + deeper);
                }
                let reply = Move::Place(replies.first()?.0);
                end = end.play(reply).ok()?;
                line.push(reply);
            }
            moves.push(RankedMove { mv: line[0], score, proof: Proof::Estimate, line });
        }

        Some(Ranking { moves, depth, nodes: 0 })
    }

    /// Every move of a position with its value, best first, and the position's depth.
    fn look_up(self, position: Position) -> Option<(Vec<(Square, f32)>, u32)> {
        let (wanted, turn) = Key::turned(position);
        let record = &self.records[self.records.binary_search_by_key(&wanted, key).ok()?];
        let (first, legal) = (places(record).start, wanted.moves());
        let valued = position.moves().map(|square| {
            let before = legal & (turn.apply(square.bit()) - 1);
            Some((square, self.value(first + before.count_ones() as usize)?))
        });
        let mut valued: Vec<_> = valued.collect::<Option<_>>()?;
        valued.sort_by(|a, b| b.1.total_cmp(&a.1));
        Some((valued, depth(record).into()))
    }

    fn value(self, place: usize) -> Option<f32> {
        Some(f32::from(i16::from_le_bytes(*self.values.get(place)?)) / DISK as f32)
    }
}

fn key(record: &Record) -> Key {
    let boards = record.as_chunks().0;
    Key::new(u64::from_le_bytes(boards[0]), u64::from_le_bytes(boards[1]))
}

/// Where a record's values are.
fn places(record: &Record) -> Range<usize> {
    let first = u32::from_le_bytes([record[16], record[17], record[18], 0]) as usize;
    first..first + key(record).moves().count_ones() as usize
}

fn depth(record: &Record) -> u8 {
    record[19]
}
