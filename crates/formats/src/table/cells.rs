//! The cells of one row at a time, and text that must stay text in a spreadsheet.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::source::first_line;
use crate::strings::head;

/// More than a spreadsheet of games has.
const MAX_CELLS: usize = 256;

pub struct Cells {
    pub delimiter: u8,
    parser: Reader,
    bytes: Vec<u8>,
}

impl Cells {
    pub fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            bytes: Vec::new(),
        }
    }

    /// The row that `text` starts with, and its length. A quote that is never closed spoils only
    /// its own line, which then has no cells.
    pub fn row(&mut self, text: &str) -> (Vec<String>, usize) {
        let (line, line_len) = first_line(text);
        let is_open = |text: &str| memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1;
        let text = if is_open(line) { head(text, line_len + (1 << 16)) } else { line };
        self.bytes.resize(self.bytes.len().max(text.len() + 1), 0);
        self.parser.reset();
        let mut ends = [0; MAX_CELLS];
        let (mut result, len, written, mut cells) =
            self.parser.read_record(text.as_bytes(), &mut self.bytes, &mut ends);
        if result == ReadRecordResult::InputEmpty {
            let last = self.parser.read_record(&[], &mut self.bytes[written..], &mut ends[cells..]);
            (result, cells) = (last.0, cells + last.3);
        }
        if result != ReadRecordResult::Record || len > line_len && is_open(&text[..len]) {
            return (Vec::new(), line_len);
        }
        let starts = [0].into_iter().chain(ends);
        let cell = |(start, &end)| {
            unguarded(String::from_utf8_lossy(&self.bytes[start..end]).trim()).to_owned()
        };
        (starts.zip(&ends[..cells]).map(cell).collect(), len.max(line_len))
    }
}

/// Whether a spreadsheet would take this for a formula or a number.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_number = text.starts_with(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'));
    is_number || text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Text with an apostrophe before it, if that is needed to keep it text.
pub fn guarded(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(text)
}
