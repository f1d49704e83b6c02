//! Egaroucid's saved games: each position in turn, under its number of disks.

use parlour_reversi::{Color, Move, Position, Squares};
use serde_json::Value;

use crate::error::Fault;
use crate::record::Record;

/// The game, if this is such a save.
pub fn read(game: &Value) -> Option<Result<Record, Fault>> {
    let entries = game.as_object()?.iter();
    let is_board =
        |entry: &Value| entry.get("board_player").or(entry.get("board_opponent")).is_some();
    let boards = entries.filter(|(_, entry)| is_board(entry));
    let boards: Result<Vec<_>, _> = boards
        .map(|(key, entry)| {
            position(entry)
                .ok_or_else(|| Fault::new(format!("the board saved as {key:?} is damaged")))
        })
        .collect();
    boards.map(replay).unwrap_or_else(|fault| Some(Err(fault)))
}

fn position(entry: &Value) -> Option<Position> {
    // Its bits run from h8 to a1.
    let disks = |key| entry[key].as_u64().map(|bits| Squares(bits.reverse_bits()));
    let (own, other) = (disks("board_player")?, disks("board_opponent")?);
    match entry["player"].as_u64()? {
        0 => Position::new(own, other, Color::Black),
        1 => Position::new(other, own, Color::White),
        _ => None,
    }
}

/// Each move is the one disk that a board adds to the board before it.
fn replay(mut boards: Vec<Position>) -> Option<Result<Record, Fault>> {
    boards.sort_by_key(|board| std::cmp::Reverse(board.empties().len()));
    let mut record = Record::new(*boards.first()?);
    for board in &boards[1..] {
        let placed = Squares(record.position().empties().0 & !board.empties().0).next();
        let fault = record.fault("the saved board doesn't follow from the one before it");
        let played = placed.is_some_and(|square| record.play(Move::Place(square)).is_ok());
        let agrees = |color| record.position().discs(color) == board.discs(color);
        if !(played && agrees(Color::Black) && agrees(Color::White)) {
            return Some(Err(fault));
        }
    }
    Some(Ok(record))
}
