//! Results that people write in words.

use super::Score;
use super::strings::{has_figures, words};

const WINS: [&str; 3] = ["WINS", "WON", "WIN"];
const LOSES: [&str; 6] = ["LOSES", "LOST", "RESIGNS", "RESIGNED", "FORFEITS", "FORFEITED"];

/// Such as `0-1 (time)`, `Black resigns`, `White wins by 10` or `Black 21 - White 43`.
pub(super) fn parse(text: &str) -> Option<Score> {
    let text = text.to_ascii_uppercase();
    let words: Vec<_> = words(&text).filter(|&word| word != "-").collect();
    match *words.as_slice() {
        ["DRAW" | "DRAWN" | "="] | ["DRAW" | "DRAWN", "BY" | "AGREED", ..] => Score::from_margin(0),
        ["BLACK", score, "WHITE"] => Score::parse(score),
        ["BLACK", black, "WHITE", white] | ["WHITE", white, "BLACK", black] => {
            Score::parse(&format!("{black}-{white}"))
        }
        [score, ref remark @ ..] if score.contains(['-', '–', '+']) && score.len() > 2 => {
            let score = Score::parse(score)?;
            // Some put the winner's disks first, so a remark that names a side must agree.
            let names_someone = remark.iter().any(|word| is_side(word))
                || score.black + score.white > 1 && remark.iter().skip(1).any(|word| is_verb(word));
            let is_plain = !names_someone && !remark.iter().any(|word| has_figures(word));
            let agrees = |said: Score| said.margin().signum() == score.margin().signum();
            (is_plain || win(remark).is_some_and(agrees)).then_some(score)
        }
        _ => win(&words),
    }
}

fn win(words: &[&str]) -> Option<Score> {
    let (side, verb, rest) = match *words {
        [side] => (side, WINS[0], &[][..]),
        [side, verb, ref rest @ ..] => (side, verb, rest),
        [] => return None,
    };
    let sign = match (side, WINS.contains(&verb), LOSES.contains(&verb)) {
        ("BLACK" | "B+", true, _) | ("WHITE", _, true) => 1,
        ("WHITE" | "W+", true, _) | ("BLACK", _, true) => -1,
        _ => return None,
    };
    let (more, fewer) = match *rest {
        ["BY", margin, ..] if has_figures(margin) => {
            return Score::from_margin(sign * i32::from(margin.parse::<u8>().ok()?));
        }
        // The winner is named, so the disks may come in either order.
        [score, ..] if has_figures(score) => {
            let Score { black, white } = Score::parse(score).filter(|it| it.margin() != 0)?;
            (black.max(white), black.min(white))
        }
        _ => (1, 0),
    };
    let (black, white) = if sign > 0 { (more, fewer) } else { (fewer, more) };
    Some(Score { black, white })
}

/// Whether text that can't be read was meant to give a result, unlike `*` or `adjourned`.
pub(super) fn was_meant(text: &str) -> bool {
    // Edax gives an unfinished game a margin of 127.
    let is_margin = matches!(text.split_once('+'), Some(("B" | "W", by)) if by != "127");
    // A bare number may be disks or a margin, for either side. 0 and -1 often mean "unknown".
    let is_number = matches!(text.parse(), Ok(-64.0..-1.0 | 1.0..=64.0f32));
    let sides = text.split_once(['-', ':', '–']).filter(|(black, _)| !black.is_empty());
    let is_turn = text.ends_with("to move") || text.ends_with("to play");
    let names_a_side = words(text).any(is_side) && !is_turn;
    let is_score = sides.is_some() && has_figures(text);
    is_margin || is_number || is_score || names_a_side || words(text).skip(1).any(is_verb)
}

/// A result amid other text, where `Black wins a corner` is none.
pub(super) fn in_prose(text: &str) -> Option<Score> {
    let is_manner = |word: &str| matches!(word, "on" | "time" | "by" | "resignation");
    let is_figure = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let mut words = words(text);
    let is_whole = is_side(words.next()?)
        && is_verb(words.next()?)
        && words.all(|word| is_manner(word) || is_figure(word));
    is_whole.then(|| parse(text))?
}

/// A player called `White` or `1` must not change what a result's other words mean.
pub(super) fn could_be_a_name(name: &str) -> bool {
    name.contains(char::is_alphabetic) && !is_side(name) && !is_verb(name)
}

fn is_side(word: &str) -> bool {
    ["black", "white"].iter().any(|side| word.eq_ignore_ascii_case(side))
}

fn is_verb(word: &str) -> bool {
    WINS.iter().chain(&LOSES).any(|verb| word.eq_ignore_ascii_case(verb))
}
