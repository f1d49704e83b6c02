//! The program in a terminal emulator, seen one whole frame at a time.

use std::num::NonZeroU16;

use portable_pty::{CommandBuilder, ExitStatus, PtySize};
use vt100::{Color, Parser, Screen};

use crate::pty::{self, Pty};
use crate::support::{Home, PROGRAM};

const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// Variables for a terminal on which pieces are letters, and so can be read back.
pub const PLAIN: &[(&str, &str)] = &[("NO_COLOR", "1")];
pub const COLORFUL: &[(&str, &str)] = &[("COLORTERM", "truecolor")];

pub struct Window {
    pub pty: Pty,
    parser: Parser,
    /// All that the program has written, of which the parser has seen the first `parsed` bytes.
    pub written: Vec<u8>,
    parsed: usize,
}

impl Window {
    /// `games tui` at 80x24, without colour.
    pub fn open(home: &Home, args: &str) -> Self {
        Self::open_with(home, args, (80, 24), PLAIN)
    }

    pub fn open_with(
        home: &Home,
        args: &str,
        size: (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let args: Vec<_> = ["tui"].into_iter().chain(args.split_whitespace()).collect();
        let mut command = pty::command(home, PROGRAM, &args);
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let mut window = Self::run(command, size);
        window.wait_for("parlour");
        window
    }

    pub fn run(command: CommandBuilder, (columns, rows): (u16, u16)) -> Self {
        let parser = Parser::new(length(rows), length(columns), 0);
        Self { pty: Pty::start(command, columns, rows), parser, written: Vec::new(), parsed: 0 }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.press(keys);
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn click(&mut self, (x, y): (u16, u16)) -> &mut Self {
        let (x, y) = (x + 1, y + 1);
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        self.click(self.find(text))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.set_size(length(rows), length(cols));
        // So that what is waited for next can only come from a new frame.
        self.parser.process(b"\x1b[0m\x1b[2J");
        self.pty.pair.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |window| window.text().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        while !is_so(self) {
            while !self.parse_more() {
                let Some(bytes) = self.pty.read() else {
                    panic!("no {what:?} in:\n{}", self.text())
                };
                self.written.extend(bytes);
            }
        }
        self
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        pty::wait_for_exit(&mut *self.pty.child)
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// The column and row at which a text first starts.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let place =
            |(row, y): (&str, u16)| Some((row[..row.find(text)?].chars().count() as u16, y));
        let Some(place) = screen.lines().zip(0..).find_map(place) else {
            panic!("no {text:?} in:\n{screen}")
        };
        place
    }

    /// The foreground and background of each cell, row by row.
    pub fn colors(&self) -> Vec<Vec<[Color; 2]>> {
        let (rows, columns) = self.screen().size();
        let colors = |y, x| self.screen().cell(y, x).map(|it| [it.fgcolor(), it.bgcolor()]);
        (0..rows.get()).map(|y| (0..columns.get()).filter_map(|x| colors(y, x)).collect()).collect()
    }

    /// Parses the next frame, or what lies before it, if that has all arrived.
    fn parse_more(&mut self) -> bool {
        let rest = &self.written[self.parsed..];
        let length = if rest.starts_with(FRAME_START) {
            rest.windows(FRAME_END.len())
                .position(|it| it == FRAME_END)
                .map_or(0, |at| at + FRAME_END.len())
        } else {
            let may_start_frame =
                |&at: &usize| rest[at..].iter().zip(FRAME_START).all(|(a, b)| a == b);
            (0..rest.len()).find(may_start_frame).unwrap_or(rest.len())
        };
        self.parser.process(&rest[..length]);
        self.parsed += length;
        length > 0
    }
}

fn length(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

/// The moves of the game that was played last.
pub fn saved_moves(home: &Home) -> String {
    let games = home.run(&["history", "--json"], "").json();
    let moves = games.last().unwrap()["moves"].as_array().unwrap();
    moves.iter().map(|mv| mv.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}
