//! Reading numbers as people type them, and small pieces of English.

use std::fmt::Display;
use std::num::IntErrorKind;

use crate::SetupError;

/// Someone's text in quotes, cut short and with control codes escaped, fit for a message.
///
/// ```
/// assert_eq!(parlour_games::quote("a\tb"), r#""a\tb""#);
/// ```
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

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

/// A run of moves from 1 to `last`, without the known score that may follow it after a space.
pub(crate) fn without_answer(text: &str, last: char) -> Result<&str, SetupError> {
    const HIGHEST_SCORE: i128 = 21;
    let text = text.split_once(';').map_or(text, |(moves, _answer)| moves);
    let mut fields = text.split_whitespace();
    let moves = fields.next().unwrap_or_default();
    // Moves with spaces between them would silently be read as their first.
    let is_moves = |field: &str| field.chars().all(|c| ('1'..=last).contains(&c));
    let is_more_moves = |field: &str| is_moves(field) && number(field) > Some(HIGHEST_SCORE);
    // An answer is one score, or one for each move that the game has.
    let is_answer =
        |count| count <= 1 || last.to_digit(10) == Some(count as u32) && moves.len() > 1;
    let could_be_moves = moves.len() == 1 || fields.clone().all(is_moves);
    if fields.clone().any(is_more_moves) || could_be_moves && !is_answer(fields.count()) {
        let cause = format!("{} has spaces: write the moves together", quote(text));
        return Err(SetupError::Position(cause));
    }
    Ok(moves)
}

/// `1 pin`, `2 pins`.
pub(crate) fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number == N::from(1) { "" } else { "s" })
}

/// The items with `separator` between them.
pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a`, `a and b`, `a, b and c`, or `none`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        None => "none".into(),
        Some((only, [])) => only.to_string(),
        Some((last, others)) => format!("{} and {last}", join(others, ", ")),
    }
}

/// A clause as a sentence: with a capital and a full stop.
pub(crate) fn sentence(clause: impl Display) -> String {
    let mut text = format!("{clause}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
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

    #[test]
    fn quoting_cuts_between_characters() {
        assert_eq!(quote(&"é".repeat(41)), format!("\"{}\"...", "é".repeat(40)));
    }
}
