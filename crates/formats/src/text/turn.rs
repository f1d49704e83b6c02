//! The words that say whose turn it is on a board.

use parlour_games::quote;
use parlour_reversi::Color;

use super::board::mark;
use crate::error::Fault;
use crate::strings::clean;

/// The side that text such as `X`, `White` or `Black to move` gives the turn to.
pub fn stated(text: &str) -> Option<Result<Color, Fault>> {
    let text = clean(text).trim_end_matches([';', '.', ',', '!', ']', '\u{fe0f}']);
    let lower = text.to_lowercase();
    if let Some(color) = color(lower.strip_suffix(" moves").unwrap_or(&lower)) {
        return Some(Ok(color));
    }
    let cues =
        ["to move", "to play", "'s turn", "’s turn", "'s move", "turn", "next", "side", "番"];
    let found = cues.iter().enumerate().find_map(|(at, cue)| Some((at, lower.split_once(cue)?)));
    let (cue, (before, after)) = found?;
    let parts = |text| {
        str::split(text, |c: char| c.is_whitespace() || "():=,の".contains(c))
            .filter(|it| !it.is_empty())
    };
    let after = parts(after).take(2).find_map(color);
    let before = parts(before).rev().take(2).find_map(color);
    let is_key = lower.contains(&format!("{}:", cues[cue]));
    let side = if is_key { after.or(before) } else { before.or(after) };
    side.map(Ok).or_else(|| (cue < 2).then(|| Err(unknown(text))))
}

pub fn both() -> Fault {
    Fault::new("both sides are said to be the one to move")
}

pub fn unknown(text: &str) -> Fault {
    Fault::new(format!("{} doesn't say whether Black or White is to move", quote(text)))
}

/// Whether a column or a [key](crate::about::key) of JSON with this name says whose turn it is.
pub fn is_key(key: &str) -> bool {
    let nouns = ["player", "color", "colour", "side", "turn"];
    let rest = ["current", "next", "active"].iter().find_map(|it| key.strip_prefix(it));
    key.ends_with("tomove")
        || key.ends_with("toplay")
        || matches!(key, "turn" | "side" | "mover" | "stm" | "手番")
        || rest.is_some_and(|it| nouns.contains(&it))
}

fn color(word: &str) -> Option<Color> {
    let mut chars = word.chars();
    match (word, chars.next().and_then(mark), chars.next()) {
        ("black" | "dark", ..) | (_, Some('X'), None) => Some(Color::Black),
        ("white" | "light", ..) | (_, Some('O'), None) => Some(Color::White),
        _ => None,
    }
}

/// Like [`stated`], for a line that may be only a title, such as `Where to move?`.
pub fn in_title(text: &str) -> Option<Result<Color, Fault>> {
    stated(text).filter(|side| side.is_ok() || text.split_whitespace().any(is_misspelt))
}

/// The fault of a word that stands where the side to move should, if it was meant as one. A
/// digit is a known score.
pub fn mistyped(word: &str) -> Option<Fault> {
    (word.chars().count() == 1 && word.parse::<u8>().is_err() || is_misspelt(word))
        .then(|| Fault::new(format!("the side to move is {}, not X or O", quote(word))))
}

/// The fault of a board that has one side above it and the other below. Only at the end of the
/// input is it clear that the second isn't the title of another board.
pub fn conflict(above: Option<Color>, below: Color, rest: &str) -> Option<Fault> {
    (above == Some(!below) && rest.trim_ascii().is_empty()).then(both)
}

/// Whether a word is `black` or `white`, but for one letter or the order of two.
fn is_misspelt(word: &str) -> bool {
    let is_near = |name| strsim::osa_distance(&word.to_ascii_lowercase(), name) == 1;
    (4..=7).contains(&word.len())
        && word.chars().all(char::is_alphanumeric)
        && ["black", "white"].into_iter().any(is_near)
}
