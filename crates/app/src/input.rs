//! Reading lines of bounded length, from a person or from another program.

use std::io::{self, BufRead, ErrorKind};

/// A line, without its ending.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Bytes(Vec<u8>),
    /// It is past the limit. The next read skips the rest of it.
    TooLong,
}

/// Lines that end in LF, CRLF or CR. It never waits for more input than the line.
pub struct LineReader<R> {
    reader: R,
    limit: usize,
    after_cr: bool,
    skipping: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(reader: R, limit: usize) -> Self {
        Self { reader, limit, after_cr: false, skipping: false }
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.reader.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(Line::Bytes(line)));
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let piece = &buffer[..end.unwrap_or(buffer.len())];
            let (used, skipped) = (piece.len() + usize::from(end.is_some()), self.skipping);
            if !skipped {
                line.extend_from_slice(piece);
            }
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            self.skipping = end.is_none() && (skipped || line.len() > self.limit);
            self.reader.consume(used);
            if line.len() > self.limit {
                return Ok(Some(Line::TooLong));
            } else if end.is_some() && !skipped {
                return Ok(Some(Line::Bytes(line)));
            }
        }
    }
}

/// A line without the white space around it, or the byte order mark of a file that was joined on.
pub fn clean(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    #[test]
    fn lines_are_the_same_wherever_the_buffer_ends() {
        let text = b"a\r\n\nbcd\rtoo long\r\n\r\nlong\nend";
        let bytes = |text: &str| Line::Bytes(text.into());
        let wanted = [
            bytes("a"),
            bytes(""),
            bytes("bcd"),
            Line::TooLong,
            bytes(""),
            Line::TooLong,
            bytes("end"),
        ];
        for capacity in 1..=text.len() {
            let mut reader = LineReader::new(BufReader::with_capacity(capacity, &text[..]), 3);
            let lines: Vec<_> = std::iter::from_fn(|| reader.read().unwrap()).collect();
            assert_eq!(lines, wanted, "with a buffer of {capacity}");
        }
    }

    #[test]
    fn an_endless_line_is_refused_without_reading_it_all() {
        let mut reader = LineReader::new(BufReader::new(io::repeat(b'a')), 100);
        assert_eq!(reader.read().unwrap(), Some(Line::TooLong));
    }
}
