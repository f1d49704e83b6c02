//! Small pieces of English that many pages need.

use std::fmt::Display;

/// `1 move`, `2 moves`.
pub fn plural(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// An accuracy such as `87%`. Only a perfect one is `100%`.
pub fn percent(accuracy: f32) -> String {
    format!("{:.0}%", if accuracy < 100.0 { accuracy.min(99.0) } else { accuracy })
}

/// Moves with spaces between them, and commas too if they hold spaces themselves.
pub fn line_of(moves: impl IntoIterator<Item = impl Display>) -> String {
    let moves: Vec<_> = moves.into_iter().map(|mv| mv.to_string()).collect();
    moves.join(if moves.iter().any(|mv| mv.contains(' ')) { ", " } else { " " })
}

/// A text that is cut to fit a column.
pub fn clip(text: &str, room: usize) -> String {
    match text.chars().nth(room) {
        Some(_) => text.chars().take(room - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

#[test]
fn only_a_perfect_accuracy_is_100() {
    assert_eq!([0.0, 86.6, 99.9, 100.0].map(percent), ["0%", "87%", "99%", "100%"]);
}
