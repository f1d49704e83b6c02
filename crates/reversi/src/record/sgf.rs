//! SGF, in the dialects of Edax and Cassio (`B[f5]`), and of Quarry and GoGui (`B[fe]`).

use std::fmt;

use super::error::{Fault, not_a_move, quoted};
use super::moves::{mirrored, one_move, opens, spell};
use super::strings::{escaped, known};
use super::tags::names_reversi;
use super::text::draft::with_mirror_hint;
use super::tree::Property;
use super::{Record, Score};
use crate::{Color, Move, Position, Square, Squares};

const CENTRE: u64 = 0x0000_0018_1800_0000;

pub(super) fn parse(properties: &[Property]) -> Result<Record, Fault> {
    let value = |name| properties.iter().find(|it| it.name == name).map(|it| it.value);
    match (value("GM"), value("SZ")) {
        (Some("1"), _) => return Err(Fault::variant("Go")),
        (Some(game), _) if game != "2" && !names_reversi(game) => {
            return Err(Fault::variant(&format!("GM[{game}]")));
        }
        (_, None | Some("8" | "8:8")) => {}
        (_, Some(size)) => {
            return Err(size
                .parse::<u32>()
                .map_or_else(|_| Fault::variant(&format!("SZ[{size}]")), Fault::board_size));
        }
    }
    let first_move = properties.iter().position(Property::is_move).unwrap_or(properties.len());
    let mut record = Record::new(set_up(&properties[..first_move], properties.get(first_move))?);
    let moves = properties.iter().filter(|it| it.is_move());
    let opening: Vec<_> = moves.take(8).filter_map(|it| point(it.value)).collect();
    // GoGui names no game, and counts its rows from the bottom.
    let is_mirrored = value("GM").is_none()
        && record.start == Position::START
        && opening.first().is_some_and(|&square| opens(mirrored(square)));
    let read = |value: &str| match value.trim_end_matches(['?', '!']) {
        "" | "tt" => Some(Move::Pass),
        value => point(value)
            .map(|it| Move::Place(if is_mirrored { mirrored(it) } else { it }))
            .or(one_move(value)),
    };
    let mut last_move_node = None;
    for (at, property) in properties.iter().enumerate() {
        let text = || known(&unescaped(property.value));
        let is_root_tag = property.node == 1 && property.value.len() != 2;
        match &*property.name {
            "B" | "W" if property.is_further => {
                return Err(record.fault(format!("{} has no tag", quoted(property.value))));
            }
            name @ ("B" | "W") => {
                let word = property.value.split('/').next().unwrap_or_default();
                let mv = read(word)
                    .filter(|_| !property.value.starts_with('/'))
                    .ok_or_else(|| record.fault(not_a_move(property.value)))?;
                record.check_turn(if name == "B" { Color::Black } else { Color::White }, mv)?;
                record.read_move(mv).map_err(|fault| {
                    with_mirror_hint(fault, if is_mirrored { &[] } else { &opening })
                })?;
                last_move_node = Some(property.node);
            }
            "AB" | "AW" | "AE" if at > first_move => {
                return Err(record.fault("a board is set up in the middle of the game"));
            }
            "C" | "N" if last_move_node == Some(property.node) => {}
            _ if at > first_move && !is_root_tag => {
                property.check_is_no_move(&record, read(property.value))?
            }
            "PB" => record.tags.black = text(),
            "PW" => record.tags.white = text(),
            "EV" => record.tags.event = text(),
            "PC" if value("EV").is_none() => record.tags.event = text(),
            "DT" => record.tags.date = text(),
            "IMPOSED" => record.read_imposed(property.value)?,
            _ => {}
        }
    }
    if let Some(text) = value("RE") {
        let is_over = record.position.is_over();
        record.tags.result = result(text, is_over);
        if record.tags.result.is_none() && (!is_over || text.contains(' ')) {
            record.read_result(text);
        }
    }
    Ok(record)
}

/// A square as `f5` or as `fe`.
fn point(value: &str) -> Option<Square> {
    match *value.as_bytes() {
        [col @ b'a'..=b'h', row @ b'a'..=b'h'] => {
            Square::new((row - b'a').into(), (col - b'a').into())
        }
        _ => value.parse().ok(),
    }
}

/// The board before the first move. Disks are added to the usual four, unless those are given too.
fn set_up(properties: &[Property], first_move: Option<&Property>) -> Result<Position, Fault> {
    let [mut black, mut white] =
        [Color::Black, Color::White].map(|side| Position::START.discs(side).0);
    let (mut side, mut is_set_up) = (None, false);
    for Property { name, value, .. } in properties {
        if name == "PL" && !value.is_empty() {
            side = Some(player(value)?);
        } else if matches!(&**name, "AB" | "AW" | "AE") && !value.is_empty() {
            let (from, to) = value.split_once(':').unwrap_or((value, value));
            let (from, to) = point(from).zip(point(to)).ok_or_else(|| {
                Fault::new(format!("{} in {name} is not a square", quoted(value)))
            })?;
            let inside = |it: &Square| {
                [Square::row, Square::col].iter().all(|line| {
                    (line(from).min(line(to))..=line(from).max(line(to))).contains(&line(*it))
                })
            };
            let area: u64 = Squares(u64::MAX).filter(inside).map(Square::bit).sum();
            black = if name == "AB" { black | area } else { black & !area };
            white = if name == "AW" { white | area } else { white & !area };
            is_set_up = true;
        }
    }
    let white_begins = is_set_up && first_move.is_some_and(|it| it.name == "W");
    let side = side.unwrap_or(if white_begins { Color::White } else { Color::Black });
    Ok(Position::new(Squares(black), Squares(white), side).expect("no square is in both"))
}

fn player(value: &str) -> Result<Color, Fault> {
    match value.to_ascii_lowercase().as_str() {
        "b" | "1" | "black" | "x" => Ok(Color::Black),
        "w" | "2" | "white" | "o" => Ok(Color::White),
        _ => Err(Fault::new(format!("{} in PL is neither B nor W", quoted(value)))),
    }
}

/// Edax and Cassio can name the wrong winner, so a finished board overrules a margin.
pub(super) fn result(text: &str, is_over: bool) -> Option<Score> {
    let (sign, how) = match text.split_once('+') {
        Some(("B", how)) => (1, how),
        Some(("W", how)) => (-1, how),
        _ => return Score::from_margin(0).filter(|_| text == "Draw" || text == "0" && !is_over),
    };
    match how.parse::<f32>().ok().filter(|margin| margin.is_finite()) {
        Some(margin) => {
            Score::from_margin(sign * margin.clamp(-99.0, 99.0).round() as i32).filter(|_| !is_over)
        }
        None => Score::from_margin(sign * 64).filter(|_| how.starts_with(['R', 'T', 'F'])),
    }
}

/// A backslash escapes any character, and joins a line to the next.
fn unescaped(value: &str) -> String {
    let value = value.replace("\\\r\n", "").replace("\\\n", "");
    let mut chars = value.chars();
    std::iter::from_fn(|| chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) }))
        .collect()
}

pub(super) fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("(;FF[4]GM[2]CA[UTF-8]SZ[8]")?;
    let tags = &record.tags;
    for (tag, value) in
        [("EV", &tags.event), ("DT", &tags.date), ("PB", &tags.black), ("PW", &tags.white)]
    {
        if let Some(value) = value {
            write!(f, "{tag}[{}]", escaped(value, &['[', ']']))?;
        }
    }
    // SGF allows private properties. It isn't cut to the moves, as a study adds its own after it.
    if let Some(moves) = record.imposed_to_write() {
        write!(f, "IMPOSED[{moves}]")?;
    }
    let stated = record.result().map(Score::margin);
    match (stated, record.board_result().map(Score::margin)) {
        (Some(stated), Some(board)) if stated.signum() != board.signum() => {
            f.write_str(match stated {
                0 => "RE[Draw]",
                1.. => "RE[B+F]",
                _ => "RE[W+F]",
            })?;
        }
        (_, Some(margin)) | (Some(margin), _) => match margin {
            0 => f.write_str("RE[0]")?,
            1.. => write!(f, "RE[B+{margin}]")?,
            _ => write!(f, "RE[W+{}]", -margin)?,
        },
        (None, None) => {}
    }
    let start = record.start;
    let letter = |color| if color == Color::Black { 'B' } else { 'W' };
    let mut text = String::with_capacity(512);
    let emptied = Squares(start.empties().0 & CENTRE);
    for (tag, squares) in
        [("AB", start.discs(Color::Black)), ("AW", start.discs(Color::White)), ("AE", emptied)]
    {
        text.push_str(if squares.is_empty() { "" } else { tag });
        for [col, row] in squares.map(|square| spell(square, b'a')) {
            text.extend(['[', col, row, ']']);
        }
    }
    text.extend(['P', 'L', '[', letter(start.to_move()), ']']);
    // The dialects spell a pass in three ways, but each move names its side, so none is needed.
    let mut color = start.to_move();
    for &mv in &record.moves {
        if let Move::Place(square) = mv {
            let [col, row] = spell(square, b'a');
            text.extend([';', letter(color), '[', col, row, ']']);
        }
        color = !color;
    }
    write!(f, "{text})")
}
