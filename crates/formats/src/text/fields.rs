//! Lines such as `Black: Ann`, which Othello Sensei writes after a game's moves.

use parlour_games::{Outcome, Side};

use crate::about::{About, Field, key};
use crate::moves::squares_in;
use crate::stated::Part;
use crate::strings::has_figures;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Field(Field),
    Disks(Side),
    /// A field that has ended.
    None,
}

/// What a line is a field of, and its value.
pub fn parse(line: &str) -> Option<(Key, &str)> {
    let (name, value) = line.split_once(':').filter(|(name, _)| name.len() < 16)?;
    name.trim().chars().all(|c| c.is_alphabetic() || c == ' ').then_some(())?;
    let key = match key(name).as_str() {
        "blackdisks" | "blackdiscs" => Key::Disks(Side::First),
        "whitedisks" | "whitediscs" => Key::Disks(Side::Second),
        // In a message, these may be of anything.
        "result" | "score" | "title" | "note" | "site" | "ending" | "黒" | "白" => return None,
        key => Key::Field(Field::named(key)?),
    };
    Some((key, value.trim()))
}

/// The value of a line such as `Result: 0-1`.
pub fn result(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':')?;
    let is_result = key.trim().eq_ignore_ascii_case("result");
    (is_result && squares_in(value).next().is_none()).then_some(value)
}

pub fn apply(about: &mut About, key: Key, value: &str) {
    match (key, value.parse::<i8>()) {
        (Key::Field(field), _) => _ = about.set(field, value),
        // The other side has the rest, unless it is known to have fewer.
        (Key::Disks(side), Ok(disks @ 0..=64)) => {
            let mut points = about.stated.known.and_then(|it| it.points).unwrap_or([64; 2]);
            points[side.index()] = disks as u8;
            points[(!side).index()] = points[(!side).index()].min(64 - disks as u8);
            about.stated.known = Some(Outcome::by_points(points));
        }
        // A negative count stands for none.
        (Key::Disks(_), Ok(1..) | Err(_)) if has_figures(value) => {
            about.stated.set(Part::Mistyped, value)
        }
        _ => {}
    }
}
