//! JSON: our own lines, Othello Quest's games and eOthello's lists of moves.

use std::fmt;

use serde_json::{Value, json};

use super::error::{Fault, not_a_move};
use super::reader::Next;
use super::source::{Source, first_line};
use super::tags::{decode, known};
use super::{MAX_RECORD_BYTES, Record, Score, transcript, words};
use crate::Position;

/// Where the first line that opens a JSON object or list starts.
pub(super) fn find(text: &[u8]) -> Option<usize> {
    let opens = |text: &[u8]| {
        let mut marks = text.iter().take(256).filter(|byte| !byte.is_ascii_whitespace());
        matches!(
            (marks.next(), marks.next()),
            (Some(b'{'), Some(b'"')) | (Some(b'['), Some(b'"' | b'{' | b'['))
        )
    };
    // Only a title may come first: further down, this could be a comment in another format.
    let mut starts = std::iter::successors(Some(0), |&at| Some(at + first_line(&text[at..]).1));
    starts.by_ref().take(5).find(|&at| opens(&text[at..]))
}

pub(super) fn next(source: &mut Source) -> Next {
    // The punctuation of a list of games is skipped, so that it streams as lines of games do.
    loop {
        match source.window()? {
            [] => return Ok(None),
            [b'[', rest @ ..] if matches!(rest.trim_ascii_start(), [b'{' | b'[', ..]) => {
                source.consume(1);
            }
            [b',' | b']' | b' ' | b'\t' | b'\r' | b'\n' | 0x1a, ..] => source.consume(1),
            // The fence around code that was pasted from a message.
            [b'`', ..] => source.skip_line()?,
            _ => break,
        }
    }
    let line = source.line();
    let window = source.window()?;
    let len = extent(window);
    let game = if len > MAX_RECORD_BYTES {
        source.consume(MAX_RECORD_BYTES);
        source.skip_line()?;
        Err(Fault::too_long())
    } else {
        let value = serde_json::from_str(decode(&window[..len]).trim_start_matches('\u{feff}'));
        source.consume(len);
        value
            .map_err(|error| Fault::new(format!("bad JSON: {error}")))
            .and_then(|game| parse(&game))
    };
    Ok(Some(game.map_err(|fault| fault.on_line(line))))
}

/// The length of the value that `text` starts with. A line that breaks off ends where the next
/// one starts as it did, so that it takes no other game with it.
fn extent(text: &[u8]) -> usize {
    if !matches!(text[0], b'{' | b'[') {
        return first_line(text).1;
    }
    let opens_game = |line: &[u8]| {
        line.starts_with(b"{\"moves\"") || text.get(..8).is_some_and(|own| line.starts_with(own))
    };
    let (mut at, mut depth, mut in_string) = (0, 0, false);
    while at < text.len() {
        match text[at] {
            b'\n' | b'\r' if in_string => return at,
            b'\n' | b'\r' if opens_game(&text[at + 1..]) => return at,
            b'\\' if matches!(text.get(at + 1), Some(b'"' | b'\\')) => at += 1,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string && depth == 1 => return at + 1,
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    text.len()
}

fn parse(game: &Value) -> Result<Record, Fault> {
    if let Some(inner) = game["args"].get(0) {
        return parse(inner);
    }
    if let Some(kind) = game["gtype"].as_str().filter(|kind| !kind.starts_with("reversi")) {
        return Err(Fault::variant(kind));
    }
    let text = |values: [&Value; 2]| values.into_iter().find_map(Value::as_str).and_then(known);
    let start = text([&game["start"], &game["position"]["startPos"]]);
    let start = start.map_or(Ok(Position::START), |start| start.parse()).map_err(Fault::new)?;
    let mut record = Record::new(start);
    match [game, &game["moves"], &game["position"]["moves"]] {
        [Value::Array(moves), ..] | [_, Value::Array(moves), _] | [.., Value::Array(moves)] => {
            moves.iter().try_for_each(|entry| play(&mut record, entry))?;
        }
        [_, Value::String(moves), _] => transcript::play_text(&mut record, moves)?,
        _ => return Err(Fault::new("this JSON has no \"moves\"")),
    }
    let name = |key, side: usize| text([&game[key], &game["players"][side]["name"]]);
    record.tags.black = name("black_name", 0);
    record.tags.white = name("white_name", 1);
    record.tags.event = game["event"].as_str().and_then(known);
    record.tags.date = text([&game["date"], &game["created"]]);
    record.tags.result = game["result"].as_str().and_then(Score::parse);
    Ok(record)
}

fn play(record: &mut Record, entry: &Value) -> Result<(), Fault> {
    match entry.get("m").unwrap_or(entry) {
        Value::String(word) => {
            let mv = words::one_move(word.trim()).ok_or_else(|| record.fault(not_a_move(word)))?;
            record.read_move(mv)
        }
        // An entry with a status and no move says how the game ended.
        Value::Object(entry) if entry.contains_key("s") => Ok(()),
        other => Err(record.fault(not_a_move(&other.to_string()))),
    }
}

pub(super) fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (moves, Score { black, white }) = (transcript::squares(record), record.discs());
    let finished = record.position.is_over();
    write!(f, r#"{{"moves":"{moves}","black":{black},"white":{white},"finished":{finished}"#)?;
    if record.start != Position::START {
        write!(f, r#","start":"{}""#, record.start)?;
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
