//! Telling the moves in a line of text from the words around them.

use std::ops::Range;

use crate::{Move, Square};

const PASSES: [&str; 4] = ["pass", "pa", "ps", "@@@@"];

/// A piece of a line. Ranges are of its bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Move(Move),
    /// `--` or `P`: a pass between moves, but perhaps a part of a message elsewhere.
    MaybePass,
    /// Text that was meant as moves, but isn't: `i9`, or the end of `f5d6x`.
    Broken(Range<usize>),
    Prose(Range<usize>),
}

impl Word {
    pub fn is_prose(&self) -> bool {
        matches!(self, Self::Prose(_))
    }

    pub fn square(&self) -> Option<Square> {
        match self {
            Self::Move(Move::Place(square)) => Some(*square),
            _ => None,
        }
    }
}

/// Replaces `words` with those of `line`. Numbers and punctuation are left out.
pub(super) fn split(line: &str, words: &mut Vec<Word>) {
    words.clear();
    let bytes = line.as_bytes();
    let end_of = |at, part: fn(u8) -> bool| {
        (at..bytes.len()).find(|&end| !part(bytes[end])).unwrap_or(bytes.len())
    };
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'@';
    let mut at = 0;
    while at < bytes.len() {
        let mut end = at + 1;
        if in_word(bytes[at]) {
            end = end_of(at, in_word);
            if bytes[end..].starts_with(b"://") {
                end = end_of(at, |byte| byte.is_ascii_graphic());
                words.push(Word::Prose(at..end));
            } else {
                classify(bytes, at..end, words);
            }
        } else if bytes[at] == b'-' {
            end = end_of(at, |byte| byte == b'-');
            words.extend((end - at == 2).then_some(Word::MaybePass));
        } else if !bytes[at].is_ascii() {
            end = end_of(at, |byte| !byte.is_ascii());
            words.extend(
                line[at..end].contains(char::is_alphanumeric).then_some(Word::Prose(at..end)),
            );
        }
        at = end;
    }
    // In `1. Black f5`, the colour says nothing that the rules don't.
    let is_color = |word: &Word| {
        let named = |text: &str| ["black", "white"].iter().any(|it| text.eq_ignore_ascii_case(it));
        matches!(word, Word::Prose(range) if named(&line[range.clone()]))
    };
    if words.iter().all(|word| matches!(word, Word::Move(_)) || is_color(word)) {
        words.retain(|word| !word.is_prose());
    }
}

fn classify(line: &[u8], range: Range<usize>, words: &mut Vec<Word>) {
    let word = &line[range.clone()];
    if word.eq_ignore_ascii_case(b"p") {
        return words.push(Word::MaybePass);
    }
    let first = words.len();
    let number_len = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mut rest = &word[number_len..];
    while let Some((mv, len)) = leading_move(rest) {
        words.push(Word::Move(mv));
        rest = &rest[len..];
    }
    if rest.is_empty() {
        return;
    }
    if number_len == 0 && words[first..].iter().any(|word| word.square().is_some()) {
        // Point at the whole of `d10`, and not at the `0` after `d1`.
        let overrun = rest[0].is_ascii_digit() && words.pop_if(|w| w.square().is_some()).is_some();
        let start = range.end - rest.len() - if overrun { 2 } else { 0 };
        return words.push(Word::Broken(start..range.end));
    }
    words.truncate(first);
    let follows_move = words.last().is_some_and(|word| word.square().is_some());
    let half_a_move = matches!(word, [b'a'..=b'h']) && follows_move && range.end == line.len();
    let broken = half_a_move || looks_like_moves(word);
    words.push(if broken { Word::Broken(range) } else { Word::Prose(range) });
}

/// Whether a word is squares of some larger board, or a transcript with a damaged start.
fn looks_like_moves(word: &[u8]) -> bool {
    let mut parts = word.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let off_board = word[0].is_ascii_alphabetic()
        && word[word.len() - 1].is_ascii_digit()
        && parts.all(|part| part.len() == 1 || part.len() == 2 && part[0].is_ascii_digit());
    let squares = word.windows(2).filter(|pair| square(pair).is_some()).count();
    off_board || squares >= 5 && 5 * squares >= 2 * word.len()
}

fn leading_move(text: &[u8]) -> Option<(Move, usize)> {
    if let Some(square) = square(text) {
        return Some((Move::Place(square), 2));
    }
    let leads = |pass: &&str| {
        text.get(..pass.len()).is_some_and(|start| start.eq_ignore_ascii_case(pass.as_bytes()))
    };
    PASSES.into_iter().find(leads).map(|pass| (Move::Pass, pass.len()))
}

fn square(text: &[u8]) -> Option<Square> {
    let [col, row] = *text.first_chunk()?;
    Square::new(row.wrapping_sub(b'1').into(), col.to_ascii_lowercase().wrapping_sub(b'a').into())
}

/// A field that holds exactly one move, where even `p` and `-` are clearly passes.
pub(super) fn one_move(word: &str) -> Option<Move> {
    match leading_move(word.as_bytes()) {
        Some((mv, len)) if len == word.len() => Some(mv),
        _ => ["-", "--", "p", "pas"]
            .iter()
            .any(|p| word.eq_ignore_ascii_case(p))
            .then_some(Move::Pass),
    }
}

/// The move number that a line starts with, as in `12. f5`.
pub(super) fn move_number(line: &str) -> Option<u32> {
    let (digits, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().ok().filter(|_| rest.starts_with(['.', ')', ':']))
}

pub(super) fn names_reversi(name: &str) -> bool {
    ["othello", "reversi", "standard"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// A square's two characters, with columns lettered from `a`. This is much faster than `Display`.
pub(super) fn spell(square: Square, a: u8) -> [char; 2] {
    [a + square.col() as u8, b'1' + square.row() as u8].map(char::from)
}
