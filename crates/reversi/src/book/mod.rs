//! The opening book, and the names of openings. It is not part of the stable API.
//!
//! The book is searched where it lies in the binary, so it costs nothing until it is asked. Its file
//! is little-endian: the number of positions as a `u32`; then, in order of their keys, each one's
//! [`Key`] and the `u32` place of its first value; then all values, as `i16` in 64ths of a disk. A
//! position has a value for each legal move, from a1 to h8 as its key is turned.

mod openings;
mod symmetry;

use std::collections::BTreeMap;
use std::time::Duration;

use crate::board::Board;
use crate::eval::DISC;
use crate::{Analysis, Color, Move, Position, Proof, RankedMove, Square, Squares};
pub use openings::OPENINGS;
pub use symmetry::Symmetry;

/// How many moves ahead the good moves of each position were searched.
pub const DEPTH: u32 = 14;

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

    fn new(own: u64, other: u64) -> Self {
        Self { disks: (own | other).count_ones(), own, other }
    }

    fn turned(position: Position) -> (Self, Symmetry) {
        let Board { own, other } = position.board;
        let keys = Symmetry::ALL.map(|turn| (Self::new(turn.apply(own), turn.apply(other)), turn));
        keys.into_iter().min_by_key(|&(key, _)| key).expect("there are eight")
    }
}

/// For each position, the value in disks of each move of its [`Key::position`], from a1 to h8.
pub type Entries = BTreeMap<Key, Vec<f32>>;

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
        let end = book.records.last().map(unpack);
        let end = end.map_or(0, |(key, first)| first + moves(key).count_ones() as usize);
        (values.len() == 2 * end).then_some(book)
    }

    /// The file that holds these entries.
    pub fn write(entries: &Entries) -> Vec<u8> {
        let (mut bytes, mut first) = ((entries.len() as u32).to_le_bytes().to_vec(), 0);
        for (key, values) in entries {
            bytes.extend(key.own.to_le_bytes().into_iter().chain(key.other.to_le_bytes()));
            bytes.extend((first as u32).to_le_bytes());
            first += values.len();
        }
        let values = entries.values().flatten();
        bytes.extend(values.flat_map(|value| ((value * DISC as f32) as i16).to_le_bytes()));
        bytes
    }

    /// All that it holds, unless it is damaged.
    pub fn entries(self) -> Option<Entries> {
        let entry = |(key, first): (Key, usize)| {
            let places = first..first + moves(key).count_ones() as usize;
            let values = places.map(|place| self.value(place)).collect::<Option<_>>()?;
            (key.own & key.other == 0).then_some((key, values))
        };
        self.records.iter().map(unpack).map(entry).collect()
    }

    /// Every move of a position with its value in disks for the mover, best first. There are none
    /// if the book doesn't hold the position.
    pub fn moves(self, position: Position) -> Vec<(Square, f32)> {
        let (key, turn) = Key::turned(position);
        let Ok(found) = self.records.binary_search_by_key(&key, |record| unpack(record).0) else {
            return Vec::new();
        };
        let (first, legal) = (unpack(&self.records[found]).1, moves(key));
        let valued = position.moves().filter_map(|square| {
            let before = legal & (turn.apply(square.bit()) - 1);
            Some((square, self.value(first + before.count_ones() as usize)?))
        });
        let mut valued: Vec<_> = valued.collect();
        valued.sort_by(|a, b| b.1.total_cmp(&a.1));
        valued
    }

    /// The best moves of a position that the book holds, each with its line through the book. The
    /// depth counts the best line, and the search at its end.
    pub fn analysis(self, position: Position, lines: usize) -> Option<Analysis> {
        let ranked = self.moves(position).into_iter().take(lines).map(|(square, score)| {
            let (mut position, mut next, mut line) = (position, Some(square), Vec::new());
            while let Some(mv) = next.map(Move::Place) {
                position = position.play(mv).expect("the book's moves are legal");
                next = self.moves(position).first().map(|&(square, _)| square);
                line.push(mv);
            }
            RankedMove {
                mv: Move::Place(square),
                score,
                proof: Proof::Estimate,
                line,
                is_trap: false,
            }
        });
        let moves: Vec<_> = ranked.collect();
        let depth = DEPTH + moves.first()?.line.len() as u32 - 1;
        let final_score = position.final_score();
        Some(Analysis { moves, depth, nodes: 0, elapsed: Duration::ZERO, final_score })
    }

    fn value(self, place: usize) -> Option<f32> {
        Some(f32::from(i16::from_le_bytes(*self.values.get(place)?)) / DISC as f32)
    }
}

/// A record's key, and the place of its first value.
fn unpack(record: &Record) -> (Key, usize) {
    let (boards, first) = (record.as_chunks().0, record.as_chunks().0[4]);
    let key = Key::new(u64::from_le_bytes(boards[0]), u64::from_le_bytes(boards[1]));
    (key, u32::from_le_bytes(first) as usize)
}

fn moves(key: Key) -> u64 {
    Board { own: key.own, other: key.other }.moves()
}
