//! Playing against another program, as a GTP controller or as NBoard would.

use anyhow::{Result, anyhow, bail, ensure};
use parlour_games::{Move, quote};
use parlour_reversi::record::Format;
use parlour_reversi::{Color, Position};

use super::openings::Line;
use super::process::Process;

/// NBoard engines won't move until they have a depth.
const DEFAULT_DEPTH: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Gtp,
    NBoard,
}

pub struct Outside {
    process: Process,
    protocol: Protocol,
    /// How many moves of this game the engine has been told.
    told: usize,
}

impl Outside {
    /// Waits until the engine has started, so that its first move isn't charged for that.
    pub fn greet(process: Process, protocol: Protocol, depth: Option<u32>) -> Result<Self> {
        let mut engine = Self { process, protocol, told: 0 };
        match protocol {
            Protocol::Gtp => drop(engine.gtp("boardsize 8")?),
            Protocol::NBoard => {
                engine.process.send("nboard 2")?;
                engine.process.send(&format!("set depth {}", depth.unwrap_or(DEFAULT_DEPTH)))?;
                engine.ping()?;
            }
        }
        Ok(engine)
    }

    pub fn begin(&mut self, opening: &Line) -> Result<()> {
        let record = opening.record()?;
        match self.protocol {
            Protocol::Gtp => {
                ensure!(
                    record.start() == Position::START,
                    "GTP can't set up a board, so an opening must be moves"
                );
                self.gtp("clear_board")?;
                self.told = 0;
                self.tell(opening)
            }
            Protocol::NBoard => {
                self.process.send(&format!("set game {}", record.display(Format::Ggf)))?;
                self.told = opening.moves.len();
                self.ping()
            }
        }
    }

    /// The engine's move, once it is known to be legal, unless it resigns.
    pub fn choose(&mut self, line: &Line) -> Result<Option<Move>> {
        self.tell(line)?;
        let reply = match self.protocol {
            Protocol::Gtp => {
                // Unlike `go`, this also plays the move.
                self.told += 1;
                self.gtp(&format!("genmove {}", color(line.moves.len())))?
            }
            Protocol::NBoard => {
                self.process.ask("go", |reply| reply.strip_prefix("===").map(String::from))?
            }
        };
        let word = reply.trim().split([' ', '\t', '/']).next().unwrap_or_default();
        if word.eq_ignore_ascii_case("resign") {
            return Ok(None);
        }
        line.end.read_move(word).map(Some).or_else(|cause| {
            let game = line.record()?.display(Format::Transcript).to_string();
            Err(anyhow!("played the illegal move {} after {game}: {cause}", quote(word)))
        })
    }

    /// Sends the moves that the engine hasn't seen.
    fn tell(&mut self, line: &Line) -> Result<()> {
        for (ply, mv) in line.moves.iter().enumerate().skip(self.told) {
            match (self.protocol, mv.is_pass()) {
                // Some GTP engines refuse a pass, and all infer one from the colour that moves.
                (Protocol::Gtp, true) => {}
                (Protocol::Gtp, false) => drop(self.gtp(&format!("play {} {mv}", color(ply)))?),
                (Protocol::NBoard, true) => self.process.send("move PA")?,
                (Protocol::NBoard, false) => {
                    self.process.send(&format!("move {}", mv.as_str().to_uppercase()))?;
                }
            }
        }
        self.told = line.moves.len();
        Ok(())
    }

    /// The first line of the answer to a command. Banners and blank lines are skipped.
    fn gtp(&mut self, command: &str) -> Result<String> {
        let is_answer = |line: &str| line.starts_with(['=', '?']) && !line.starts_with("==");
        let answer = self.process.ask(command, |line| is_answer(line).then(|| line.to_owned()))?;
        match answer.split_at(1) {
            ("=", text) => Ok(text.into()),
            (_, cause) => bail!("refused {}: {}", quote(command), quote(cause.trim())),
        }
    }

    fn ping(&mut self) -> Result<()> {
        self.process.ask("ping 1", |line| line.starts_with("pong").then_some(()))
    }
}

/// Who moves after this many moves from the usual start, counting passes.
fn color(ply: usize) -> String {
    let color = if ply.is_multiple_of(2) { Color::Black } else { Color::White };
    color.to_string().to_lowercase()
}
