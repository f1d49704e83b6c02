//! GGF, the format of the Generic Game Server and NBoard: `(;GM[Othello]...B[f5]W[d6];)`.

use std::fmt;

use super::error::{Fault, not_a_move, quoted};
use super::moves::{one_move, spell};
use super::strings::{has_figures, known, unescaped};
use super::tags::names_reversi;
use super::tree::Property;
use super::{Record, Score};
use crate::{Color, Move, Position};

pub(super) fn parse(properties: &[Property]) -> Result<Record, Fault> {
    let mut record = Record::new(Position::START);
    let (mut margin, mut komi) = (None, 0.0);
    for property in properties {
        let value = property.value;
        let name = || known(&unescaped(value, &['[', ']']));
        if !property.is_move() {
            property.check_is_no_move(&record, one_move(move_of(value)))?;
        }
        match &*property.name {
            _ if property.is_further => {
                return Err(record.fault(format!("{} has no tag", quoted(value))));
            }
            "B" => play(&mut record, Color::Black, value)?,
            "W" => play(&mut record, Color::White, value)?,
            "GM" if !names_reversi(value) => return Err(Fault::variant(value)),
            "TY" => check_type(value)?,
            "BO" if record.moves.is_empty() => record.set_up(board(value)?),
            "BO" => return Err(record.fault("a board is set up in the middle of the game")),
            "PB" => record.tags.black = name(),
            "PW" => record.tags.white = name(),
            "PC" => record.tags.event = name(),
            "DT" => record.tags.date = name(),
            "RE" | "KM" if is_mistyped(value) => record.doubt_result(value),
            "RE" if !has_figures(value) => record.read_result(value),
            "RE" => margin = stated_margin(value),
            "KM" => komi = number(value).unwrap_or(0.0),
            _ => {}
        }
    }
    // The stated margin has the komi taken off.
    if let Some(margin) = margin.filter(|_| record.worded_result.is_none()) {
        record.tags.result = Score::from_margin((margin + komi).clamp(-64.0, 64.0).round() as i32);
    }
    Ok(record)
}

/// An adjourned game (`:l`) has no result, and Edax gives an unfinished one a margin of -127.
fn stated_margin(value: &str) -> Option<f32> {
    let (margin, ending) = value.split_once(':').unwrap_or((value, ""));
    number(margin).filter(|margin| margin.abs() < 127.0 && ending != "l")
}

fn is_mistyped(value: &str) -> bool {
    let (figure, ending) = value.split_once(':').unwrap_or((value, ""));
    has_figures(figure) && number(figure).is_none() || has_figures(ending)
}

fn number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.is_finite())
}

/// A type is a size among letters, of which `a` means that the fewer disks win. A number after `r`
/// is that of the disks in a random start.
fn check_type(value: &str) -> Result<(), Fault> {
    if value.contains(['a', 'A']) {
        return Err(Fault::variant("anti-Reversi"));
    }
    let before_random = value.split(['r', 'R']).next().unwrap_or(value);
    let size = before_random.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    // Some programs write 0, and leave the size to the board.
    size.and_then(|size| size.parse().ok()).filter(|&size| size != 0).map_or(Ok(()), check_size)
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

/// The move without its evaluation and time.
fn move_of(value: &str) -> &str {
    value[..value.bytes().position(|byte| byte == b'/').unwrap_or(value.len())].trim()
}

fn play(record: &mut Record, color: Color, value: &str) -> Result<(), Fault> {
    let word = move_of(value);
    let mv = one_move(word).ok_or_else(|| record.fault(not_a_move(word)))?;
    record.check_turn(color, mv)?;
    record.read_move(mv)
}

/// GGF has no escapes, so square brackets become round ones, and a backslash that could be taken
/// for an escape leans the other way.
fn fit_for_ggf(value: &str) -> Option<String> {
    let value = known(value)?.replace('[', "(").replace(']', ")").replace("\\\\", "//");
    Some(value.strip_suffix('\\').map(|start| format!("{start}/")).unwrap_or(value))
}

pub(super) fn write(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("(;GM[Othello]")?;
    let tags = &record.tags;
    for (tag, value) in
        [("PC", &tags.event), ("DT", &tags.date), ("PB", &tags.black), ("PW", &tags.white)]
    {
        if let Some(value) = value.as_deref().and_then(fit_for_ggf) {
            write!(f, "{tag}[{value}]")?;
        }
    }
    // Some sites state the disks on the board, but GGF gives the empty squares to the winner.
    let restated = record.board_result().filter(|_| tags.result == Some(record.disks()));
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
            Move::Place(square) => text.extend(spell(square, b'A')),
            Move::Pass => text.push_str("PA"),
        }
        text.push(']');
        color = !color;
    }
    write!(f, "{text};)")
}
