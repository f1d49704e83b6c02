//! SGF, in the dialects of Edax and Cassio (`B[f5]`), and of Quarry and GoGui (`B[fe]`).

use parlour_games::{Note, Side, quote, reversi};
use parlour_reversi::{Color, Move, Position, Square, Squares};

use super::{FISCHER, LATE_BOARD, MARKS, OF_THE_GAME, Property, SHARED, Walk};
use crate::about::Field;
use crate::asides::{Aside, as_preface};
use crate::error::Fault;
use crate::moves::{mirrored, names_reversi, one_move, opens};
use crate::pgn::movetext::extra;
use crate::pgn::{is_name, set_tag};
use crate::record::Record;
use crate::stated::Part;
use crate::text::draft::with_mirror_hint;
use crate::time::{clock, duration};

pub fn read(properties: &[Property]) -> Result<Record, Fault> {
    let value = |name| properties.iter().find(|it| it.name == name).map(|it| it.value);
    check_game(value("GM"), value("SZ"))?;
    let main_line =
        &properties[..properties.iter().position(|it| it.name == ")").unwrap_or(properties.len())];
    let first_move = main_line.iter().position(Property::is_move).unwrap_or(main_line.len());
    let start = set_up(&main_line[..first_move], main_line.get(first_move))?;
    let moves = main_line.iter().filter(|it| it.is_move());
    let opening: Vec<_> = moves.take(8).filter_map(|it| point(it.value)).collect();
    // GoGui names no game, and counts its rows from the bottom.
    let is_mirrored = value("GM").is_none()
        && start == Position::START
        && opening.first().is_some_and(|&it| opens(mirrored(it)));
    let read = |value: &str| match value.trim_end_matches(['?', '!']) {
        "" | "tt" => Some(Move::Pass),
        value => point(value)
            .map(|it| Move::Place(if is_mirrored { mirrored(it) } else { it }))
            .or_else(|| one_move(value)),
    };
    let (mut walk, mut at) = (Walk::new(Record::new(start)), 0);
    // A node's properties may come in any order.
    for node in properties.chunk_by(|one, next| one.node == next.node) {
        let mover = node.iter().find(|it| it.is_move()).map(|it| &*it.name);
        for property in node {
            let (name, value) = (&*property.name, property.value);
            match name {
                "(" | ")" => walk.bracket(name),
                "B" | "W" if property.is_further || value.starts_with('/') => {
                    return Err(walk.lacks_tag(value));
                }
                "B" | "W" => {
                    let word = value.split_once('/').map_or(value, |it| it.0);
                    let hint =
                        |fault| with_mirror_hint(fault, if is_mirrored { &[] } else { &opening });
                    walk.play(property, word, read(word)).map_err(hint)?;
                }
                "AB" | "AW" | "AE" if !walk.is_main => {
                    walk.record.about.asides.push(Aside::Move(format!("{name}[{value}]")));
                }
                "AB" | "AW" | "AE" if at > first_move => return Err(walk.record.fault(LATE_BOARD)),
                "AB" | "AW" | "AE" | "PL" | "FF" | "GM" | "SZ" | "CA" => {}
                "BL" | "WL"
                    if mover == Some(&name[..1])
                        && let Some(time) = duration(value) =>
                {
                    walk.note.extras.push(extra("clk", &clock(time)));
                }
                _ if let Some(field) = field(name) => {
                    walk.record.about.set(field, &unescaped(value))?
                }
                _ => {
                    let is_free_text = matches!(name, "C" | "N") && mover.is_some()
                        || name == "GC"
                        || OF_THE_GAME.contains(&name);
                    walk.check_is_no_move(property, read(value).filter(|_| !is_free_text))?;
                    note(&mut walk, name, &unescaped(value))?
                }
            }
            at += 1;
        }
        walk.end_note();
    }
    Ok(walk.finish())
}

fn check_game(game: Option<&str>, size: Option<&str>) -> Result<(), Fault> {
    match (game, size) {
        (Some("1"), _) => Err(Fault::variant("Go")),
        (Some(game), _) if game != "2" && !names_reversi(game) => {
            Err(Fault::variant(&format!("GM[{game}]")))
        }
        (_, None | Some("8" | "8:8")) => Ok(()),
        (_, Some(size)) if size.parse::<u32>().is_ok() => Err(Fault::board_size(size)),
        (_, Some(size)) => Err(Fault::variant(&format!("SZ[{size}]"))),
    }
}

/// The field of the whole game that a property holds.
fn field(name: &str) -> Option<Field> {
    Some(match name {
        "PB" => Field::Name(Side::First),
        "PW" => Field::Name(Side::Second),
        "EV" => Field::Event,
        "DT" => Field::Year,
        "GN" => Field::Title,
        "PC" => Field::Site,
        "RE" => Field::Stated(Part::Margin),
        // Our first releases wrote this.
        "IMPOSED" => Field::Imposed,
        _ => Field::Extra(SHARED.iter().find(|it| it.1 == name)?.0),
    })
}

/// Takes note of a property that is neither a move, a part of the start nor a field.
fn note(walk: &mut Walk, name: &str, text: &str) -> Result<(), Fault> {
    let (about, note) = (&mut walk.record.about, &mut walk.note);
    let mark = MARKS.iter().position(|it| it.0 == name && (it.1 == text || text.is_empty()));
    match (name, text.split_once(':').filter(|it| is_name(it.0))) {
        ("XT", Some((name, value))) => set_tag(about, reversi::kind(), name, value)?,
        ("XN", Some(("emt", time))) => note.time = duration(time),
        ("XN", Some((name, value))) => note.extras.push(extra(name, value)),
        ("GC", _) => {
            let mut preface = Note::default();
            preface.add_comment(text);
            about.note(0, as_preface(preface));
        }
        ("OT", _)
            if let Some(more) = text.strip_suffix(FISCHER)
                && let Some(main) =
                    about.tags.extras.iter_mut().find(|it| it.name == "TimeControl")
                && [more, main.value.as_str()].iter().all(|it| it.parse::<f64>().is_ok()) =>
        {
            main.value.extend(["+", more])
        }
        _ if OF_THE_GAME.contains(&name) => about.keep(&format!("SGF_{name}"), text),
        _ if let Some(mark) = mark => note.mark = parlour_games::MARKS[mark],
        ("C", _) => note.add_comment(text),
        ("V", _) if let Ok(lead) = text.parse() => note.set_lead(Side::First, lead),
        _ => note.extras.push(extra(&format!("SGF_{name}"), text)),
    }
    Ok(())
}

/// A square as `f5` or as `fe`.
fn point(value: &str) -> Option<Square> {
    match *value.as_bytes() {
        [col @ b'a'..=b'h', row @ b'a'..=b'h'] => {
            Square::new((row - b'a').into(), (col - b'a').into())
        }
        [_, _] => crate::moves::squares_in(value).next(),
        _ => None,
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
            let (from, to) = point(from)
                .zip(point(to))
                .ok_or_else(|| Fault::new(format!("{} in {name} is not a square", quote(value))))?;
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
        _ => Err(Fault::new(format!("{} in PL is neither B nor W", quote(value)))),
    }
}

/// A backslash escapes any character, and joins a line to the next.
fn unescaped(value: &str) -> String {
    let (value, mut plain) = (value.replace("\r\n", "\n").replace('\r', "\n"), String::new());
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    plain
}
