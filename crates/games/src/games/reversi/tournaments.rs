//! What people played in tournaments, in the positions that they met often.
//!
//! The counts come from WTHOR, the database of the French Othello Federation. They are searched
//! where they lie in the binary. Each row of the file is one move: the position's [`Key`] as the
//! mover's disks and the opponent's, the square, and three counts of three bytes. All are
//! little-endian, and the rows are in order of their keys.

use std::collections::BTreeMap;

use parlour_reversi::book::Key;
use parlour_reversi::{Color, Position, Square, Squares};

/// The games that Black won, that were drawn, and that White won.
pub type Ends = [u32; 3];

type Row = [u8; 26];

static BYTES: &[u8] = include_bytes!("tournaments.bin");

/// Each move that was played in a position or in any image of it, with how those games ended. A
/// position that was met seldom has none. Of moves that mirror each other, any may have the games.
pub fn played(position: Position) -> Vec<(Square, Ends)> {
    look_up(BYTES, position)
}

fn look_up(file: &[u8], position: Position) -> Vec<(Square, Ends)> {
    let (rows, (key, turn)) = (file.as_chunks().0, Key::turned(position));
    let rows = &rows[rows.partition_point(|row| key_of(row) < key)..];
    let rows = &rows[..rows.partition_point(|row| key_of(row) == key)];
    let ends = |square: Square| {
        let row = rows.iter().find(|row| 1 << row[16] == turn.apply(square.bit()))?;
        let count = |at: usize| u32::from_le_bytes([row[at], row[at + 1], row[at + 2], 0]);
        Some((square, movers_first(position, [17, 20, 23].map(count))))
    };
    position.moves().filter_map(ends).collect()
}

fn key_of(row: &Row) -> Key {
    let disks = row.as_chunks().0;
    Key::new(u64::from_le_bytes(disks[0]), u64::from_le_bytes(disks[1]))
}

/// A key doesn't say whose move it is, so rows have the mover's wins first. This turns either
/// order into the other.
fn movers_first(position: Position, [first, draws, last]: Ends) -> Ends {
    if position.to_move() == Color::Black { [first, draws, last] } else { [last, draws, first] }
}

/// Counts games, to make the file.
#[derive(Debug, Default)]
pub struct Counter(BTreeMap<Key, BTreeMap<Square, Ends>>);

impl Counter {
    /// Counts a move of the games that ended so.
    pub fn add(&mut self, position: Position, square: Square, ends: Ends) {
        let (key, turn) = Key::turned(position);
        let image = Squares(turn.apply(square.bit())).next().expect("a square has an image");
        let sums = self.0.entry(key).or_default().entry(image).or_default();
        sums.iter_mut().zip(movers_first(position, ends)).for_each(|(sum, more)| *sum += more);
    }

    /// The file of the positions that were met in at least so many games.
    pub fn file(&self, least: u32) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (key, moves) in self.0.iter().filter(|it| it.1.values().flatten().sum::<u32>() >= least)
        {
            for (square, ends) in moves {
                let disks = [Color::Black, Color::White].map(|side| key.position().discs(side).0);
                bytes.extend(disks.into_iter().flat_map(u64::to_le_bytes));
                bytes.push(square.bit().trailing_zeros() as u8);
                bytes.extend(ends.iter().flat_map(|count| count.to_le_bytes().into_iter().take(3)));
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(moves: &str) -> Position {
        let play = |position: Position, mv: &str| position.play(mv.parse().unwrap()).unwrap();
        moves.split_whitespace().fold(Position::START, play)
    }

    #[test]
    fn games_are_found_in_any_orientation_unless_they_are_few() {
        let (mut counter, square) = (Counter::default(), |name: &str| name.parse().unwrap());
        counter.add(after("f5"), square("d6"), [70_000, 0, 1]);
        counter.add(after("e6"), square("f4"), [0, 2, 0]);
        counter.add(after("c4"), square("c3"), [0, 0, 5]);
        counter.add(after("f5 d6"), square("c3"), [1, 1, 1]);
        let file = counter.file(4);
        let found = look_up(&file, after("d3"));
        assert_eq!(found, [(square("c3"), [0, 0, 5]), (square("c5"), [70_000, 2, 1])]);
        assert_eq!(look_up(&file, after("f5 d6")), []);
        assert_eq!(look_up(&counter.file(3), after("f5 d6")), [(square("c3"), [1, 1, 1])]);
    }

    #[test]
    fn every_built_in_row_is_a_legal_move_that_can_be_found() {
        let (rows, rest) = BYTES.as_chunks();
        assert!(rest.is_empty() && rows.len() > 10_000);
        for rows in rows.chunk_by(|a, b| key_of(a) == key_of(b)) {
            assert_eq!(played(key_of(&rows[0]).position()).len(), rows.len());
        }
    }
}
