//! Reading numbers and lists of moves, as people type and paste them.

use std::num::IntErrorKind;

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
