//! Small pieces of English.

use std::fmt::Display;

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

/// `1 pin`, `2 pins`.
pub fn plural<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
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
    fn quoting_cuts_between_characters() {
        assert_eq!(quote(&"é".repeat(41)), format!("\"{}\"...", "é".repeat(40)));
    }
}
