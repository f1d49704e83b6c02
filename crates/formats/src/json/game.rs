//! The games of Reversi that JSON values hold: our own, Othello Quest's, and lists of moves.

use parlour_games::reversi::{self, side_of};
use parlour_games::{Kind, Manner, Outcome, Side};
use parlour_reversi::Position;
use serde_json::Value;

use super::{board, egaroucid};
use crate::about::{About, Field, XOT_MOVES, key};
use crate::error::{Fault, not_a_move};
use crate::moves::one_move;
use crate::outcome::manner_in;
use crate::record::Record;
use crate::stated::Part;
use crate::text::games::shows;
use crate::transcript;

pub fn read(game: &Value) -> Result<Record, Fault> {
    if let Value::String(text) = game {
        return transcript::read_field(text.trim());
    } else if let Some(inner) = game["args"].get(0) {
        return read(inner);
    } else if let Some(kind) = game["gtype"].as_str().filter(|kind| !kind.starts_with("reversi")) {
        return Err(Fault::variant(kind));
    }
    let variant = game["variant"].as_str().unwrap_or_default().to_ascii_lowercase();
    if variant
        .split(|c: char| !c.is_alphabetic())
        .any(|it| matches!(it, "anti" | "antireversi" | "antiothello"))
    {
        return Err(Fault::variant(&variant));
    }
    let mut record = play_from_its_start(game)?;
    record.about.imposed = (variant == "xot").then_some(XOT_MOVES);
    set_fields(&mut record.about, reversi::kind(), game)?;
    Ok(record)
}

/// Takes note of the names, the result and so on in an object of any game.
pub fn set_fields(about: &mut About, kind: &Kind, game: &Value) -> Result<(), Fault> {
    for side in Side::BOTH {
        let player =
            game["players"].get(side.index()).unwrap_or(&game[["first", "second"][side.index()]]);
        about.set(
            Field::Name(side),
            player["name"].as_str().or(player.as_str()).unwrap_or_default(),
        )?;
    }
    for (name, value) in game.as_object().into_iter().flatten() {
        let key = key(name);
        // As in `red_name`. A `first_name` is that of no side.
        let side = key.strip_suffix("name").filter(|&it| it != "first").unwrap_or(&key);
        match (Field::side(kind, side).or_else(|| Field::named(&key)), value) {
            (Some(field), Value::String(text)) => about.set(field, text)?,
            (Some(field @ Field::Name(_)), _) => {
                about.set(field, value["name"].as_str().unwrap_or_default())?
            }
            (None | Some(Field::Stated(Part::Score)), _) => {}
            (Some(field), Value::Number(number)) => about.set(field, &number.to_string())?,
            _ => {}
        }
    }
    Ok(())
}

fn play_from_its_start(game: &Value) -> Result<Record, Fault> {
    let (inner, usual) = (&game["position"], || play_all(game, Record::new(Position::START)));
    let read =
        |values: &[&Value]| values.iter().find_map(|it| board::read(it, [game, inner])).transpose();
    if let Some(start) = read(&[&game["start"], &inner["startPos"]])? {
        return play_all(game, start);
    } else if let Some(text) = game["start"].as_str().filter(|it| !it.trim().is_empty()) {
        return play_all(game, Record::new(text.parse().map_err(Fault::new)?));
    }
    let boards = [
        &game["board"],
        inner,
        &inner["board"],
        &game["rows"],
        &game["grid"],
        &game["cells"],
        &game["fen"],
    ];
    let is_rows = game
        .as_array()
        .is_some_and(|rows| rows.len() == 8 && rows[0].as_str().is_some_and(|it| it.len() == 8));
    let Some(board) = read(if is_rows { std::slice::from_ref(&game) } else { &boards })? else {
        return usual();
    };
    // Under these names, a board may also be one that the moves lead to.
    match usual() {
        _ if is_rows || moves(game).is_none() => Ok(board),
        Ok(record) if shows(&board, &record) => Ok(record),
        _ => play_all(game, board),
    }
}

fn moves(game: &Value) -> Option<&Value> {
    let values =
        [game, &game["moves"], &game["transcript"], &game["kifu"], &game["position"]["moves"]];
    values.into_iter().find(|it| it.is_array() || it.is_string())
}

fn play_all(game: &Value, mut record: Record) -> Result<Record, Fault> {
    match moves(game) {
        Some(Value::Array(moves)) => {
            moves.iter().try_for_each(|entry| play(&mut record, entry)).map(|()| record)
        }
        Some(Value::String(moves)) => transcript::play_text(record, moves),
        _ if record.start() != Position::START => Ok(record),
        _ => egaroucid::read(game).ok_or_else(|| Fault::new("this JSON has no \"moves\""))?,
    }
}

fn play(record: &mut Record, entry: &Value) -> Result<(), Fault> {
    let status = entry["s"].as_str().filter(|it| one_move(it).is_none());
    match entry.get("m").or(entry.get("move")).unwrap_or(entry) {
        Value::String(word) => record.play_word(word.trim())?,
        Value::Object(_) if status.is_some() => {}
        other => return Err(record.fault(not_a_move(&other.to_string()))),
    }
    if let Some(comment) = entry["comment"].as_str() {
        record.about.comment(record.length(), comment);
    }
    // Othello Quest says how the game ended for the side to move, as in `LOSE:RESIGN`.
    if let Some((verb @ ("WIN" | "LOSE"), how)) = status.and_then(|it| it.split_once(':'))
        && !record.position().is_over()
    {
        let mover = side_of(record.position().to_move());
        let loser = if verb == "LOSE" { mover } else { !mover };
        record.about.stated.likely =
            Some(Outcome::lost_by(loser, manner_in(how).unwrap_or(Manner::Record)));
    }
    Ok(())
}
