//! A board of Connect Four: a diagram, a row of the UCI data set, or Kaggle's ConnectX.

use parlour_games::{Game, Kind, Setup, Side, Spot, quote};
use serde_json::Value;

use crate::Entry;
use crate::error::Fault;
use crate::json::{self, cells};
use crate::source::{first_line, lines};
use crate::strings::{clean, words};
use crate::text::diagram::{BARS, is_rule};

const ROWS: usize = 6;
const COLUMNS: usize = 7;

/// Whether a game has such a board.
pub fn is_of(kind: &Kind) -> bool {
    kind.id == "connect4"
}

/// Whose counter a mark stands for, or within that, none.
fn mark(c: char) -> Option<Option<Side>> {
    match c {
        'X' | 'x' | 'R' | 'r' | '1' | '🔴' => Some(Some(Side::First)),
        'O' | 'o' | 'Y' | 'y' | '2' | '🟡' => Some(Some(Side::Second)),
        '.' | '-' | '_' | '0' | ' ' | '·' | '⚪' | '⚫' | '⬜' | '⬛' => Some(None),
        _ => None,
    }
}

/// Whether a line may be the first of a board.
pub fn begins(setup: &Setup, line: &str) -> bool {
    is_of(setup.kind())
        && line.len() < 1000
        && (is_drawing(setup, line)
            || is_labels(line)
            || turn(line).is_some()
            || listed(line).is_some()
            || is_uci_header(line))
}

/// The same for a line that could be no moves.
pub fn is_drawing(setup: &Setup, line: &str) -> bool {
    let is_row = || row(line).is_some_and(|row| row.iter().any(|c| !('1'..='9').contains(c)));
    is_of(setup.kind()) && (is_rule(line) || is_row() || is_labels(line) && line.len() > COLUMNS)
}

/// Whether there is a board of this size near the start of a text, be it right or wrong.
pub fn is_in(text: &str) -> bool {
    let lines = lines(text).take(20).map(|it| clean(it.0));
    let rows = lines.filter_map(row).filter(|row| row.len() == COLUMNS);
    let json = text.find(['{', '[']).and_then(|at| json::value(&text[at..]).ok());
    rows.count() >= ROWS || json.is_some_and(|it| cells(board_in(&it.0).0).len() == ROWS * COLUMNS)
}

/// If `text` starts with a board, its game and its length.
pub fn read(setup: &Setup, text: &str) -> Option<(Result<Entry, Fault>, usize)> {
    let header = Some(first_line(text)).filter(|it| is_uci_header(it.0)).map_or(0, |it| it.1);
    let (line, len) = first_line(&text[header..]);
    if let Some(marks) = listed(clean(line)) {
        return Some((game(setup, &marks, None).map(Entry::of), header + len));
    }
    let (mut rows, mut mover, mut len, mut seen) = (Vec::new(), None, 0, 0);
    for (line, line_len) in lines(text).take(20) {
        let (line, after_blank) = (clean(line), seen > len);
        seen += line_len;
        if line.is_empty() {
            continue;
        } else if let Some(side) =
            turn(line).filter(|_| mover.is_none() && (rows.is_empty() || !after_blank))
        {
            mover = Some(side);
        } else if after_blank && !rows.is_empty() {
            break;
        } else if let Some(row) =
            row(line).filter(|_| !is_labels(line) && (rows.len() < ROWS || !is_rule(line)))
        {
            if rows.len() == ROWS {
                break;
            }
            rows.extend((!is_rule(line) || row.len() == COLUMNS).then_some(row));
        } else if !is_labels(line) && !is_rule(line) {
            break;
        }
        len = seen;
    }
    // Lines of nothing but columns are games.
    if rows.len() < 3 || rows.iter().flatten().all(|c| ('1'..='9').contains(c)) {
        return None;
    }
    let game = match rows.iter().position(|row| row.len() != COLUMNS) {
        Some(at) => Err(Fault::new(format!(
            "row {} of the board has {} cells, not 7",
            at + 1,
            rows[at].len()
        ))),
        None if rows.len() != ROWS => {
            Err(Fault::new(format!("a board has 6 rows, but this one has {}", rows.len())))
        }
        None => game(setup, &rows.concat(), mover),
    };
    Some((game.map(Entry::of), len))
}

/// The cells of a row, without its label and its grid.
fn row(line: &str) -> Option<Vec<char>> {
    let is_gap = |c: char| c.is_whitespace() || BARS.contains(&c) || ",[]\"'\u{fe0f}".contains(c);
    let between: Vec<_> = line.split(BARS).collect();
    let mut cells: Vec<_> = match between.len() == COLUMNS + 2 {
        true => between[1..=COLUMNS]
            .iter()
            .map(|cell| cell.chars().find(|&c| !is_gap(c)).unwrap_or(' '))
            .collect(),
        false => line.chars().filter(|&c| !is_gap(c)).take(12).collect(),
    };
    let is_label = |c: &char| c.is_ascii_digit();
    if cells.len() > COLUMNS && cells[1..COLUMNS].iter().any(|c| !is_label(c)) {
        cells.pop_if(|c| is_label(c));
        cells.drain(..usize::from(is_label(&cells[0])));
    }
    let (unknown, is_empty) =
        (cells.iter().filter(|&&c| mark(c).is_none()).count(), |c: &char| *c == '-' || *c == '0');
    // `1122 -1` is a position and its score.
    let is_scored = line.split_whitespace().count() == 2
        && !cells.iter().all(is_empty)
        && !line.contains(BARS)
        && line.starts_with(['1', '2'])
        && !line.contains(['.', 'X', 'O', 'R', 'Y']);
    ((COLUMNS - 1..=COLUMNS + 1).contains(&cells.len()) && unknown <= 1 && !is_scored)
        .then_some(cells)
}

fn is_labels(line: &str) -> bool {
    let labels: String = line.chars().filter(|c| c.is_alphanumeric()).take(8).collect();
    matches!(labels.to_ascii_lowercase().as_str(), "1234567" | "0123456" | "abcdefg")
}

/// The side in a line such as `Red to move`.
fn turn(line: &str) -> Option<Side> {
    let line = line.get(..line.len().min(40))?.to_ascii_lowercase();
    let name =
        [" to move", " to play", "'s turn"].iter().find_map(|cue| Some(line.split_once(cue)?.0))?;
    match name {
        "x" | "red" | "r" => Some(Side::First),
        "o" | "yellow" | "y" => Some(Side::Second),
        _ => None,
    }
}

fn is_uci_header(line: &str) -> bool {
    line.starts_with("a1,a2,a3,a4,a5,a6,b1,b2") && line.matches(',').count() >= ROWS * COLUMNS - 1
}

/// A row of the UCI data set, as marks in reading order. It goes column by column from a1 upwards.
fn listed(line: &str) -> Option<Vec<char>> {
    let line = line.replace([';', '"'], " ").to_ascii_lowercase();
    let values = words(&line).filter(|it| !["win", "loss", "draw"].contains(it));
    let values =
        values.map(|it| ["x", "o", "b"].contains(&it).then(|| it.replace('b', ".").pop())?);
    let values = values.collect::<Option<Vec<_>>>().filter(|it| it.len() > 3 * COLUMNS)?;
    let at = |place: usize| values[place % COLUMNS * ROWS + ROWS - 1 - place / COLUMNS];
    Some(if values.len() == ROWS * COLUMNS { (0..values.len()).map(at).collect() } else { values })
}

/// What may be a board in some JSON, and the object that holds it.
fn board_in(value: &Value) -> (&Value, &Value) {
    let places = [value, &value["observation"], &value["obs"]];
    let inner = places.into_iter().find(|it| it["board"].is_array()).unwrap_or(value);
    (inner.get("board").unwrap_or(value), inner)
}

/// The game of a `board` in JSON, top row first, where `mark` is who moves.
pub fn of_json(setup: &Setup, value: &Value) -> Option<Result<Game, Fault>> {
    let (board, inner) =
        Some(board_in(value)).filter(|it| it.0.is_array() && is_of(setup.kind()))?;
    let text = |cell: &Value| match cell {
        Value::String(text) if text.len() > COLUMNS => text.replace(' ', ""),
        Value::String(text) if !text.is_empty() => text.clone(),
        Value::String(_) | Value::Null => ".".into(),
        _ => cell.as_f64().map_or_else(|| cell.to_string(), |number| number.to_string()),
    };
    let marks: Vec<_> = cells(board).into_iter().map(text).collect::<String>().chars().collect();
    let rules =
        [value, &value["configuration"]].map(|it| [&it["rows"], &it["columns"], &it["inarow"]]);
    if rules
        .iter()
        .any(|rules| rules.iter().zip([6, 7, 4]).any(|(it, usual)| it.is_number() && **it != usual))
    {
        return Some(Err(Fault::new("only four in a row on 6 rows of 7 columns is supported")));
    }
    let Some(mover) = inner.get("mark").map(text) else { return Some(game(setup, &marks, None)) };
    let side = mover.chars().next().filter(|_| mover.len() == 1).and_then(mark).flatten();
    let unknown = || Fault::new(format!("its mark is {}, not 1 or 2", quote(&mover)));
    Some(side.ok_or_else(unknown).and_then(|side| game(setup, &marks, Some(side))))
}

/// A game that starts with these marks, which are in reading order.
fn game(setup: &Setup, marks: &[char], mover: Option<Side>) -> Result<Game, Fault> {
    if marks.len() != ROWS * COLUMNS {
        return Err(Fault::new(format!("a board has 42 cells, but this one has {}", marks.len())));
    }
    let mut counters = Vec::new();
    for (at, &c) in marks.iter().enumerate() {
        let spot = Spot { row: at / COLUMNS, col: at % COLUMNS };
        let unknown =
            || Fault::new(format!("row {} of the board has {c:?}, not X, O or .", spot.row + 1));
        counters.extend(mark(c).ok_or_else(unknown)?.map(|side| (spot, side)));
    }
    let start = setup.kind().position_with(&counters).map_err(Fault::new)?;
    if let Some(said) = mover.filter(|&side| side != start.to_move()) {
        let [said, due] = [said, !said].map(|side| setup.kind().side(side).name);
        return Err(Fault::new(format!(
            "{said} is said to move, but by the count of the counters it is {due}'s turn"
        )));
    }
    Ok(Game::of(setup.clone().with_position(Some(&start.position())))?)
}
