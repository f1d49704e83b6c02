//! Who plays in a match: one of our levels, or an outside engine.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use parlour_app::screen::safe;
use parlour_games::clock::{Clocks, TimeControl};
use parlour_games::{Level, Limits, Move};

use super::Args;
use super::game::Line;
use super::outside::{Outside, Protocol};
use super::process::Process;
use crate::commands::computer::Computer;
use crate::options::Usage;

/// A player as the command line names it.
#[derive(Clone)]
pub enum Entrant {
    Level(Level),
    Outside { protocol: Protocol, command: Vec<String>, text: String },
}

impl Entrant {
    /// Refuses limits that the protocol has no way to send.
    pub fn check_budget(&self, budget: Limits) -> Result<(), Usage> {
        let allowed = match self {
            Self::Level(_) => budget,
            Self::Outside { protocol: Protocol::Gtp, .. } => Limits::NONE,
            Self::Outside { protocol: Protocol::NBoard, .. } => {
                Limits { depth: budget.depth, ..Limits::NONE }
            }
        };
        let refusal = || Usage(format!("{self} can't be sent that limit; set it in its command"));
        if allowed == budget { Ok(()) } else { Err(refusal()) }
    }

    pub fn start(&self, budget: Limits, args: &Args, stop: &Arc<AtomicBool>) -> Result<Contestant> {
        let (resources, timeout) =
            (args.search.resources(), Duration::from_secs(args.timeout.into()));
        Ok(match self {
            Self::Level(level) => {
                Contestant::Own(Computer::new(*level, budget, resources, !args.no_book))
            }
            Self::Outside { protocol, command, .. } => {
                let process = Process::spawn(command, timeout, Arc::clone(stop))?;
                let on_clock = args.clock.is_some();
                Contestant::Outside(Outside::greet(process, *protocol, budget.depth, on_clock)?)
            }
        })
    }
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const WANTED: &str = "give a level from 0 to 10, gtp:COMMAND or nboard:COMMAND";
        let (protocol, command) = match text.split_once(':') {
            Some(("gtp", command)) => (Protocol::Gtp, command),
            Some(("nboard", command)) => (Protocol::NBoard, command),
            _ => return text.parse().map(Self::Level).map_err(|_| WANTED),
        };
        // On Windows a backslash is part of a path, and not an escape.
        let command = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
        match shlex::split(&command) {
            None => Err("a quote in the command is never closed"),
            Some(command) if command.is_empty() => Err("the command is empty"),
            Some(command) => Ok(Self::Outside { protocol, command, text: safe(text) }),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {level}"),
            Self::Outside { text, .. } => f.write_str(text),
        }
    }
}

/// A player that is ready to move.
pub enum Contestant {
    Own(Computer),
    Outside(Outside),
}

impl Contestant {
    pub fn begin(&mut self, opening: &Line, control: Option<TimeControl>) -> Result<()> {
        match self {
            Self::Own(..) => Ok(()),
            Self::Outside(engine) => engine.begin(opening, control),
        }
    }

    /// Its move at the end of the line, unless it resigns or its time runs out.
    pub fn choose(
        &mut self,
        line: &Line,
        clocks: Option<&Clocks>,
        seed: u64,
        stop: &AtomicBool,
    ) -> Result<Option<Move>> {
        match self {
            Self::Own(computer) => {
                let time = clocks.map(|clocks| clocks.allowance(&line.end));
                let budget = Limits { time, ..Limits::NONE };
                Ok(Some(computer.choose(&line.end, budget, seed, stop).0))
            }
            Self::Outside(engine) => engine.choose(line, clocks),
        }
    }
}
