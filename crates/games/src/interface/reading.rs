//! Reading numbers and lists of moves, as people type and paste them.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use crate::interface::rules::Rules;
use crate::{SetupError, quote};

/// The pieces of a list such as `2 3`, `2,3` or `(2, 3)`.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",()".contains(c)).filter(|word| !word.is_empty())
}

/// A whole number with any count of digits. One that doesn't fit becomes the nearest that does.
pub(crate) fn number(word: &str) -> Option<i128> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    match word.parse::<i128>() {
        Ok(number) => Some(number),
        // Parsing stops at the overflow, and so hasn't seen what follows it.
        Err(_) if !digits.bytes().all(|byte| byte.is_ascii_digit()) => None,
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i128::MAX),
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => Some(i128::MIN),
        Err(_) => None,
    }
}

/// The numbers of a list, if it holds nothing else.
pub(crate) fn numbers(text: &str) -> Option<Vec<i128>> {
    words(text).map(number).collect()
}

/// Moves from 1 to `last`, without the known answer that may follow one run of them after a space.
///
/// That is a score, perhaps with other figures, or a note in words. Anything else is left in, to
/// be read as more moves or refused. A score that could also be legal moves is an error, which
/// calls a move by its `noun`.
pub(crate) fn without_answer<'a>(
    start: impl Rules,
    text: &'a str,
    last: char,
    noun: &'static str,
) -> Result<&'a str, SetupError> {
    const SCORES: RangeInclusive<i128> = -21..=21;
    let text = before_semicolon(text, 1);
    let [moves, first, others @ ..] = &text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Ok(text);
    };
    let is_moves = |field: &&str| field.chars().all(|c| c == ',' || ('1'..=last).contains(&c));
    let is_note =
        first.starts_with('#') || first.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
    // Some solvers score every move, and write a large loss for one that is illegal.
    let is_score =
        number(first).is_some_and(|it| SCORES.contains(&it) || it < 0 && !others.is_empty());
    let has_each_score = last.to_digit(10) == Some(1 + others.len() as u32);
    let is_figures = moves.len() > 1 && (has_each_score || !others.iter().all(is_moves));
    let is_answer = is_note || is_score && (others.is_empty() || is_figures);
    if !is_answer || moves.ends_with(',') {
        Ok(text)
    } else if start.after_moves(text).is_ok() {
        let number = [&[*first], others].concat().join(" ");
        Err(SetupError::MoveOrScore { moves: moves.to_string(), number, noun })
    } else {
        Ok(moves)
    }
}

/// The text without what follows a semicolon, unless it is a row of a table such as `3;4;5`, all of
/// whose cells could be parts of a position. Those have at most so many digits.
pub(crate) fn before_semicolon(text: &str, digits: usize) -> &str {
    let is_part = |cell: &str| cell.len() <= digits && cell.parse::<u64>().is_ok();
    let cells: Vec<_> = text.split_terminator(';').map(str::trim).collect();
    let is_row = cells.len() > 2 && cells.into_iter().all(is_part);
    text.split_once(';').filter(|_| !is_row).map_or(text, |(position, _answer)| position)
}

pub(crate) fn is_link(text: &str) -> bool {
    ["http://", "https://"].iter().any(|scheme| text.trim_start().starts_with(scheme))
}

/// The moves that a link to a solver's page holds, as in `https://example.org/?pos=4453`.
pub(crate) fn moves_in_link(link: &str) -> Result<&str, SetupError> {
    let fields = link.trim().split(['?', '&', '#']).skip(1).filter_map(|it| it.split_once('='));
    let mut moves = fields.filter(|(name, _)| ["pos", "position", "moves"].contains(name));
    match (moves.next(), moves.next()) {
        (Some((_, moves)), None) => Ok(moves),
        _ => Err(SetupError::Position(format!(
            "{} has no single pos= or moves=",
            quote(link.trim())
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_numbers_read_the_same_however_they_are_typed() {
        for text in ["2 3", "2,3", "2, 3", "(2, 3)", "\t2\t+3 ", "002 3"] {
            assert_eq!(numbers(text), Some(vec![2, 3]), "{text}");
        }
    }

    #[test]
    fn huge_numbers_saturate_but_junk_after_them_is_still_junk() {
        let huge = "9".repeat(100);
        assert_eq!(number(&huge), Some(i128::MAX));
        assert_eq!(number(&format!("-{huge}")), Some(i128::MIN));
        for junk in [&format!("{huge}x"), "-", "", "1.5", "--1"] {
            assert_eq!(number(junk), None, "{junk}");
        }
    }
}
