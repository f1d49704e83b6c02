//! A game of self-play, and its file format.

use anyhow::{Context, Result};
use parlour_reversi::{Move, Position, Square};

/// A move, and what the search before it found. Forced passes are left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub square: Square,
    /// The value in disks of the position before the move, for the mover.
    pub value: f32,
    /// Whether the move was picked at random, so that what follows says nothing about `value`.
    pub random: bool,
}

/// Values are stored in 64ths of a disk.
const SCALE: f32 = 64.0;

/// Appends the number of turns, and then three bytes a turn.
pub fn write(game: &[Turn], bytes: &mut Vec<u8>) {
    bytes.push(game.len() as u8);
    for turn in game {
        bytes.push(turn.square.bit().ilog2() as u8 | u8::from(turn.random) << 7);
        bytes.extend(((turn.value * SCALE) as i16).to_le_bytes());
    }
}

/// Takes one game off the front of `bytes`, with the position before each turn.
pub fn read(bytes: &mut &[u8]) -> Result<Vec<(Position, Turn)>> {
    let len = usize::from(*bytes.split_off_first().context("no game is left")?);
    let turns = bytes.split_off(..3 * len).context("the last game is cut short")?;
    let (mut position, mut game) = (Position::START, Vec::with_capacity(len));
    for &[head, low, high] in turns.as_chunks().0 {
        let index = usize::from(head & 127);
        let square = Square::new(index / 8, index % 8).context("a square is off the board")?;
        let value = f32::from(i16::from_le_bytes([low, high])) / SCALE;
        game.push((position, Turn { square, value, random: head > 127 }));
        position = position.play(Move::Place(square))?.after_forced_pass();
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_and_a_cut_one_is_refused() {
        let game = [("f5", -0.25, false), ("d6", 63.0, true)].map(|(square, value, random)| Turn {
            square: square.parse().unwrap(),
            value,
            random,
        });
        let mut bytes = Vec::new();
        write(&game, &mut bytes);
        let turns: Vec<_> =
            read(&mut &bytes[..]).unwrap().into_iter().map(|(_, turn)| turn).collect();
        assert_eq!(turns, game);
        assert!(read(&mut &bytes[..bytes.len() - 1]).is_err());
    }
}
