//! Splitting a line into words, and telling what each could be.

use std::borrow::Cow;

use parlour_games::Manner;
use parlour_reversi::{Color, Move, Square};

use crate::moves::{leading_move, squares_in};
use crate::outcome::manner_in;

/// Words of one or two letters that may start a message. Any other could be a mistyped square.
const SHORT_WORDS: [&str; 31] = [
    "a", "am", "an", "as", "at", "be", "by", "de", "do", "gg", "go", "he", "hi", "i", "if", "in",
    "is", "it", "me", "my", "no", "of", "ok", "on", "or", "so", "to", "ty", "v", "vs", "we",
];

/// What a word could be. Only its place among the moves tells what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move(Move),
    /// `--` or `P`: a pass between moves, but perhaps a part of a message elsewhere.
    MaybePass,
    /// `12.`, `12)` or `12:`.
    Label(u8),
    /// One or two digits: a move's number, a value, or what is left of a square.
    Number(u8),
    /// `12.5`: a value, or a label and what is left of a square.
    Decimal(u8),
    /// `+2`: a value, or a square whose letter was mistyped.
    Signed,
    /// A value that no slip makes of a square, such as `-12` or `0:45`.
    Value,
    /// A grade in PGN's code, such as `$2`.
    Grade,
    Side(Color),
    /// Too short to be surely a word: `zz`.
    Short,
    /// Meant as moves, but not: `i9`, `3c`, or the end of `f5d6x`.
    Broken,
    Prose,
}

#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

impl Word {
    pub fn text<'a>(&self, line: &'a str) -> &'a str {
        &line[self.start..self.end]
    }

    pub fn is_prose(&self) -> bool {
        self.kind == Kind::Prose
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    pub fn square(&self) -> Option<Square> {
        match self.kind {
            Kind::Move(Move::Place(square)) => Some(square),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<u8> {
        match self.kind {
            Kind::Label(number) | Kind::Number(number) => Some(number),
            _ => None,
        }
    }
}

/// The squares that some words name, with those that can be made out in broken ones.
pub fn squares<'a>(words: &'a [Word], line: &'a str) -> impl Iterator<Item = Square> + 'a {
    let named = words.iter().filter(|word| word.is_move() || word.kind == Kind::Broken);
    named.flat_map(|word| squares_in(word.text(line)))
}

/// Whether the words end with moves that are run together, as in `f5d6`.
pub fn ends_with_run(words: &[Word]) -> bool {
    matches!(words, [.., one, two] if one.is_move() && two.is_move() && one.end == two.start)
}

/// Whether the words are `resigns` in place of a move, with at most its number and a result. In a
/// sentence, it may be anybody who did.
pub fn is_resignation(words: &[Word], line: &str) -> bool {
    let mut words = words.iter().skip_while(|it| it.number().is_some());
    words.next().is_some_and(|it| manner_in(it.text(line)) == Some(Manner::Resignation))
        && words.all(|it| it.kind == Kind::Value)
}

pub fn is_short_word(text: &str) -> bool {
    SHORT_WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Japanese keyboards type `ｆ５` for `f5`, and word processors `−` for `-`. Text from a terminal
/// may have its colour codes.
pub fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() && !line.contains('\x1b') {
        return line.into();
    }
    let narrow = |c| match c {
        '！'..='～' => Some(char::from((c as u32 - 0xfee0) as u8)),
        '−' | '–' => Some('-'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    };
    let line = line.replace('…', "...");
    let mut parts = line.split("\x1b[");
    let first = parts.next();
    let uncoloured = parts.map(|part| {
        let code_end = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        code_end.strip_prefix('m').unwrap_or(part)
    });
    first.into_iter().chain(uncoloured).flat_map(str::chars).filter_map(narrow).collect()
}

/// The same for all but what stands in braces, which is to be kept as it is.
pub fn plain_outside_braces(line: &str, mut in_braces: bool) -> Cow<'_, str> {
    if line.is_ascii() {
        return plain(line);
    }
    let part = |part: &str| {
        let text = if in_braces { part.into() } else { plain(part).into_owned() };
        in_braces = part.ends_with('{');
        text
    };
    line.split_inclusive(['{', '}']).map(part).collect::<String>().into()
}

pub fn of(line: &str) -> Vec<Word> {
    let mut words = Vec::with_capacity(64);
    split(line, &mut words);
    words
}

/// Replaces `words` with those of `line`. Punctuation is left out.
pub fn split(line: &str, words: &mut Vec<Word>) {
    words.clear();
    let bytes = line.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        at = match bytes[at] {
            b'0'..=b'9' => number(line, at, words),
            b'a'..=b'z' | b'A'..=b'Z' | b'@' => word(line, at, words),
            b'-' => {
                let end = at + bytes[at..].iter().take_while(|&&byte| byte == b'-').count();
                words.extend((end - at == 2).then_some(Word {
                    kind: Kind::MaybePass,
                    start: at,
                    end,
                }));
                end
            }
            0x80.. if line[at..].starts_with(is_letter) => word(line, at, words),
            0x80.. => symbols(line, at, words),
            _ => at + 1,
        };
    }
    // What leads up to prose is prose too, if it can be read as such.
    for at in (1..words.len()).rev() {
        if words[at].is_prose()
            || words[at].kind == Kind::Short
                && is_short_word(words[at].text(line))
                && words[at - 1].kind == Kind::Short
        {
            let text = words[at - 1].text(line);
            let is_name = matches!(text.as_bytes(), [b'A'..=b'Z', b'a'..=b'z']);
            match words[at - 1].kind {
                Kind::Short if is_short_word(text) || is_name => words[at - 1].kind = Kind::Prose,
                Kind::Side(_) if text.len() > 1 => words[at - 1].kind = Kind::Prose,
                _ => {}
            }
        }
    }
}

/// A letter of a script that puts spaces between its words, and has look-alikes of a to h.
fn is_letter(c: char) -> bool {
    c < '\u{530}' && c.is_alphanumeric() || c == '@'
}

/// Adds the number that begins at `start`, and returns where it ends.
fn number(line: &str, start: usize, words: &mut Vec<Word>) -> usize {
    let bytes = line.as_bytes();
    let digits = |at: usize| bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut end = start + digits(start);
    if line[end..].starts_with(is_letter) {
        return word(line, start, words);
    }
    let whole = end;
    while matches!(bytes[end..], [b'.' | b':' | b'-' | b'/', b'0'..=b'9', ..]) {
        end += 1 + digits(end + 1);
    }
    // A score may have spaces, as in `33 - 31`.
    if let [b' ', b'-', b' ', b'0'..=b'9', ..] = bytes[end..] {
        end += 3 + digits(end + 3);
    }
    let value = match bytes[start..whole] {
        [ones] => Some(ones - b'0'),
        [tens, ones] => Some(10 * (tens - b'0') + ones - b'0'),
        _ => None,
    };
    let signed = match bytes[..start] {
        [.., before, b'-'] => !before.is_ascii_alphanumeric(),
        [.., b'+' | b'-'] => true,
        _ => false,
    };
    let is_row = matches!(bytes[start..end], [b'1'..=b'8']);
    let (kind, start) = match (value, bytes.get(whole)) {
        _ if bytes[..start].ends_with(b"$") => (Kind::Grade, start - 1),
        _ if signed => (if is_row { Kind::Signed } else { Kind::Value }, start - 1),
        (Some(value), Some(b'.')) if end > whole => (Kind::Decimal(value), start),
        (Some(value), Some(b'.' | b')' | b':')) if end == whole => (Kind::Label(value), start),
        (Some(value), _) if end == whole => (Kind::Number(value), start),
        _ => (Kind::Value, start),
    };
    words.push(Word { kind, start, end });
    end
}

/// Adds the word or the run of moves that begins at `start`, and returns where it ends.
fn word(line: &str, start: usize, words: &mut Vec<Word>) -> usize {
    let bytes = line.as_bytes();
    let first = words.len();
    let mut at = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    if at > start {
        let kind = line[start..at].parse().map_or(Kind::Value, Kind::Number);
        words.push(Word { kind, start, end: at });
    }
    let numbered = at > start;
    while let Some((mv, len)) = leading_move(&bytes[at..]) {
        words.push(Word { kind: Kind::Move(mv), start: at, end: at + len });
        at += len;
    }
    let end = line[at..].find(|c| !is_letter(c)).map_or(line.len(), |len| at + len);
    if at == end {
        return end;
    }
    if !numbered && end - start > 4 && words[first..].iter().any(|word| word.square().is_some()) {
        // Point at the whole of `d10`, and not at the `0` after `d1`.
        let overrun =
            bytes[at].is_ascii_digit() && words.pop_if(|w| w.square().is_some()).is_some();
        words.push(Word { kind: Kind::Broken, start: if overrun { at - 2 } else { at }, end });
        return end;
    }
    words.truncate(first);
    // As in `Bf5`.
    if let Some(color) = line.get(start..start + 1).and_then(side)
        && let Some((mv @ Move::Place(_), _)) = leading_move(&bytes[start + 1..end])
        && end - start == 3
    {
        words.push(Word { kind: Kind::Side(color), start, end: start + 1 });
        words.push(Word { kind: Kind::Move(mv), start: start + 1, end });
    } else {
        words.push(Word { kind: classify(&line[start..end]), start, end });
    }
    end
}

/// The kind of a word that isn't moves.
fn classify(word: &str) -> Kind {
    let bytes = word.as_bytes();
    let len = word.chars().count();
    let is_ordinal = ["st", "nd", "rd", "th"].iter().any(|end| word.ends_with(end));
    if word.eq_ignore_ascii_case("p") {
        Kind::MaybePass
    } else if let Some(color) = side(word) {
        Kind::Side(color)
    } else if !bytes.iter().any(u8::is_ascii_digit) {
        let is_filler = bytes.iter().all(|byte| *byte == bytes[0]) && word != "www";
        if len <= 2 || is_filler { Kind::Short } else { Kind::Prose }
    } else if len <= 3 && !is_ordinal || looks_like_moves(bytes, len) {
        Kind::Broken
    } else {
        Kind::Prose
    }
}

/// Whether a word is squares of some larger board, or a transcript with a damaged start.
fn looks_like_moves(word: &[u8], len: usize) -> bool {
    let mut parts = word.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let off_board = word[0].is_ascii_alphabetic()
        && word[word.len() - 1].is_ascii_digit()
        && parts.all(|part| part.len() == 1 || part.len() == 2 && part[0].is_ascii_digit());
    let squares = squares_in(word).count();
    let is_sided = squares > 0
        && len <= 8
        && str::from_utf8(&word[..word.len().min(5)]).is_ok_and(|it| side(it).is_some());
    off_board
        || is_sided
        || squares > 0 && 2 * squares + 3 >= len
        || squares >= 5 && 3 * squares >= len
}

fn side(word: &str) -> Option<Color> {
    let is = |names: [&str; 4]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let black = is(["b", "black", "黒", "●"]).then_some(Color::Black);
    black.or(is(["w", "white", "白", "○"]).then_some(Color::White))
}

/// Like [`word`], for signs and for scripts without spaces.
fn symbols(line: &str, start: usize, words: &mut Vec<Word>) -> usize {
    let rest = &line[start..];
    if let Some(pass) = ["パス", "ﾊﾟｽ"].iter().find(|pass| rest.starts_with(**pass)) {
        let end = start + pass.len();
        words.push(Word { kind: Kind::Move(Move::Pass), start, end });
        return end;
    }
    let letters = rest.find(|c: char| is_letter(c) || !c.is_alphanumeric()).unwrap_or(rest.len());
    let one = rest.chars().next().map_or(1, char::len_utf8);
    let end = start + letters.max(one);
    let kind = match side(&line[start..end]) {
        Some(color) => Kind::Side(color),
        None if letters == 0 => return end,
        None if letters == one => Kind::Short,
        None => Kind::Prose,
    };
    words.push(Word { kind, start, end });
    end
}
