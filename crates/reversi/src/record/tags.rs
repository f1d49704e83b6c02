//! What a record says besides its moves.

use std::borrow::Cow;
use std::fmt;

/// What is known about a game. Text that was read from a file holds no control codes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tags {
    /// Who played Black.
    pub black: Option<String>,
    /// Who played White.
    pub white: Option<String>,
    /// The tournament or the site.
    pub event: Option<String>,
    /// The date, as the source wrote it.
    pub date: Option<String>,
    /// The result that the source states. After a resignation it isn't that of the board.
    pub result: Option<Score>,
}

/// A result in disks. As text, `21-43`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Black's disks.
    pub black: u8,
    /// White's disks.
    pub white: u8,
}

impl Score {
    pub(super) fn from_margin(margin: i32) -> Option<Self> {
        (-64..=64).contains(&margin).then(|| {
            let black = (64 + margin) / 2;
            Self { black: black as u8, white: (black - margin) as u8 }
        })
    }

    pub(super) fn margin(self) -> i32 {
        i32::from(self.black) - i32::from(self.white)
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let (black, white) = text.split_once(['-', ':', '–'])?;
        let score = Self { black: black.trim().parse().ok()?, white: white.trim().parse().ok()? };
        (score.black.saturating_add(score.white) <= 64).then_some(score)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.black, self.white)
    }
}

pub(super) fn names_reversi(name: &str) -> bool {
    ["othello", "reversi", "standard"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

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
