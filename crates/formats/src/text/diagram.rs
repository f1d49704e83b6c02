//! A board drawn over eight lines, with or without labels and a grid.

use parlour_reversi::{Color, Position};

use super::board::{self, mark};
use super::{turn, words};
use crate::error::Fault;
use crate::moves::squares_in;
use crate::source::lines;
use crate::strings::{clean, head};

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// Fewer rows than this are more likely an ornament than a board that was cut short.
const FEWEST_ROWS: usize = 4;

struct Row {
    label: Option<u32>,
    cells: Vec<char>,
    /// What stands to the right of the board.
    aside: String,
}

/// If `text` starts with a diagram, its position and its length. `title` is what the text
/// before it said of the turn.
pub fn read(
    text: &str,
    title: Option<Result<Color, Fault>>,
) -> Option<(Result<Position, Fault>, usize)> {
    let (mut rows, mut len, mut seen, mut reversed) = (Vec::<Row>::new(), 0, 0, false);
    let (mut side, mut fault) = match title.transpose() {
        Ok(side) => (side, None),
        Err(fault) => (None, Some(fault)),
    };
    for (line, line_len) in lines(head(text, 8192)).take(40) {
        let line = words::plain(line);
        let line = clean(&line).trim_start_matches('>').trim_start();
        let is_first = seen == 0;
        let after_blank = seen > len;
        seen += line_len;
        if let Some(backwards) = column_labels(line) {
            if after_blank && !rows.is_empty() {
                break;
            }
            reversed = backwards;
        } else if let Some(row) = row(line) {
            if rows.len() == 8 && after_blank {
                break;
            }
            rows.push(row);
        } else if is_first && !is_rule(line) {
            return None;
        } else if line.is_empty() {
            continue;
        } else if !is_rule(line) {
            let has_moves = squares_in(line).next().is_some();
            let stated = turn::stated(line).filter(|_| !has_moves);
            if let Some(Ok(below)) = stated
                && let Some(conflict) = turn::conflict(side, below, &text[seen..])
            {
                (fault, len) = (Some(conflict), seen);
                break;
            }
            // A title of the next diagram is not about this one.
            match stated.filter(|_| side.is_none() || line.len() == 1) {
                Some(Ok(stated)) => (side, len) = (Some(stated), seen),
                Some(Err(unknown)) => (fault, len) = (Some(unknown), seen),
                None => {
                    if let Some(mistyped) = turn::mistyped(line).filter(|_| !after_blank) {
                        (fault, len) = (Some(mistyped), seen);
                    }
                }
            }
            break;
        }
        len = seen;
    }
    let has_disks = rows
        .iter()
        .flat_map(|row| &row.cells)
        .any(|&c| c != '*' && mark(c).is_some_and(|it| it != '-'));
    if rows.len() < FEWEST_ROWS || !has_disks {
        return None;
    }
    let aside =
        rows.iter().find_map(|row| turn::stated(&row.aside).filter(|_| row.aside.len() > 5)?.ok());
    let position = marks(rows, reversed).and_then(|marks| board::position(&marks, aside.or(side)));
    Some((position.and_then(|position| fault.map_or(Ok(position), Err)), len))
}

fn marks(mut rows: Vec<Row>, reversed: bool) -> Result<String, Fault> {
    if rows.len() != 8 {
        return Err(Fault::new(format!("a board has 8 rows, but this one has {}", rows.len())));
    }
    if rows[0].label > rows[7].label && rows.iter().all(|row| row.label.is_some()) {
        rows.reverse();
    }
    let labels: Vec<_> = rows.iter().filter_map(|row| row.label).collect();
    if labels.len() == 8 && labels.windows(2).any(|pair| pair[1] != pair[0] + 1) {
        return Err(Fault::new("the rows of the board are not numbered in order"));
    }
    // Where the disks are `b` and `w`, as at our console, `x` and `*` mark the legal moves.
    let count = |marks: &[char]| {
        rows.iter().flat_map(|row| &row.cells).filter(|c| marks.contains(c)).count()
    };
    let has_hints = count(&['b', 'w', 'B', 'W', '●', '○']) > 1 && count(&['o', 'O']) == 0;
    let has_stars = count(&['X', 'x']) > 1;
    let mut marks = String::new();
    for (at, mut row) in (1..).zip(rows) {
        if row.cells.len() != 8 {
            return Err(Fault::new(format!(
                "row {at} of the board has {} squares, not 8",
                row.cells.len()
            )));
        }
        if reversed {
            row.cells.reverse();
        }
        for cell in row.cells {
            let is_empty =
                cell == '+' || has_hints && matches!(cell, 'x' | '*') || has_stars && cell == '*';
            let unknown =
                || Fault::new(format!("row {at} of the board has {cell:?}, not X, O or -"));
            marks.push(if is_empty { '-' } else { mark(cell).ok_or_else(unknown)? });
        }
    }
    Ok(marks)
}

/// If the line is the labels of the columns, whether they run from h to a.
fn column_labels(line: &str) -> Option<bool> {
    let labels: String = line.chars().filter(|c| c.is_alphanumeric()).take(9).collect();
    match labels.to_ascii_lowercase().as_str() {
        "abcdefgh" | "01234567" | "12345678" => Some(false),
        "hgfedcba" => Some(true),
        _ => None,
    }
}

pub fn is_rule(line: &str) -> bool {
    line.len() > 8 && line.chars().all(|c| "+-=|: ".contains(c) || ('─'..='╿').contains(&c))
}

fn row(line: &str) -> Option<Row> {
    let label = line.chars().next()?.to_digit(10);
    let body = line[usize::from(label.is_some())..].trim_start_matches([':', ')', ' ', '\t']);
    let grid: Vec<_> = body.strip_prefix(BARS).unwrap_or(body).split(BARS).collect();
    let (mut cells, mut aside) = (Vec::new(), String::new());
    if grid.len() >= 8 {
        let (last, inner) = grid.split_last()?;
        let is_open =
            grid.len() == 8 && last.trim().chars().count() == 1 && !body.starts_with(BARS);
        for cell in if is_open { &grid[..] } else { inner } {
            let mut chars = cell.trim().chars().filter(|&c| c != '\u{fe0f}');
            cells.push(chars.next().unwrap_or('-'));
            chars.next().is_none().then_some(())?;
        }
        aside.push_str(last);
    } else if body.starts_with('+') && body.contains("--") {
        return None;
    } else {
        let mut parts = body.split(|c: char| c.is_whitespace() || BARS.contains(&c) || c == ',');
        for part in parts.by_ref() {
            if cells.len() >= 7
                && !part.chars().all(|c| mark(c).is_some())
                && (cells.len() >= 8 || part.starts_with(|c: char| c.is_ascii_digit()))
            {
                aside.push_str(part);
                break;
            }
            let is_label = |c: char| label.is_some() && c.to_digit(10) == label;
            cells.extend(
                part.trim_end_matches(is_label).chars().filter(|&c| c != '\u{fe0f}').take(12),
            );
        }
        parts.for_each(|part| aside.extend([" ", part]));
    }
    let unknown = cells.iter().filter(|&&c| mark(c).is_none() && c != '+').count();
    ((6..=10).contains(&cells.len()) && unknown <= 1).then_some(Row { label, cells, aside })
}
