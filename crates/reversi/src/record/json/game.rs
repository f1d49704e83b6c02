//! The games that JSON values hold: our own, Othello Quest's, and lists of moves.

use std::fmt;

use serde_json::{Value, json};

use super::egaroucid;
use crate::Position;
use crate::record::error::{Fault, not_a_move};
use crate::record::moves::one_move;
use crate::record::strings::known;
use crate::record::text::board;
use crate::record::text::games::shows;
use crate::record::{Record, Score, XOT_MOVES, transcript};

pub fn parse(game: &Value) -> Result<Record, Fault> {
    if let Value::String(text) = game {
        return transcript::read_field(text.trim());
    }
    if let Some(inner) = game["args"].get(0) {
        return parse(inner);
    }
    if let Some(kind) = game["gtype"].as_str().filter(|kind| !kind.starts_with("reversi")) {
        return Err(Fault::variant(kind));
    }
    let variant = game["variant"].as_str().unwrap_or_default().to_ascii_lowercase();
    if variant.contains("anti") {
        return Err(Fault::variant(&variant));
    }
    let mut record = play_from_its_start(game)?;
    let name = |keys: [&str; 3], side: usize| {
        let named = keys.iter().find_map(|key| game[key].as_str());
        named.or(game["players"][side]["name"].as_str()).and_then(known)
    };
    record.tags.black = name(["black_name", "black_player", "black"], 0);
    record.tags.white = name(["white_name", "white_player", "white"], 1);
    record.imposed = (variant == "xot").then_some(XOT_MOVES);
    match &game["imposed"] {
        Value::Null => {}
        Value::String(moves) => record.read_imposed(moves)?,
        moves => record.read_imposed(&moves.to_string())?,
    }
    record.tags.event = game["event"].as_str().and_then(known);
    record.tags.date = text([&game["date"], &game["created"]]);
    match &game["result"] {
        Value::Number(result) => record.read_result(&result.to_string()),
        result => record.read_result(result.as_str().unwrap_or_default()),
    }
    Ok(record)
}

fn text(values: [&Value; 2]) -> Option<String> {
    values.into_iter().find_map(Value::as_str).and_then(known)
}

fn play_from_its_start(game: &Value) -> Result<Record, Fault> {
    if let Some(start) = text([&game["start"], &game["position"]["startPos"]]) {
        return play_all(game, start.parse().map_err(Fault::new)?);
    }
    let board = text([&game["board"], &game["position"]]);
    let Some(board) = board.and_then(|text| board::record(&text, None)).transpose()? else {
        return play_all(game, Position::START);
    };
    // Under these names, a board may also be one that the moves lead to.
    match play_all(game, Position::START) {
        Ok(record) if shows(&board, &record) => Ok(record),
        _ => play_all(game, board.start),
    }
}

fn play_all(game: &Value, start: Position) -> Result<Record, Fault> {
    let mut record = Record::new(start);
    let keyed = ["moves", "transcript", "kifu"].iter().find_map(|key| game.get(key));
    match [game, keyed.unwrap_or(&Value::Null), &game["position"]["moves"]] {
        [Value::Array(moves), ..] | [_, Value::Array(moves), _] | [.., Value::Array(moves)] => {
            moves.iter().try_for_each(|entry| play(&mut record, entry)).map(|()| record)
        }
        [_, Value::String(moves), _] => transcript::play_text(record, moves),
        _ => egaroucid::parse(game).ok_or_else(|| Fault::new("this JSON has no \"moves\""))?,
    }
}

fn play(record: &mut Record, entry: &Value) -> Result<(), Fault> {
    match entry.get("m").or(entry.get("move")).unwrap_or(entry) {
        Value::String(word) => {
            let mv = one_move(word.trim()).ok_or_else(|| record.fault(not_a_move(word)))?;
            record.read_move(mv)
        }
        // An entry with a status and no move says how the game ended.
        Value::Object(entry) if entry.get("s").is_some_and(is_status) => Ok(()),
        other => Err(record.fault(not_a_move(&other.to_string()))),
    }
}

fn is_status(value: &Value) -> bool {
    value.as_str().and_then(one_move).is_none()
}

pub fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (moves, Score { black, white }) = (transcript::squares(record), record.disks());
    let finished = record.position.is_over();
    write!(f, r#"{{"moves":"{moves}","black":{black},"white":{white},"finished":{finished}"#)?;
    if record.start != Position::START {
        write!(f, r#","start":"{}""#, record.start)?;
    }
    if let Some(moves) = record.imposed_to_write() {
        write!(f, r#","imposed":{moves}"#)?;
    }
    if let Some(result) = record.result() {
        write!(f, r#","result":"{result}""#)?;
    }
    let tags = &record.tags;
    for (key, value) in [
        ("black_name", &tags.black),
        ("white_name", &tags.white),
        ("event", &tags.event),
        ("date", &tags.date),
    ] {
        if let Some(value) = value.as_deref().and_then(known) {
            write!(f, r#","{key}":{}"#, json!(value))?;
        }
    }
    f.write_str("}")
}
