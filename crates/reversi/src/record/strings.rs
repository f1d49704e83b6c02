//! Text as files hold it: its encoding, its escapes and its control codes.

use std::borrow::Cow;
use std::fmt;

/// Text from a file: UTF-8 if it is valid as that, and otherwise Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

/// A tag's value without control codes, unless it is empty or only question marks.
pub(super) fn known(value: &str) -> Option<String> {
    let value = value.replace(is_control, " ");
    value.contains(|c| !matches!(c, '?' | '.' | ' ')).then(|| value.trim().to_owned())
}

pub(super) fn has_figures(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// The words of a tag's value, without their punctuation.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '(', ')', '[', ']', ','])
        .map(|it| it.trim_end_matches('.'))
        .filter(|it| !it.is_empty())
}

/// A tag's value on one line, with a backslash before each backslash and each of `special`.
pub(super) fn escaped(value: &str, special: &[char]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let mut rest = value;
        let needs_care = |c| c == '\\' || special.contains(&c) || is_control(c);
        while let Some((at, mark)) = rest.match_indices(needs_care).next() {
            f.write_str(&rest[..at])?;
            if mark.starts_with(is_control) { f.write_str(" ") } else { write!(f, "\\{mark}") }?;
            rest = &rest[at + mark.len()..];
        }
        f.write_str(rest)
    })
}

/// Undoes [`escaped`]. Any other backslash stays, since many programs escape nothing.
pub(super) fn unescaped(value: &str, special: &[char]) -> String {
    let mut chars = value.chars().peekable();
    let mut plain = String::with_capacity(value.len());
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && (*next == c || special.contains(next)));
        plain.push(escaped.unwrap_or(c));
    }
    plain
}

/// Includes the marks that break lines or reverse the direction of text.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
