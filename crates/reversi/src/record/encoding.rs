//! Telling how a file's text is encoded.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::source::lines;
use super::strings::decode;
use super::wthor::HEADER_LEN;

/// How much of a file its encoding is guessed from.
pub(super) const SAMPLE_BYTES: usize = 1 << 20;

/// With fewer different bytes beyond ASCII, a guess takes Western punctuation for another script.
const FEWEST_CLUES: usize = 4;
const NO_BREAK_SPACE: u8 = 0xa0;

/// The text of a whole file, decoded as a [`Reader`](super::Reader) decodes it.
pub fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    let first = |len: usize| &bytes[..bytes.len().min(len)];
    match marked(first(HEADER_LEN)).or_else(|| guessed(first(SAMPLE_BYTES))) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => str::from_utf8(bytes).map(Cow::from).unwrap_or_else(|_| {
            let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
            lines.map(decode).collect::<String>().into()
        }),
    }
}

/// The encoding that a byte order mark shows, or for UTF-16, a zero in every other byte.
pub(super) fn marked(head: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = head.as_chunks::<2>();
    let zero_at = |at: usize| units.iter().all(|unit| unit[at] == 0 && unit[1 - at] != 0);
    match (zero_at(0), zero_at(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => Encoding::for_bom(head).map(|(encoding, _)| encoding),
    }
}

/// An older encoding such as Shift_JIS. UTF-8 and Windows-1252 give none, as a file may mix them.
pub(super) fn guessed(sample: &[u8]) -> Option<&'static Encoding> {
    str::from_utf8(sample).err()?;
    let (mut good, mut bad) = (0, 0);
    for chunk in sample.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    if good >= bad || sample.contains(&0) {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut clues = BTreeSet::<u8>::new();
    for (line, _) in lines(sample).filter(|(line, _)| is_a_clue(line)) {
        detector.feed(b"\n", false);
        detector.feed(line, false);
        clues.extend(line.iter().filter(|&&byte| !byte.is_ascii() && byte != NO_BREAK_SPACE));
    }
    let guess = detector.guess(None, Utf8Detection::Deny);
    (is_another_script(guess) && clues.len() >= FEWEST_CLUES).then_some(guess)
}

/// Names from many lands could be in any Latin encoding, so those are all read as Windows-1252.
fn is_another_script(encoding: &'static Encoding) -> bool {
    let is_latin = |c| ('À'..='ɏ').contains(&c);
    !encoding.decode_without_bom_handling(b"\xe4\xe9").0.contains(is_latin)
}

/// A ruler or an indent repeats one byte, which would pass for Chinese or Korean.
fn is_a_clue(line: &[u8]) -> bool {
    let repeats = line.array_windows().any(|&[a, b, c]| a == b && b == c && !a.is_ascii());
    !repeats && str::from_utf8(line).is_err()
}
