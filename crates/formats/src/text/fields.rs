//! Lines such as `Black: Ann`, which Othello Sensei writes after a game's moves.

use crate::about::{Field, key, labelled};
use crate::moves::squares_in;

/// What a line is a field of, and its value.
pub fn parse(line: &str) -> Option<(Field, &str)> {
    let (name, value) = labelled(line)?;
    match key(name).as_str() {
        // In a message, these may be of anything.
        "result" | "title" | "note" | "site" | "ending" | "黒" | "白" => None,
        key if key.ends_with("score") => None,
        key => Some((Field::named(key)?, value)),
    }
}

/// The value of a line such as `Result: 0-1`.
pub fn result(line: &str) -> Option<&str> {
    let (_, value) = labelled(line).filter(|it| it.0.eq_ignore_ascii_case("result"))?;
    squares_in(value).next().is_none().then_some(value)
}
