//! Layouts that aren't read. Each is one error, so that its lines aren't taken for games.

use parlour_games::quote;

use crate::MAX_LINE_BYTES;
use crate::error::Fault;
use crate::source::{Source, lines};
use crate::strings::clean;

fn cells(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';', '|']).filter(|it| !it.is_empty()).take(4).collect()
}

/// If `line` and those after it count up from 1, as `1 4 4` and `2 5 5` do, skips them and says why.
pub fn scoresheet(line: &str, source: &mut Source) -> Result<Option<Fault>, Fault> {
    let is_move = |cell: &str| matches!(cell.as_bytes(), [b'1'..=b'9']);
    let is_first = match cells(line)[..] {
        ["1", one, other] => is_move(one) && is_move(other),
        // With no comma, the second may be a known score.
        ["1", only] => is_move(only) && line.contains(','),
        _ => false,
    };
    if !is_first {
        return Ok(None);
    }
    let mut rows = 1;
    loop {
        let (next, len) = source.first_line(MAX_LINE_BYTES)?;
        if !matches!(cells(clean(next))[..], [number, _, ..] if number.parse() == Ok(rows + 1)) {
            break;
        }
        source.consume(len)?;
        rows += 1;
    }
    Ok((rows > 1).then(|| {
        Fault::new(format!(
            "the {rows} lines from {} on could be {rows} games, or the numbered moves of one: \
             write 1. and 2. for numbers, or add --from transcript for games",
            quote(line)
        ))
    }))
}

/// Whether a line may be a part of a diagram of Tic-tac-toe.
pub fn is_drawn(line: &str) -> bool {
    let has_bars = line.contains(['|', '│']);
    let is_part = |c: char| "XOxo._-+| \t·│─┼".contains(c) || has_bars && c.is_ascii_digit();
    !line.is_empty() && line.chars().all(is_part)
}

/// If `text` starts with such a diagram, why it isn't read, and its length.
pub fn diagram(text: &str) -> Option<(Fault, usize)> {
    let len = lines(text).take_while(|it| is_drawn(clean(it.0))).map(|it| it.1).sum();
    let cause = "diagrams of Tic-tac-toe aren't read: give the moves, as cells from 1 to 9";
    text[..len].contains(['X', 'O', 'x', 'o']).then(|| (Fault::new(cause), len))
}
