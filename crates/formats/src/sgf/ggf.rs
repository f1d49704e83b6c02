//! GGF, the format of the Generic Game Server and NBoard: `(;GM[Othello]...B[f5/value/seconds];)`.

use std::fmt::{self, Write};

use parlour_games::reversi::side_of;
use parlour_games::{Extra, Game, Manner, Note, Outcome, ROOT, Side, Status};
use parlour_reversi::Position;

use super::write::letter;
use super::{LATE_BOARD, Property, SHARED, Walk};
use crate::about::{About, Field, extra};
use crate::asides::{PASS_TIME, PASS_VALUE};
use crate::error::Fault;
use crate::moves::{names_reversi, one_move};
use crate::outcome::{self, fitting_points, margin, whole};
use crate::pgn::movetext;
use crate::pgn::other_tags;
use crate::record::Record;
use crate::stated::Part;
use crate::strings::{has_figures, known, unescaped};
use crate::time::{duration, seconds};

/// What may follow a margin and a colon.
const ENDINGS: [(&str, Manner); 3] =
    [("r", Manner::Resignation), ("t", Manner::Time), ("s", Manner::Agreement)];

pub fn read(properties: &[Property], skips_values: bool) -> Result<Record, Fault> {
    let mut walk = Walk::new(Record::new(Position::START));
    for property in properties {
        let (name, value) = (&*property.name, property.value);
        let has_begun = !walk.record.moves().is_empty();
        match name {
            _ if property.is_further => return Err(walk.lacks_tag(value)),
            "B" | "W" => play(&mut walk, property, skips_values)?,
            "(" | ")" => walk.bracket(name),
            "GM" if names_reversi(value) => {}
            "GM" => return Err(Fault::variant(value)),
            "TY" if let Err(fault) = check_type(value) => return Err(fault),
            "BO" if has_begun => return Err(walk.record.fault(LATE_BOARD)),
            "BO" => walk.record.set_up(board(value)?),
            _ => {
                walk.check_is_no_move(
                    property,
                    has_begun.then(|| one_move(value.split('/').next()?.trim())).flatten(),
                )?;
                let (text, about) = (unescaped(value, &['[', ']']), &mut walk.record.about);
                match name {
                    "PB" => about.set(Field::Name(Side::First), &text)?,
                    "PW" => about.set(Field::Name(Side::Second), &text)?,
                    "PC" => about.set(Field::Event, &text)?,
                    "DT" => about.set(Field::Date, &text)?,
                    "RE" => result(about, value, properties),
                    "TI" => clock(about, value),
                    "TY" if matches!(value, "8" | "0") => {}
                    "C" => walk.note.add_comment(&text),
                    _ if let Some(shared) = SHARED.iter().find(|it| it.2 == name) => {
                        about.keep(shared.0, &text)
                    }
                    _ if has_begun => {
                        walk.note.extras.push(movetext::extra(&format!("GGF_{name}"), &text))
                    }
                    _ => about.keep(&["GGF_", name].concat(), &text),
                }
            }
        }
    }
    Ok(walk.finish())
}

/// A move's value is that of the side that makes it.
fn play(walk: &mut Walk, property: &Property, skips_values: bool) -> Result<(), Fault> {
    let mut fields = property.value.as_bytes().split(|&byte| byte == b'/').map(<[u8]>::trim_ascii);
    let word = str::from_utf8(fields.next().unwrap_or_default()).unwrap_or_default();
    let mv = one_move(word);
    walk.end_note();
    walk.play(property, word, mv)?;
    if skips_values {
        return Ok(());
    }
    let mut field =
        || fields.next().filter(|it| !it.is_empty()).and_then(|it| str::from_utf8(it).ok());
    if let Some(lead) = field().and_then(number) {
        walk.note.set_lead(if property.name == "B" { Side::First } else { Side::Second }, lead);
    }
    walk.note.time = field().and_then(duration);
    Ok(())
}

/// The stated margin has the komi taken off.
fn result(about: &mut About, value: &str, properties: &[Property]) {
    let komi = properties.iter().find(|it| it.name == "KM").map_or("", |it| it.value);
    let (figure, ending) = value.split_once(':').unwrap_or((value, ""));
    match number(figure) {
        _ if !has_figures(value) => about.stated.set(Part::Result, value),
        _ if has_figures(komi) && number(komi).is_none() => about.stated.set(Part::Mistyped, komi),
        // An adjourned game has no result, and Edax gives an unfinished one a margin of -127.
        Some(_) if ending == "l" => about.keep("GGF_RE", value),
        Some(margin) if margin.abs() >= 127.0 => {}
        Some(margin) if !has_figures(ending) => {
            let on_board =
                outcome::of_margin((margin + number(komi).unwrap_or(0.0)).clamp(-64.0, 64.0));
            about.stated.known = match ENDINGS.iter().find(|it| it.0 == ending) {
                Some(&(_, manner)) => {
                    let winner = (margin != 0.0).then_some(if margin > 0.0 {
                        Side::First
                    } else {
                        Side::Second
                    });
                    Some(Outcome { winner, manner, points: on_board.and_then(|it| it.points) })
                }
                None => on_board,
            };
        }
        _ => about.stated.set(Part::Mistyped, value),
    }
}

/// A clock is `15:00/increment/grace`. PGN counts seconds, and knows no grace.
fn clock(about: &mut About, value: &str) {
    let mut parts = value.split('/').map(|part| duration(part).map(|it| it.as_secs()));
    let control = parts.next().flatten().map(|main| match parts.next().flatten() {
        None | Some(0) => main.to_string(),
        Some(increment) => format!("{main}+{increment}"),
    });
    control.iter().for_each(|control| about.keep("TimeControl", control));
    if control.and_then(|it| as_clock(&it)).is_none_or(|it| it != value) {
        about.keep("GGF_TI", value);
    }
}

fn as_clock(control: &str) -> Option<String> {
    let part =
        |part: &str| part.parse::<u32>().ok().map(|it| format!("{:02}:{:02}", it / 60, it % 60));
    Some(control.split('+').map(part).collect::<Option<Vec<_>>>()?.join("/"))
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

/// GGF has no escapes, so square brackets become round ones, and a backslash that could be taken
/// for an escape leans the other way.
fn push_property(text: &mut String, name: &str, value: &str) {
    let Some(mut value) = known(value) else { return };
    if value.contains(['[', ']', '\\', ';']) {
        value = value.replace('[', "(").replace(']', ")").replace("\\\\", "//");
        value = value.strip_suffix('\\').map(|start| format!("{start}/")).unwrap_or(value);
    }
    text.extend([name, "[", &value, "]"]);
}

/// The name of a property that was only kept. Those that we write ourselves are none.
fn kept_name(name: &str) -> Option<&str> {
    let is_name =
        |name: &&str| name.len() == 2 && name.bytes().all(|byte| byte.is_ascii_uppercase());
    name.strip_prefix("GGF_")
        .filter(is_name)
        .filter(|name| !matches!(*name, "GM" | "BO" | "RE" | "TY"))
}

/// `passes` is whether a pass that is forced after the last move is written.
pub fn write(game: &Game, start: Position, passes: bool, text: &mut String) -> fmt::Result {
    text.push_str("(;GM[Othello]");
    let [black, white] = Side::BOTH.map(|side| game.public_name(side));
    for (name, value) in
        [("PC", &game.tags.event), ("DT", &game.tags.date), ("PB", &black), ("PW", &white)]
    {
        value.iter().for_each(|value| push_property(text, name, value));
    }
    for (name, value) in other_tags(game, false, None, None) {
        let shared = SHARED.iter().find(|it| it.0 == name && !it.2.is_empty()).map(|it| it.2);
        match shared.or(kept_name(name)) {
            Some(name) => push_property(text, name, &value),
            None if name == "TimeControl" && extra(game, "GGF_TI").is_none() => {
                as_clock(&value).iter().for_each(|clock| push_property(text, "TI", clock));
            }
            None => {}
        }
    }
    push_property(
        text,
        "TY",
        extra(game, "GGF_TY").filter(|it| check_type(it).is_ok()).unwrap_or("8"),
    );
    write_result(game, text)?;
    write_board(start, text);
    let (tree, mut to_move, mut last) = (game.tree(), side_of(start.to_move()), ROOT);
    for id in tree.main_line() {
        let (side, note) = (tree.side(id), tree.note(id));
        if side != to_move {
            write_pass(to_move, tree.note(last), text)?;
        }
        let &[col, row] = tree.mv(id).as_bytes() else { unreachable!("it is a square") };
        text.extend([b"BW"[side.index()], b'[', col.to_ascii_uppercase(), row].map(char::from));
        end_move(side, note, text)?;
        for Extra { name, value } in &note.extras {
            kept_name(name).iter().for_each(|name| push_property(text, name, value));
        }
        (to_move, last) = (!side, id);
    }
    if passes
        && game.standing().status == Status::Turn(!to_move)
        && tree.main_line().next().is_some()
    {
        write_pass(to_move, tree.note(last), text)?;
    }
    text.write_str(";)")
}

/// `before` is the note of the move before it.
fn write_pass(side: Side, before: &Note, text: &mut String) -> fmt::Result {
    let kept = |name| before.extras.iter().find(|it| it.name == name).map(|it| it.value.as_str());
    let (value, time) = (kept(PASS_VALUE).and_then(number), kept(PASS_TIME).and_then(duration));
    text.extend([letter(side), "[PA"]);
    end_move(side, &Note { value, time, ..Note::default() }, text)
}

/// Adds a move's value, its time and its closing bracket.
fn end_move(side: Side, note: &Note, text: &mut String) -> fmt::Result {
    match note.lead(side).map(|lead| (f64::from(lead) * 100.0).round() as i64) {
        Some(lead) => {
            let sign = if lead < 0 { "-" } else { "" };
            write!(text, "/{sign}{}.{:02}", lead.abs() / 100, lead.abs() % 100)?
        }
        None => text.extend(note.time.map(|_| '/')),
    }
    if let Some(time) = note.time {
        write!(text, "/{}", seconds(time))?;
    }
    text.write_char(']')
}

fn write_result(game: &Game, text: &mut String) -> fmt::Result {
    let Some(outcome) = outcome::of(game) else {
        return write!(
            text,
            "RE[{}]",
            extra(game, "GGF_RE").filter(|it| !it.contains([']', '\\'])).unwrap_or("?")
        );
    };
    // Some sites state the disks on the board, but GGF gives the empty squares to the winner.
    let is_tally = |points: &[u8; 2]| Some(points.map(u32::from)) == game.standing().tally;
    let restated = fitting_points(outcome).filter(is_tally).and(outcome::of_board(game.standing()));
    let points = fitting_points(restated.unwrap_or(outcome));
    let komi = points.and(extra(game, "GGF_KM")).and_then(number).unwrap_or(0.0);
    let margin = margin(points.unwrap_or(whole(outcome.winner)));
    match komi {
        0.0 => write!(text, "RE[{margin:+}.000")?,
        _ => write!(text, "RE[{:+.3}", margin as f32 - komi)?,
    }
    text.extend(ENDINGS.iter().filter(|it| it.1 == outcome.manner).flat_map(|it| [":", it.0]));
    text.write_char(']')
}

fn write_board(start: Position, text: &mut String) {
    let disks =
        [parlour_reversi::Color::Black, parlour_reversi::Color::White].map(|it| start.discs(it).0);
    text.push_str("BO[8");
    for at in 0..64 {
        text.extend((at % 8 == 0).then_some(' '));
        text.push(['-', '*', 'O'][(disks[0] >> at & 1 | (disks[1] >> at & 1) << 1) as usize]);
    }
    text.push_str([" *]", " O]"][side_of(start.to_move()).index()]);
}
