//! A window on the input, in which any one record fits whole.

use std::io::{self, Read};

use super::MAX_RECORD_BYTES;
use super::error::bad_file;

/// How much of an overlong line is skipped in search of the next. Some devices never end.
const MAX_SKIPPED_BYTES: usize = 64 * MAX_RECORD_BYTES;

pub(super) struct Source<'a> {
    input: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    start: usize,
    ended: bool,
    line: u64,
}

impl<'a> Source<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self { input: Box::new(input), buffer: Vec::new(), start: 0, ended: false, line: 1 }
    }

    /// The number of the line at the start of the window.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What comes next: more than [`MAX_RECORD_BYTES`], or else all that is left.
    pub fn window(&mut self) -> io::Result<&[u8]> {
        const LEN: usize = MAX_RECORD_BYTES + 1;
        if !self.ended && self.buffer.len() - self.start <= LEN {
            self.buffer.drain(..self.start);
            self.start = 0;
            let wanted = 2 * LEN - self.buffer.len();
            let read = self.input.by_ref().take(wanted as u64).read_to_end(&mut self.buffer)?;
            self.ended = read < wanted;
        }
        let rest = &self.buffer[self.start..];
        Ok(&rest[..rest.len().min(LEN)])
    }

    /// Moves the window on. A line ends with LF, CR or both.
    pub fn consume(&mut self, len: usize) {
        for (at, &byte) in (self.start..).zip(&self.buffer[self.start..self.start + len]) {
            if matches!(byte, b'\n' | b'\r') && !self.buffer[at..].starts_with(b"\r\n") {
                self.line += 1;
            }
        }
        self.start += len;
    }

    /// Moves the window past the end of this line.
    pub fn skip_line(&mut self) -> io::Result<()> {
        let mut skipped = 0;
        while skipped <= MAX_SKIPPED_BYTES {
            let window = self.window()?;
            let (line, len) = first_line(window);
            let done = line.len() <= MAX_RECORD_BYTES || line.len() < len;
            self.consume(len);
            if done {
                return Ok(());
            }
            skipped += len;
        }
        let limit = MAX_SKIPPED_BYTES >> 20;
        Err(bad_file(format!("line {} is over {limit} MiB, so the rest is not read", self.line)))
    }
}

/// The first line, and its length with its ending.
pub(super) fn first_line(text: &[u8]) -> (&[u8], usize) {
    match text.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
        Some(end) => (&text[..end], end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 }),
        None => (text, text.len()),
    }
}

/// Each line, and its length with its ending.
pub(super) fn lines(mut text: &[u8]) -> impl Iterator<Item = (&[u8], usize)> {
    std::iter::from_fn(move || {
        let (line, len) = first_line(text);
        text = &text[len..];
        (len > 0).then_some((line, len))
    })
}
