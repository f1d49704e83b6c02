//! The way from ratatui to the terminal.

use std::io::{self, Write};
use std::mem;

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};

use super::modes;
use crate::tui::theme::Colors;

/// Gathers a frame and sends it in one piece, so that it neither flickers nor is cut in two by
/// a signal.
pub struct Frames {
    colors: Colors,
    pending: Vec<u8>,
}

impl Frames {
    pub fn new(colors: Colors) -> Self {
        // The theme has already weighed NO_COLOR against --colors.
        crossterm::style::force_color_output(true);
        Self { colors, pending: Vec::new() }
    }
}

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = mem::take(&mut self.pending);
        let mut out = io::stdout().lock();
        if frame.is_empty() || !modes::is_on() {
            return Ok(());
        }
        if self.colors == Colors::Basic {
            frame = with_basic_codes(&String::from_utf8_lossy(&frame)).into_bytes();
        }
        queue!(out, BeginSynchronizedUpdate)?;
        out.write_all(&frame)?;
        queue!(out, EndSynchronizedUpdate)?;
        out.flush()
    }
}

/// Crossterm writes even the first 16 colours in the form for 256, which is the very form that
/// a terminal with only 16 doesn't know.
fn with_basic_codes(frame: &str) -> String {
    const START: &str = "\x1b[";
    let rewrite = |piece: &str| {
        let (codes, text) = piece.split_once('m')?;
        let codes: Vec<u8> =
            codes.split(';').map(|code| code.parse::<u8>().ok()).collect::<Option<_>>()?;
        let (mut rest, mut basic) = (&codes[..], Vec::new());
        while let Some(&first) = rest.first() {
            let (code, length) = match *rest {
                [38 | 48, 5, color @ 0..8, ..] => (first - 8 + color, 3),
                [38 | 48, 5, color @ 8..16, ..] => (first + 44 + color, 3),
                _ => (first, 1),
            };
            basic.push(code.to_string());
            rest = &rest[length..];
        }
        Some(format!("{}m{text}", basic.join(";")))
    };
    let mut pieces = frame.split(START);
    let text = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(text, |done, piece| done + START + rewrite(piece).as_deref().unwrap_or(piece))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_colours_are_rewritten() {
        let frame = "\x1b[38;5;1;48;5;15m38;5;1m\x1b[2;3Hmove\x1b[39;48;5;2m\x1b[38;5;8;49m\x1b[1m";
        let basic = "\x1b[31;107m38;5;1m\x1b[2;3Hmove\x1b[39;42m\x1b[90;49m\x1b[1m";
        assert_eq!(with_basic_codes(frame), basic);
    }
}
