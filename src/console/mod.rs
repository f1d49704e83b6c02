//! The console: prompt, listen, respond. It only ever appends lines.

mod conversation;
mod diagram;
mod graph;
mod keyboard;
pub mod page;
mod thinking;
mod window;
mod words;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use parlour_app::activity::{Activity, Link};
use parlour_app::features;
use parlour_app::input::{Line, clean};
use parlour_app::screen::{Board, safe};
use parlour_app::store::{Settings, Store};
use parlour_games::{Hue, Kind, Passage};

pub use self::conversation::ConsoleGame;
use self::conversation::Conversation;
pub use self::diagram::draw as diagram;
use self::keyboard::{Keyboard, MAX_LINE};
pub use self::words::typed;
use crate::host::Host;

/// What a terminal sends first for a key that has no character.
const ESCAPE: u8 = 0x1b;

/// Where a person wants to go when they leave a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    /// Back to the games master.
    Menu,
    /// Out of the program. The end of the input means this too.
    Quit,
}

enum Heard {
    /// A line of text, trimmed.
    Line(String),
    /// A line that is no text, as the person has been told.
    Refused,
    /// The time ran out.
    Nothing,
    End,
}

/// A person at the other end of a reader and a writer.
pub struct Console {
    input: Keyboard,
    output: Box<dyn Write>,
    /// Whether what is typed appears in the output, and so ends the prompt's line.
    echoed: bool,
    colored: bool,
    /// How many rows of a small window it has taken up so far.
    lines: usize,
}

impl Console {
    /// Standard input and output, in colour if that is a terminal that wants it.
    pub fn stdio() -> Self {
        let colored = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Self {
            input: Keyboard::new(io::stdin()),
            output: if colored { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) },
            echoed: io::stdin().is_terminal() && io::stdout().is_terminal() && terminal_echoes(),
            colored,
            lines: 0,
        }
    }

    /// Like [`stdio`](Self::stdio), but if standard input is `taken` by a file and a person is
    /// watching, it listens to their keyboard.
    pub fn after_input(taken: bool) -> Self {
        let keyboard = || File::open(if cfg!(windows) { "CONIN$" } else { "/dev/tty" }).ok();
        let Some(keyboard) = (taken && io::stdout().is_terminal()).then(keyboard).flatten() else {
            return Self::stdio();
        };
        Self { input: Keyboard::new(keyboard), echoed: true, ..Self::stdio() }
    }

    /// Writes text and a line break.
    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        let text = format!("{text}\n");
        self.lines += window::rows(&text);
        self.output.write_all(text.as_bytes())
    }

    /// Writes sentences, in lines that end between words.
    pub fn tell(&mut self, text: impl Display) -> io::Result<()> {
        self.say(page::wrap(&text.to_string()))
    }

    /// Says what was wrong with a typed line.
    pub fn refuse(&mut self, reason: impl Display) -> io::Result<()> {
        self.tell(page::with_short_quote(&reason.to_string()))
    }

    /// Writes what a game says, with its board in colour.
    fn show(&mut self, game: &Kind, passage: &Passage) -> io::Result<()> {
        match passage {
            Passage::Board(board) if self.colored => self.say(paint(board, game.colors)),
            Passage::Board(board) => self.say(board),
            Passage::Words(text) => self.tell(text),
        }
    }

    fn diagram(&mut self, board: &Board) -> io::Result<()> {
        self.say(diagram(board, self.colored))
    }

    /// Prompts until a line of text comes, and returns it trimmed, or `None` if the input ends.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            match self.listen(prompt, None)? {
                Heard::Line(line) => return Ok(Some(line)),
                Heard::Refused => {}
                Heard::Nothing | Heard::End => return Ok(None),
            }
        }
    }

    /// Prompts, and waits until a line comes, the input ends, or `patience` runs out.
    fn listen(&mut self, prompt: &str, patience: Option<Duration>) -> io::Result<Heard> {
        self.output.write_all(prompt.as_bytes())?;
        self.output.flush()?;
        let line = self.input.read(patience).transpose()?;
        match line {
            Some(Some(_)) if self.echoed => self.lines += 1,
            _ => self.say("")?,
        }
        let fault = match line {
            None => return Ok(Heard::Nothing),
            Some(None) => return Ok(Heard::End),
            Some(Some(Line::TooLong)) => {
                format!("That line is too long: the limit is {MAX_LINE} bytes.")
            }
            Some(Some(Line::Bytes(bytes))) if bytes.contains(&ESCAPE) => {
                "Arrow keys and the like don't work here. Type your answer, and press Enter.".into()
            }
            Some(Some(Line::Bytes(bytes))) => match str::from_utf8(&bytes) {
                Ok(text) => return Ok(Heard::Line(clean(text).into())),
                Err(_) => "That line is not UTF-8 text.".into(),
            },
        };
        self.say(fault).map(|()| Heard::Refused)
    }

    /// Converses in an activity until it is left.
    pub fn converse(&mut self, host: &Host, activity: Box<dyn Activity>) -> anyhow::Result<Leave> {
        Ok(Conversation::new(self, host, activity).run()?)
    }

    /// The same in the activity that a link leads to. It fails if there is none.
    pub fn visit(&mut self, host: &Host, link: &Link) -> anyhow::Result<Leave> {
        self.converse(host, host.with_context(|cx| features::open(link, cx))?)
    }

    /// Tells of a failure that the conversation outlives, in one line.
    pub fn report(&mut self, error: &anyhow::Error) -> io::Result<()> {
        self.tell(format_args!("Sorry, {}.", safe(&format!("{error:#}"))))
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
    }
}
