//! Small pieces of English that many pages need.

use std::fmt::Display;

/// An accuracy such as `87%`. Only a perfect one is `100%`.
pub fn percent(accuracy: f32) -> String {
    format!("{:.0}%", if accuracy < 100.0 { accuracy.min(99.0) } else { accuracy })
}

pub fn line_of(moves: impl IntoIterator<Item = impl Display>) -> String {
    let moves: Vec<_> = moves.into_iter().map(|mv| mv.to_string()).collect();
    moves.join(moves.first().map_or("", |mv| separator(mv)))
}

/// What goes between moves like this one: a space, and a comma too if it holds a space itself.
fn separator(mv: &str) -> &'static str {
    if mv.contains(' ') { ", " } else { " " }
}

/// A text that is cut to fit a column.
pub fn clip(text: &str, room: usize) -> String {
    match text.chars().nth(room) {
        Some(_) => text.chars().take(room - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// Text from outside with its control codes spelled out, so that a terminal shows them as text.
pub fn safe(text: &str) -> String {
    // The ranges are the codes that turn the direction of the text around.
    let is_code =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_code(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

pub fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let values: Vec<_> = values.collect();
    (!values.is_empty()).then(|| values.iter().sum::<f32>() / values.len() as f32)
}

/// Text as it must be written in HTML.
pub fn escape(text: &str) -> String {
    let signs = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    signs.iter().fold(safe(text), |text, (sign, name)| text.replace(sign, name))
}

/// A file of HTML that runs no script and asks for nothing from anywhere. `body` is HTML.
pub fn document(title: &str, style: &str, body: &str) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" \
         content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{body}</body>\n</html>",
        escape(title)
    )
}

#[test]
fn only_a_perfect_accuracy_is_100() {
    assert_eq!([0.0, 86.6, 99.9, 100.0].map(percent), ["0%", "87%", "99%", "100%"]);
}
