//! Bytes as text, and a window on that text in which any one record fits whole.

use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, DecoderResult};
use memchr::{memchr2, memchr2_iter, memrchr2};

use crate::error::Fault;
use crate::strings::head;
use crate::{Encoding, MAX_LINE_BYTES, MAX_RECORD_BYTES};

const CHUNK: usize = 1 << 16;

pub(crate) type Input<'a> = Box<dyn Read + Send + 'a>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Open,
    /// Nothing more has come for a while, and whoever sends it may be waiting for an answer.
    Paused,
    Ended,
}

pub(crate) struct Source<'a> {
    input: Input<'a>,
    flow: Flow,
    chunk: Vec<u8>,
    decoder: Decoder,
    text: String,
    /// How much of the text has been consumed.
    start: usize,
    /// Where the text first stands for bytes that don't fit its encoding.
    misfit: Option<usize>,
    line: usize,
    after_cr: bool,
}

/// The first bytes of an input: enough to show its encoding, but for a program that waits for an
/// answer, no more than its first line.
pub(crate) fn first_bytes(input: &mut Input) -> Result<Vec<u8>, Fault> {
    let (mut bytes, mut chunk) = (Vec::new(), [0; 4096]);
    let is_enough = |bytes: &[u8]| {
        bytes.len() >= CHUNK
            || memchr2(b'\n', b'\r', bytes).is_some() && memchr2(b'(', 0, bytes).is_none()
    };
    while !is_enough(&bytes) {
        match input.read(&mut chunk) {
            Ok(0) => break,
            Ok(len) => bytes.extend(&chunk[..len]),
            Err(error) if error.kind() == ErrorKind::WouldBlock && !bytes.is_empty() => break,
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(bytes)
}

impl<'a> Source<'a> {
    /// The text of some first bytes and the input after them. A byte order mark overrules `encoding`.
    pub fn new(first: &[u8], input: Input<'a>, encoding: Encoding) -> Self {
        let (decoder, text) = (encoding.0.new_decoder(), String::new());
        let (flow, chunk) = (Flow::Open, Vec::new());
        let mut source = Self {
            input,
            flow,
            chunk,
            decoder,
            text,
            start: 0,
            misfit: None,
            line: 1,
            after_cr: false,
        };
        source.decode(first);
        source
    }

    pub fn of(text: &str) -> Self {
        let source = Self::new(text.as_bytes(), Box::new(std::io::empty()), Encoding::UTF_8);
        Self { flow: Flow::Ended, ..source }
    }

    /// The number of the line at the start of the window.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What has come and isn't consumed. At a pause, that is only whole lines.
    pub fn unread(&self) -> &str {
        let text = &self.text[self.start..];
        match self.flow {
            Flow::Paused => &text[..memrchr2(b'\n', b'\r', text.as_bytes()).map_or(0, |at| at + 1)],
            _ => text,
        }
    }

    /// What comes next: more than `len` bytes, or else all that comes before the end or a pause.
    pub fn window(&mut self, len: usize) -> Result<&str, Fault> {
        while self.flow == Flow::Open && self.text.len() - self.start <= len {
            self.fill()?;
        }
        let text = self.unread();
        Ok(&text[..text.ceil_char_boundary(len + 1)])
    }

    /// The next line and its length with its ending, without waiting for anything after it. The
    /// length is 0 at the end or a pause. A line that is past the limit is cut off there.
    pub fn first_line(&mut self, limit: usize) -> Result<(&str, usize), Fault> {
        let mut seen = 0;
        while self.flow == Flow::Open
            && seen <= limit
            && memchr2(b'\n', b'\r', &self.text.as_bytes()[self.start + seen..]).is_none()
        {
            seen = self.text.len() - self.start;
            self.fill()?;
        }
        Ok(first_line(head(self.unread(), limit + 4)))
    }

    /// Waits for more after a pause, and says whether there was one.
    pub fn resume(&mut self) -> bool {
        let is_paused = self.flow == Flow::Paused;
        self.flow = if is_paused { Flow::Open } else { self.flow };
        is_paused
    }

    /// Moves the window on, but not past bytes that don't fit. A line ends with LF, CR or both.
    pub fn consume(&mut self, len: usize) -> Result<(), Fault> {
        let misfit = self.misfit.filter(|&at| at < self.start + len);
        let bytes = &self.text.as_bytes()[self.start..misfit.unwrap_or(self.start + len)];
        let follows_cr = |at: usize| if at == 0 { self.after_cr } else { bytes[at - 1] == b'\r' };
        let ends = memchr2_iter(b'\n', b'\r', bytes);
        self.line += ends.filter(|&at| bytes[at] == b'\r' || !follows_cr(at)).count();
        (self.after_cr, self.start) = (follows_cr(bytes.len()), self.start + bytes.len());
        misfit.map_or(Ok(()), |_| Err(Encoding(self.decoder.encoding()).misfit(self.line)))
    }

    /// Moves the window past the end of this line. Some devices never end one.
    pub fn skip_line(&mut self) -> Result<(), Fault> {
        for _ in 0..MAX_LINE_BYTES / MAX_RECORD_BYTES {
            let (line, len) = self.first_line(MAX_RECORD_BYTES)?;
            let is_done = line.len() <= MAX_RECORD_BYTES || line.len() < len;
            self.consume(len)?;
            if is_done {
                return Ok(());
            }
        }
        Err(self.overlong())
    }

    pub fn overlong(&self) -> Fault {
        let (line, limit) = (self.line, MAX_LINE_BYTES >> 20);
        Fault::new(format!("line {line} is longer than {limit} MB, so the rest is not read"))
    }

    fn fill(&mut self) -> Result<(), Fault> {
        if self.start > self.text.len() / 2 {
            self.text.drain(..self.start);
            self.misfit = self.misfit.map(|at| at - self.start);
            self.start = 0;
        }
        let mut chunk = std::mem::take(&mut self.chunk);
        chunk.resize(CHUNK, 0);
        match self.input.read(&mut chunk) {
            Ok(len) => {
                self.flow = if len == 0 { Flow::Ended } else { Flow::Open };
                self.decode(&chunk[..len]);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => self.flow = Flow::Paused,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        self.chunk = chunk;
        Ok(())
    }

    fn decode(&mut self, mut bytes: &[u8]) {
        let (decoder, text, is_last) =
            (&mut self.decoder, &mut self.text, self.flow == Flow::Ended);
        text.reserve(decoder.max_utf8_buffer_length(bytes.len() + 1).expect("a chunk is small"));
        if self.misfit.is_none() {
            let (result, read) = decoder.decode_to_string_without_replacement(bytes, text, is_last);
            if result == DecoderResult::InputEmpty {
                return;
            }
            (self.misfit, bytes) = (Some(text.len()), &bytes[read..]);
            text.push(char::REPLACEMENT_CHARACTER);
        }
        // What follows is never read, but a parser may look at it for where a record ends.
        _ = decoder.decode_to_string(bytes, text, is_last);
    }
}

/// The first line, and its length with its ending.
pub(crate) fn first_line(text: &str) -> (&str, usize) {
    match memchr2(b'\n', b'\r', text.as_bytes()) {
        Some(end) => (&text[..end], end + if text[end..].starts_with("\r\n") { 2 } else { 1 }),
        None => (text, text.len()),
    }
}

/// Each line, and its length with its ending.
pub(crate) fn lines(mut text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    std::iter::from_fn(move || {
        let (line, len) = first_line(text);
        text = &text[len..];
        (len > 0).then_some((line, len))
    })
}
