//! A board in JSON: one string, a list of rows or a list of squares, and whose move it is.

use parlour_games::quote;
use parlour_reversi::Color;
use serde_json::Value;

use crate::about::key;
use crate::error::Fault;
use crate::record::Record;
use crate::strings::known;
use crate::text::{board, turn};

/// The values in a list, and in any lists within it.
pub fn cells(value: &Value) -> Vec<&Value> {
    value.as_array().map_or(vec![value], |list| list.iter().flat_map(cells).collect())
}

/// The game that starts on a board, unless the value is clearly none. `objects` may say whose move it is.
pub fn read(value: &Value, objects: [&Value; 2]) -> Option<Result<Record, Fault>> {
    (value.is_string() || value.is_array()).then_some(())?;
    let entries = objects.into_iter().filter_map(Value::as_object).flatten();
    let is_turn = |(name, value): &(&String, &Value)| match key(name).as_str() {
        // These may also be a name, a count of moves, or the reader's own colour.
        "player" | "color" | "colour" | "next" => side(value).is_some(),
        "turn" if value.as_u64().is_some_and(|number| number > 2) => false,
        key => turn::is_key(key) && !value.is_null(),
    };
    let turn = entries.filter(is_turn).min_by_key(|it| !turn::is_key(&key(it.0))).map(|it| it.1);
    let (text, side) = match value {
        Value::String(text) => (known(text)?, turn.map(|it| side(it).ok_or(it))),
        Value::Array(list) if !list.is_empty() => match marks(&cells(value), turn) {
            Ok((text, side)) => (text, side),
            Err(fault) => return Some(Err(fault)),
        },
        _ => return None,
    };
    let side = side.map(|side| {
        side.map_err(|value| turn::unknown(value.as_str().unwrap_or(&value.to_string())))
    });
    let no_board = || Err(Fault::new(format!("{} is not a board of 64 squares", quote(&text))));
    board::with_side(&text, side).or_else(|| {
        (value.is_array() || board::too_few_marks(&text).is_some() && text.len() > 1).then(no_board)
    })
}

fn side(value: &Value) -> Option<Color> {
    turn::stated(value.as_str()?)?.ok()
}

type Turn<'a> = Option<Result<Color, &'a Value>>;

/// Programs give Black any of 0, 1, 2 and -1, but beside a turn in the same code it is clear whose move it is.
fn marks<'a>(cells: &[&Value], turn: Option<&'a Value>) -> Result<(String, Turn<'a>), Fault> {
    let colour = |number: i64| if number == 1 { Color::Black } else { Color::White };
    let letter = |color| if color == Color::Black { "X" } else { "O" };
    let Some(numbers) = cells.iter().map(|it| it.as_i64()).collect::<Option<Vec<_>>>() else {
        let mark = |cell: &&Value| match cell.as_str().map(str::trim) {
            Some(text) if text.len() >= 8 => cell
                .as_str()
                .filter(|it| it.len() == 8)
                .map_or(text.into(), |it| it.replace(' ', "-")),
            None if cell.is_null() => "-".into(),
            Some("" | "empty" | "none") => "-".into(),
            text => side(cell).map(letter).or(text).map_or_else(|| cell.to_string(), String::from),
        };
        return Ok((cells.iter().map(mark).collect(), turn.map(|it| side(it).ok_or(it))));
    };
    let other = if numbers.contains(&2) { 2 } else { -1 };
    let is_coded = numbers.iter().all(|it| [0, 1, other].contains(it))
        && [27, 28, 35, 36].iter().all(|&at| numbers.get(at) != Some(&0));
    match turn.and_then(Value::as_i64).filter(|it| is_coded && [1, other].contains(it)) {
        Some(mover) => {
            let marks = numbers.iter().map(|&it| if it == 0 { "-" } else { letter(colour(it)) });
            Ok((marks.collect(), Some(Ok(colour(mover)))))
        }
        None => {
            Err(Fault::new("the board's numbers don't say which side is which: write X, O and -"))
        }
    }
}
