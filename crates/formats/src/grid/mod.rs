//! Scoresheets: an 8x8 grid with each move's number in its square, as text or from a spreadsheet.
//!
//! A grid is replaced by its moves, so the names and the result around it are read as any text's are.

mod facts;
mod repair;
mod rows;

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::ops::Range;

use parlour_games::{Game, Side, quote};
use parlour_reversi::{Position, Square};

pub use self::repair::{Repair, Scoresheet};
use self::rows::{MIDDLE, Row, is_blank, number};
use crate::error::Fault;
use crate::pgn;
use crate::source::lines;

/// So many different numbers are no board, and no games of Connect Four.
const TELLING: usize = 20;
/// With more numbers that repeat another, it is something else than a sheet with slips.
const MOST_REPEATS: usize = 18;
/// The places of d3, c4, f5 and e6, on one of which every game begins.
const FIRST_MOVES: [usize; 4] = [19, 26, 37, 44];

/// What is wrong with a sheet, and the index of the row.
type Flaw = (usize, String);

/// One grid of a text.
struct Found {
    /// The indices of its lines, with any rules and gaps below it.
    lines: Range<usize>,
    moves: Result<String, Fault>,
}

/// Whether a text has a scoresheet. With `is_sure`, the person has said that it has.
pub(crate) fn is_in(text: &str, is_sure: bool) -> bool {
    !find(&lines(text).map(|it| it.0).collect::<Vec<_>>(), is_sure).is_empty()
}

/// The text with the moves of each scoresheet in place of its grid, and every line where it was. It
/// is cut at each faulty sheet, and each part comes with the index of its first line.
pub(crate) fn replaced(text: &str, is_sure: bool) -> Vec<Result<(usize, String), Fault>> {
    let all: Vec<&str> = lines(text).map(|it| it.0).collect();
    let found = find(&all, is_sure);
    let delimiter = found
        .first()
        .and_then(|it| all[it.lines.clone()].iter().find_map(|it| rows::delimiter(it)));
    let facts = delimiter.map_or(Vec::new(), |it| facts::find(&all, it as u8));
    let is_empty = |line: &str| line.chars().all(|it| Some(it) == delimiter);
    let mut lines: Vec<_> =
        all.iter().map(|&it| if is_empty(it) { String::new() } else { it.into() }).collect();
    facts.iter().flat_map(|it| [it.line, it.value_line]).for_each(|it| lines[it].clear());

    // What stands between two sheets is the next one's, unless the last has such a fact below it.
    let end = found.last().map_or(0, |it| it.lines.end);
    let is_below = |label| facts.iter().any(|it| it.label == label && it.line >= end);
    let mut tags = vec![String::new(); found.len()];
    for fact in &facts {
        let owner = match is_below(fact.label) {
            true => found.partition_point(|it| it.lines.start <= fact.line).saturating_sub(1),
            false => found.partition_point(|it| it.lines.end <= fact.line),
        };
        pgn::push_tag(&mut tags[owner], fact.label, &fact.value);
    }

    let (mut parts, mut from) = (Vec::new(), 0);
    for (Found { lines: own, moves }, tags) in found.into_iter().zip(tags) {
        lines[own.clone()].fill(String::new());
        match moves {
            Ok(moves) if tags.is_empty() => lines[own.start] = moves,
            Ok(moves) => (lines[own.start], lines[own.start + 1]) = (tags, moves),
            Err(fault) => {
                // The names above it go with it.
                let above = lines[from..own.start].iter().rev().skip_while(|it| it.is_empty());
                let kept = above.skip_while(|it| it.starts_with('[') || it.contains(':')).count();
                parts.extend([Ok((from, lines[from..from + kept].join("\n"))), Err(fault)]);
                from = own.end;
            }
        }
    }
    parts.push(Ok((from, lines[from..].join("\n"))));
    parts
}

fn find(all: &[&str], is_sure: bool) -> Vec<Found> {
    let places: Vec<_> = (0..all.len()).filter(|&it| !is_rule(all[it])).collect();
    let (mut rest, mut found) = (&places[..], Vec::<Found>::new());
    while let &[first, ref after @ ..] = rest {
        let top = Row::of(all[first]);
        let header = top.is_header().then_some(&top);
        let candidates = if header.is_some() {
            after
        } else if top.is_plain() {
            rest
        } else {
            &[]
        };
        let rows = candidates.iter().map(|&place| (place, Row::of(all[place])));
        let rows = rows.filter(|(_, row)| header.is_none_or(|it| !it.is_gap(row)));
        let (own, rows): (Vec<_>, Vec<_>) = rows.take(8).unzip();
        let Some(sheet) = (own.len() == 8).then(|| sheet(rows, header, is_sure)).flatten() else {
            rest = after;
            continue;
        };
        rest = &rest[rest.partition_point(|&it| it <= own[7])..];
        // The columns may be named again below, unless that begins another sheet.
        if rest.len() < 9 && rest.first().is_some_and(|&it| Row::of(all[it]).is_header()) {
            rest = &rest[1..];
        }
        let is_free = first > found.last().map_or(0, |it| it.lines.end);
        let has_rule = is_free && all[first - 1].contains("---") && is_rule(all[first - 1]);
        let sheet = sheet.map_err(|(row, cause)| Fault::new(cause).on_line(own[row] + 1));
        found.push(Found {
            lines: first - usize::from(has_rule)..rest.first().map_or(all.len(), |&it| it),
            moves: sheet.and_then(|it| moves(&it).map_err(|it| it.on_line(first + 1))),
        });
    }
    found
}

/// Whether a line is only a rule or a gap between rows.
fn is_rule(line: &str) -> bool {
    (line.contains("---") || line.trim().is_empty()) && line.chars().all(|it| "+-|: ".contains(it))
}

fn moves(sheet: &Scoresheet) -> Result<String, Fault> {
    sheet.moves().map_err(|cause| {
        let repairs = sheet.repairs();
        Fault::new(cause).and(&repair::advice(&repairs)).mended_by(repairs)
    })
}

/// The scoresheet that these eight rows are, if they are one.
fn sheet(rows: Vec<Row>, header: Option<&Row>, is_sure: bool) -> Option<Result<Scoresheet, Flaw>> {
    let words = || rows.iter().flat_map(|it| &it.words).filter(|it| !is_blank(it));
    let numbers: Vec<_> = words().filter_map(|it| number(it)).collect();
    let different = BTreeSet::from_iter(&numbers).len();
    let is_sure = is_sure || header.is_some() && different >= TELLING;
    if words().count() > numbers.len() + 2 {
        return None;
    }
    let could_be = |squares: &[&str]| {
        let begins = FIRST_MOVES.iter().any(|&it| squares[it] == "1");
        numbers.len() <= different + MOST_REPEATS && (begins || different >= TELLING)
    };
    match squares(rows, header) {
        Ok(squares) => (is_sure || could_be(&squares)).then(|| numbered(&squares)),
        Err(flaw) => is_sure.then_some(Err(flaw)),
    }
}

/// Rows of Nim may have any numbers, but no row of pins is blank in the middle.
fn squares<'a>(rows: Vec<Row<'a>>, header: Option<&Row>) -> Result<Vec<&'a str>, Flaw> {
    let squares = rows::squares(rows, header).map_err(|row| {
        let advice = "write a dot in each that is empty";
        (row, format!("row {} of the scoresheet doesn't have 8 squares: {advice}", row + 1))
    })?;
    let is_taken = |&row: &usize| MIDDLE.iter().any(|col| !is_blank(squares[8 * row + col]));
    match MIDDLE.into_iter().find(is_taken) {
        Some(row) => {
            Err((row, "the scoresheet has a number on one of the four first disks".into()))
        }
        None => Ok(squares),
    }
}

fn numbered(squares: &[&str]) -> Result<Scoresheet, Flaw> {
    let entry = |(place, cell): (usize, &&str)| {
        let square = Square::new(place / 8, place % 8).expect("there are 64 cells");
        let flaw = || (place / 8, format!("{} on {square} is not a move's number", quote(cell)));
        Ok((square, number(cell).ok_or_else(flaw)?))
    };
    let entries = squares.iter().enumerate().filter(|it| !is_blank(it.1)).map(entry);
    entries.collect::<Result<_, _>>().map(Scoresheet)
}

/// The game must begin as usual. Whatever else is known of it goes above, as the tags of PGN.
pub(crate) fn write(game: &Game, text: &mut String) -> fmt::Result {
    let mut cells = vec![".".to_owned(); 64];
    for (place, disk) in [(27, "O"), (28, "X"), (35, "X"), (36, "O")] {
        cells[place] = disk.into();
    }
    let squares =
        game.tree().main_line().filter_map(|id| game.tree().mv(id).parse::<Square>().ok());
    for (square, number) in squares.zip(1..) {
        cells[8 * square.row() + square.col()] = format!("{number}");
    }
    let has_facts = game.tags.event.is_some() || game.tags.date.is_some() || game.imposed > 0;
    if has_facts
        || game.forfeit().is_some()
        || Side::BOTH.iter().any(|&it| game.public_name(it).is_some())
    {
        pgn::write_tags(game, Some(Position::START), text);
    }
    text.push_str("   a  b  c  d  e  f  g  h");
    for (row, label) in cells.chunks(8).zip(1..) {
        write!(text, "\n{label}")?;
        row.iter().try_for_each(|cell| write!(text, "{cell:>3}"))?;
    }
    Ok(())
}
