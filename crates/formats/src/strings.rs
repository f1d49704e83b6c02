//! Text as files hold it: its escapes and its control codes.

/// What Markdown puts around words that are bold or slanted.
pub(crate) const EMPHASIS: [char; 2] = ['*', '_'];

/// The start of some text, at most so many bytes long.
pub(crate) fn head(text: &str, len: usize) -> &str {
    &text[..text.floor_char_boundary(len)]
}

/// A line without the white space around it, or the byte order mark of a file that was joined on,
/// or the zero byte with which some programs end their text.
pub(crate) fn clean(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim_matches(|c: char| c.is_whitespace() || c == '\0')
}

/// A line without the signs that quote it in a mail or in Markdown.
pub(crate) fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' ', '\t'])
}

/// Whether a line has more zero bytes than the one that may end a name or a text.
pub(crate) fn has_zeros(line: &str) -> bool {
    memchr::memchr_iter(0, line.as_bytes()).nth(1).is_some()
}

/// Whether a [clean] line is blank, a comment or a fence.
pub(crate) fn is_blank(line: &str) -> bool {
    line.is_empty() || line.starts_with(['#', '%']) || is_fence(line)
}

/// Whether a [clean] line opens or closes a block of code in Markdown, perhaps with its language.
pub(crate) fn is_fence(line: &str) -> bool {
    (line.starts_with("```") || line.starts_with("~~~"))
        && line.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphabetic)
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
    text.split([' ', '\t', '(', ')', '[', ']', ',', '•'])
        .map(|it| it.trim_start_matches(EMPHASIS).trim_end_matches(['.', '!', '*', '_']))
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
