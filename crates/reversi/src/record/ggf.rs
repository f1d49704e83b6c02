//! GGF, the format of the Generic Game Server and NBoard: `(;GM[Othello]...B[f5]W[d6];)`.

use std::fmt;

use super::error::{Fault, not_a_move, quoted};
use super::reader::Next;
use super::source::Source;
use super::tags::{decode, escaped, known, unescaped};
use super::{MAX_RECORD_BYTES, Record, Score, words};
use crate::{Color, Move, Position};

const SPECIAL: &[char] = &['[', ']'];
/// More than the longest start of a game that [`starts_game`] looks at.
const OVERLAP: usize = 64;

/// Where the first game starts: at a `(;` before a tag, and not inside a PGN tag.
pub(super) fn find(text: &[u8]) -> Option<usize> {
    let mut in_pgn_tag = false;
    (0..text.len()).find(|&at| {
        match text[at] {
            b'[' => in_pgn_tag |= at == 0 || text[at - 1] <= b' ',
            b'\n' | b'\r' => in_pgn_tag = false,
            _ => {}
        }
        text[at] == b'(' && !in_pgn_tag && starts_game(&text[at..])
    })
}

fn starts_game(text: &[u8]) -> bool {
    let Some(rest) = text[..text.len().min(OVERLAP)].strip_prefix(b"(;") else { return false };
    matches!(rest.trim_ascii_start(), [b'A'..=b'Z', b'A'..=b'Z', b'[', ..])
}

pub(super) fn next(source: &mut Source) -> Next {
    loop {
        let window = source.window()?;
        let len = window.len();
        // Text between games is skipped, but not the remains of a game.
        let is_stray_end = |at: usize| window[at..].starts_with(b"];)");
        match (0..len).find(|&at| starts_game(&window[at..]) || is_stray_end(at)) {
            Some(at) if is_stray_end(at) => {
                source.consume(at + 1);
                let fault = Fault::new("the record lacks its opening \"(;\"");
                return Ok(Some(Err(fault.on_line(source.line()))));
            }
            Some(at) => break source.consume(at),
            None if len > MAX_RECORD_BYTES => source.consume(len - OVERLAP),
            None => return Ok(None),
        }
    }
    let line = source.line();
    let window = source.window()?;
    let (len, closed) = extent(window);
    let game = if len > MAX_RECORD_BYTES {
        Err(Fault::too_long())
    } else if closed {
        parse(decode(&window[2..len - 1]).trim_end().trim_end_matches(';'))
    } else {
        Err(Fault::new("the record breaks off before its closing \";)\""))
    };
    source.consume(len);
    if len > MAX_RECORD_BYTES && !closed {
        source.skip_line()?;
    }
    Ok(Some(game.map_err(|fault| fault.on_line(line))))
}

/// The length of the game that `text` starts with, and whether it ends as it should.
fn extent(text: &[u8]) -> (usize, bool) {
    let (mut at, mut in_value) = (2, false);
    while at < text.len() {
        match text[at] {
            b'\\' => at += 1,
            b'[' => in_value = true,
            b']' => in_value = false,
            b')' if !in_value => return (at + 1, true),
            b'(' if starts_game(&text[at..]) => return (at, false),
            _ => {}
        }
        at += 1;
    }
    (text.len(), false)
}

fn parse(mut text: &str) -> Result<Record, Fault> {
    let mut record = Record::new(Position::START);
    let (mut margin, mut komi) = (None, 0.0);
    while !text.trim_start().is_empty() {
        let (tag, value, rest) = item(text)
            .ok_or_else(|| Fault::new(format!("{} is not a GGF tag", quoted(text.trim()))))?;
        let name = || known(&unescaped(value, SPECIAL));
        match tag {
            "B" => play(&mut record, Color::Black, value)?,
            "W" => play(&mut record, Color::White, value)?,
            "GM" | "FF" if value.parse::<u32>().is_ok() => {
                return Err(Fault::new("this is SGF, which is not supported"));
            }
            "GM" if !words::names_reversi(value) => return Err(Fault::variant(value)),
            "TY" => check_type(value)?,
            "BO" if record.moves.is_empty() => {
                record.start = board(value)?;
                record.position = record.start;
            }
            "BO" => return Err(record.fault("a board is set up in the middle of the game")),
            "PB" => record.tags.black = name(),
            "PW" => record.tags.white = name(),
            "PC" => record.tags.event = name(),
            "DT" => record.tags.date = name(),
            "RE" => margin = value.split(':').next().and_then(number),
            "KM" => komi = number(value).unwrap_or(0.0),
            _ => {}
        }
        text = rest;
    }
    // The stated margin has the komi taken off.
    record.tags.result =
        margin.and_then(|margin| Score::from_margin((margin + komi).round() as i32));
    Ok(record)
}

fn number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.is_finite())
}

/// The first `TAG[value]`, and the text after it.
fn item(text: &str) -> Option<(&str, &str, &str)> {
    let open = text.bytes().position(|byte| byte == b'[')?;
    let (tag, rest) = (text[..open].trim(), &text[open + 1..]);
    let mut after_backslash = false;
    let close = rest.bytes().position(|byte| {
        let closes = byte == b']' && !after_backslash;
        after_backslash = byte == b'\\' && !after_backslash;
        closes
    })?;
    let is_tag = !tag.is_empty() && tag.bytes().all(|byte| byte.is_ascii_uppercase());
    is_tag.then(|| (tag, rest[..close].trim(), &rest[close + 1..]))
}

/// A type is a size among letters, of which `a` means that the fewer discs win.
fn check_type(value: &str) -> Result<(), Fault> {
    if value.contains(['a', 'A']) {
        return Err(Fault::variant("anti-Reversi"));
    }
    let size = value.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    size.and_then(|size| size.parse().ok()).map_or(Ok(()), check_size)
}

fn check_size(size: u32) -> Result<(), Fault> {
    match size {
        8 => Ok(()),
        88 => Err(Fault::variant("the octagonal board")),
        _ => Err(Fault::board_size(size)),
    }
}

fn board(value: &str) -> Result<Position, Fault> {
    let squares = value.trim_start_matches(|c: char| c.is_ascii_digit());
    value[..value.len() - squares.len()].parse().map_or(Ok(()), check_size)?;
    squares.parse().map_err(Fault::new)
}

fn play(record: &mut Record, color: Color, value: &str) -> Result<(), Fault> {
    let word = value[..value.bytes().position(|byte| byte == b'/').unwrap_or(value.len())].trim();
    let mv = words::one_move(word).ok_or_else(|| record.fault(not_a_move(word)))?;
    let before = record.position;
    let in_turn = color == before.to_move();
    if !in_turn && !before.moves().is_empty() {
        return Err(record.fault(format!("{color} plays {mv}, but it is {}'s turn", !color)));
    }
    if in_turn && mv != Move::Pass && before.must_pass() {
        return Err(record.fault(format!("{color} plays {mv}, but must pass")));
    }
    record.read_move(mv)
}

pub(super) fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("(;GM[Othello]")?;
    let tags = &record.tags;
    for (tag, value) in
        [("PC", &tags.event), ("DT", &tags.date), ("PB", &tags.black), ("PW", &tags.white)]
    {
        if let Some(value) = value {
            write!(f, "{tag}[{}]", escaped(value, SPECIAL))?;
        }
    }
    // Some sites state the discs on the board, but GGF gives the empty squares to the winner.
    let restated = record.board_result().filter(|_| tags.result == Some(record.discs()));
    match restated.or(record.result()) {
        Some(result) => write!(f, "TY[8]RE[{:+}.000]", result.margin())?,
        None => f.write_str("TY[8]RE[?]")?,
    }
    let board = record.start.to_string().replace('X', "*");
    let mut text = String::with_capacity(512);
    text.push_str("BO[8");
    for row in 0..8 {
        text.extend([" ", &board[8 * row..][..8]]);
    }
    text.extend([&board[64..], "]"]);
    let mut color = record.start.to_move();
    for &mv in &record.moves {
        text.push_str(if color == Color::Black { "B[" } else { "W[" });
        match mv {
            Move::Place(square) => text.extend(words::spell(square, b'A')),
            Move::Pass => text.push_str("PA"),
        }
        text.push(']');
        color = !color;
    }
    write!(f, "{text};)")
}
