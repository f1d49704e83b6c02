//! The console: prompt, listen, respond. It only ever appends lines.

mod conversation;
mod thinking;
mod words;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use parlour_games::{Game, Hue, Passage};

pub use self::conversation::ConsoleGame;
pub use self::words::Word;
use crate::input::{Line, LineReader, clean};
use crate::output::safe;
use crate::store::{Settings, Store};

/// The most bytes in a typed line.
const MAX_LINE: usize = 1_000_000;

/// Where a person wants to go when they leave a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    /// Back to the games master.
    Menu,
    /// Out of the program. The end of the input means this too.
    Quit,
}

/// A person at the other end of a reader and a writer.
pub struct Console {
    input: LineReader<Box<dyn BufRead>>,
    output: Box<dyn Write>,
    /// Whether what is typed appears in the output, and so ends the prompt's line.
    echoed: bool,
    colored: bool,
}

impl Console {
    /// Standard input and output, in colour if that is a terminal that wants it.
    pub fn stdio() -> Self {
        let colored = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Self {
            input: LineReader::new(Box::new(io::BufReader::new(io::stdin())), MAX_LINE),
            output: if colored { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) },
            echoed: io::stdin().is_terminal() && io::stdout().is_terminal() && terminal_echoes(),
            colored,
        }
    }

    /// Like [`stdio`](Self::stdio), but if standard input is `taken` by a file and a person is
    /// watching, it listens to their keyboard.
    pub fn after_input(taken: bool) -> Self {
        let keyboard = || File::open(if cfg!(windows) { "CONIN$" } else { "/dev/tty" }).ok();
        let Some(keyboard) = (taken && io::stdout().is_terminal()).then(keyboard).flatten() else {
            return Self::stdio();
        };
        let input = LineReader::new(Box::new(io::BufReader::new(keyboard)) as _, MAX_LINE);
        Self { input, echoed: true, ..Self::stdio() }
    }

    /// Writes text and a line break.
    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.output.write_all(format!("{text}\n").as_bytes())
    }

    /// Writes what a game says, with its boards in colour.
    pub fn show(&mut self, game: &Game, passages: &[Passage]) -> io::Result<()> {
        passages.iter().try_for_each(|passage| match passage {
            Passage::Board(board) if self.colored => self.say(paint(board, game.colors)),
            Passage::Board(text) | Passage::Words(text) => self.say(text),
        })
    }

    /// Prompts until a line of text comes, and returns it trimmed, or `None` if the input ends.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            self.output.write_all(prompt.as_bytes())?;
            self.output.flush()?;
            let line = self.input.read()?;
            if !self.echoed || line.is_none() {
                self.say("")?;
            }
            match line {
                None => return Ok(None),
                Some(Line::TooLong) => {
                    self.say(format_args!(
                        "That line is too long: the limit is {MAX_LINE} bytes."
                    ))?;
                }
                Some(Line::Bytes(bytes)) => match str::from_utf8(&bytes) {
                    Ok(text) => return Ok(Some(clean(text).into())),
                    Err(_) => self.say("That line is not UTF-8 text.")?,
                },
            }
        }
    }

    /// Tells of a failure that the conversation outlives, in one line.
    pub fn report(&mut self, error: &anyhow::Error) -> io::Result<()> {
        self.say(format_args!("Sorry, {}.", safe(&format!("{error:#}"))))
    }

    /// The settings, or the defaults once it has been said why they can't be read.
    pub fn settings(&mut self, store: &Store) -> io::Result<Settings> {
        store.settings().or_else(|error| self.report(&error).map(|()| Settings::default()))
    }
}

#[cfg(unix)]
fn terminal_echoes() -> bool {
    use rustix::termios::{LocalModes, tcgetattr};
    tcgetattr(io::stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ECHO))
}

#[cfg(not(unix))]
fn terminal_echoes() -> bool {
    true
}

fn paint(board: &str, colors: &[(char, Hue)]) -> String {
    let mut painted = String::with_capacity(board.len());
    for mark in board.chars() {
        match colors.iter().find(|&&(colored, _)| colored == mark).map(|&(_, hue)| style(hue)) {
            Some(style) => painted += &format!("{style}{mark}{style:#}"),
            None => painted.push(mark),
        }
    }
    painted
}

/// Black and white bring their own backgrounds, to look the same on dark and light terminals.
fn style(hue: Hue) -> Style {
    match hue {
        Hue::Black => AnsiColor::BrightWhite.on(AnsiColor::Black),
        Hue::White => AnsiColor::Black.on(AnsiColor::BrightWhite),
        Hue::Red => AnsiColor::Red.on_default().bold(),
        Hue::Yellow => AnsiColor::Yellow.on_default().bold(),
        Hue::Green => AnsiColor::Green.on_default().bold(),
        Hue::Blue => AnsiColor::Cyan.on_default().bold(),
        _ => Style::new().bold(),
    }
}
