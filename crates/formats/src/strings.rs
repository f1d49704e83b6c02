//! Text as files hold it: its escapes and its control codes.

/// The start of some text, at most so many bytes long.
pub(crate) fn head(text: &str, len: usize) -> &str {
    &text[..text.floor_char_boundary(len)]
}

/// A line without the white space around it, or the byte order mark of a file that was joined on.
pub(crate) fn clean(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

/// Whether a [clean] line is blank or a comment.
pub(crate) fn is_blank(line: &str) -> bool {
    line.is_empty() || line.starts_with(['#', '%'])
}

/// A tag's value without control codes, unless it is empty or only question marks.
pub(crate) fn known(value: &str) -> Option<String> {
    let value = value.trim();
    let value = match value.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        true => value.to_owned(),
        false => value.replace(is_control, " ").trim().into(),
    };
    value.contains(|c| !matches!(c, '?' | '.' | ' ')).then_some(value)
}

pub(crate) fn has_figures(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The words of a tag's value, without their punctuation.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split([' ', '\t', '(', ')', '[', ']', ','])
        .map(|it| it.trim_end_matches(['.', '!']))
        .filter(|it| !it.is_empty())
}

/// Adds a value on one line, with a backslash before each backslash and each of `special`.
pub(crate) fn push_escaped(text: &mut String, value: &str, special: &[char]) {
    for c in value.chars() {
        if c == '\\' || special.contains(&c) {
            text.push('\\');
        }
        text.push(if is_control(c) { ' ' } else { c });
    }
}

/// Undoes [`push_escaped`]. Any other backslash stays, since many programs escape nothing.
pub(crate) fn unescaped<'a>(value: &'a str, special: &[char]) -> std::borrow::Cow<'a, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let (mut chars, mut plain) = (value.chars().peekable(), String::with_capacity(value.len()));
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && (*next == c || special.contains(next)));
        plain.push(escaped.unwrap_or(c));
    }
    plain.into()
}

/// Includes the marks that break lines or reverse the direction of text.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
