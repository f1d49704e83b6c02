//! Reading lines of bounded length, from a person or from a file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes in a line of a file: room for three million rows of Nim.
const MAX_FILE_LINE: usize = 64 << 20;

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

/// What a message calls a FILE from the command line.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// A FILE from the command line, where `-` is standard input.
pub struct Input {
    name: String,
    reader: Box<dyn Read + Send>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let name = name(path);
        if path == Path::new("-") {
            return Ok(Self { name, reader: Box::new(io::stdin()) });
        }
        let file = File::open(path).with_context(|| format!("can't open {name}"))?;
        Ok(Self { name, reader: Box::new(file) })
    }

    /// What to call it in a message.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its bytes, as they are.
    pub fn into_reader(self) -> Box<dyn Read + Send> {
        self.reader
    }

    /// Each line that is neither blank nor a comment (`#` or `%`), trimmed, with its number.
    ///
    /// The text is UTF-8, or UTF-16 with a byte order mark. An error is the last item.
    pub fn records(self) -> impl Iterator<Item = Result<(usize, String)>> {
        let Self { name, reader } = self;
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        let mut lines = LineReader::new(BufReader::new(text), MAX_FILE_LINE);
        let mut has_failed = false;
        let records = (1..).map_while(move |number| {
            // Reading on would skip the rest of an overlong line, which may never end.
            if has_failed {
                return None;
            }
            let record = match lines.read().transpose()? {
                Ok(Line::Bytes(bytes)) if bytes.contains(&0) => {
                    Err(anyhow!("{name} is not text: line {number} holds a zero byte"))
                }
                Ok(Line::Bytes(bytes)) => {
                    Ok((number, clean(&String::from_utf8_lossy(&bytes)).to_owned()))
                }
                Ok(Line::TooLong) => {
                    Err(anyhow!("{name}: line {number} is longer than {} MB", MAX_FILE_LINE >> 20))
                }
                Err(error) => Err(anyhow!(error).context(format!("can't read {name}"))),
            };
            has_failed = record.is_err();
            Some(record)
        });
        records.filter(move |record| !record.as_ref().is_ok_and(|(_, text)| is_note(text)))
    }
}

/// Whether a [clean] line of a file is blank or a comment.
pub fn is_note(line: &str) -> bool {
    line.is_empty() || line.starts_with(['#', '%'])
}

/// A line without the white space around it, or the byte order mark of a file that was joined on.
pub fn clean(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

#[cfg(test)]
mod tests {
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

    #[test]
    fn records_end_at_the_first_error() {
        let reader = Box::new(b"a\n\0\n".chain(io::repeat(b'a')));
        let records = Input { name: "endless".into(), reader }.records();
        assert_eq!(records.map(|it| it.is_ok()).take(3).collect::<Vec<_>>(), [true, false]);
    }
}
