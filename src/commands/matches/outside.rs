//! Playing against another program, as a GTP controller or as NBoard would.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use parlour_formats::Format;
use parlour_games::clock::{Clocks, TimeControl};
use parlour_games::reversi::{self, Transcript, position_of};
use parlour_games::{Move, Setup, Side, quote};
use parlour_reversi::Position;

use super::game::Line;
use super::process::Process;
use crate::output::warn;

/// NBoard engines won't move until they have a depth.
const DEFAULT_DEPTH: u32 = 12;
/// It reaches the end of any game, so that the clock is the only limit.
const DEPTH_ON_A_CLOCK: u32 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Gtp,
    NBoard,
}

pub struct Outside {
    process: Process,
    protocol: Protocol,
    depth: u32,
    /// This game's clock, as the engine was told it.
    control: Option<TimeControl>,
    /// How many moves of this game the engine has been told.
    told: usize,
    /// Its time ran out while it was thinking, and it may never answer.
    is_late: bool,
    /// It has refused a command about time, and the user has been warned.
    refuses_time: bool,
}

impl Outside {
    pub fn greet(
        process: Process,
        protocol: Protocol,
        depth: Option<u32>,
        on_clock: bool,
    ) -> Result<Self> {
        let depth = depth.unwrap_or(if on_clock { DEPTH_ON_A_CLOCK } else { DEFAULT_DEPTH });
        let (control, is_late, refuses_time) = (None, false, false);
        let mut engine = Self { process, protocol, depth, control, told: 0, is_late, refuses_time };
        engine.await_start()?;
        Ok(engine)
    }

    /// Waits until the engine has started, so that its first move isn't charged for that.
    fn await_start(&mut self) -> Result<()> {
        match self.protocol {
            Protocol::Gtp => self.gtp("boardsize 8"),
            Protocol::NBoard => {
                self.process.send("nboard 2")?;
                self.process.send(&format!("set depth {}", self.depth))?;
                self.ping()
            }
        }
    }

    pub fn begin(&mut self, opening: &Line, control: Option<TimeControl>) -> Result<()> {
        if std::mem::take(&mut self.is_late) {
            self.process.restart()?;
            self.await_start()?;
        }
        self.control = control.map(in_whole_seconds);
        match self.protocol {
            Protocol::Gtp => {
                ensure!(
                    position_of(&opening.start) == Some(Position::START),
                    "GTP can't set up a board, so an opening must be moves"
                );
                self.gtp("clear_board")?;
                // GTP has no increments, but the engine sees them arrive in `time_left`.
                if let Some(control) = self.control {
                    self.gtp_time(&format!("time_settings {} 0 0", control.main.as_secs()))?;
                }
                self.told = 0;
                self.tell(opening)
            }
            Protocol::NBoard => {
                self.process.send(&format!("set game {}", self.ggf(opening)?))?;
                self.told = opening.moves.len();
                self.ping()
            }
        }
    }

    /// The engine's move, once it is known to be legal, unless it resigns or its time runs out.
    pub fn choose(&mut self, line: &Line, clocks: Option<&Clocks>) -> Result<Option<Move>> {
        self.tell(line)?;
        let left = clocks.map(|clocks| clocks.left(line.end.to_move()));
        let Some(reply) = self.ask_move(line, left)? else {
            self.is_late = true;
            return Ok(None);
        };
        let word = reply.trim().split([' ', '\t', '/']).next().unwrap_or_default();
        if word.eq_ignore_ascii_case("resign") {
            return Ok(None);
        }
        line.end.read_move(word).map(Some).or_else(|cause| {
            let game = Format::Transcript.write(&line.game(&Setup::new(reversi::kind()))?)?;
            Err(anyhow!("played the illegal move {} after {game}: {cause}", quote(word)))
        })
    }

    /// The text of the engine's move, unless the time that it has `left` passes first.
    fn ask_move(&mut self, line: &Line, left: Option<Duration>) -> Result<Option<String>> {
        let color = color(line, line.moves.len());
        match self.protocol {
            Protocol::Gtp => {
                if let Some(left) = left {
                    self.gtp_time(&format!("time_left {color} {} 0", left.as_secs()))?;
                }
                // Unlike `go`, this also plays the move.
                self.told += 1;
                let command = format!("genmove {color}");
                let answer = self.ask_on_clock(left, &command, gtp_answer)?;
                answer.map(|answer| accepted(&command, &answer)).transpose()
            }
            Protocol::NBoard => {
                self.ask_on_clock(left, "go", |reply| reply.strip_prefix("===").map(String::from))
            }
        }
    }

    /// A running clock takes the place of the timeout.
    fn ask_on_clock(
        &mut self,
        left: Option<Duration>,
        command: &str,
        answer: fn(&str) -> Option<String>,
    ) -> Result<Option<String>> {
        match left {
            Some(left) => self.process.ask_within(left, command, answer),
            None => self.process.ask(command, answer).map(Some),
        }
    }

    /// Sends the moves that the engine hasn't seen.
    fn tell(&mut self, line: &Line) -> Result<()> {
        for (ply, mv) in line.moves.iter().enumerate().skip(self.told) {
            match self.protocol {
                // Some GTP engines refuse a pass, and all infer one from the colour that moves.
                Protocol::Gtp if mv.is_pass() => {}
                Protocol::Gtp => self.gtp(&format!("play {} {mv}", color(line, ply)))?,
                Protocol::NBoard => {
                    self.process.send(&format!("move {}", self.ggf_move(line, ply)))?;
                }
            }
        }
        self.told = line.moves.len();
        Ok(())
    }

    /// A line as GGF, with a time for every move and pass, as an engine needs to work out its clock.
    fn ggf(&self, line: &Line) -> Result<String> {
        let empty =
            Format::Ggf.write(&Transcript::new(line.start.position().parse()?).to_game())?;
        let mut ggf = empty.trim_end_matches(";)").to_owned();
        if let Some(TimeControl { main, increment }) = self.control {
            let time =
                |time: Duration| format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
            let increment = (!increment.is_zero()).then(|| format!("/{}", time(increment)));
            let clock = format!("TI[{}{}]BO[", time(main), increment.unwrap_or_default());
            ggf = ggf.replacen("BO[", &clock, 1);
        }
        for ply in 0..line.moves.len() {
            ggf += &format!("{:.1}[{}]", color(line, ply).to_uppercase(), self.ggf_move(line, ply));
        }
        Ok(ggf + ";)")
    }

    /// `F5`, or on a clock `F5//1.250`.
    fn ggf_move(&self, line: &Line, ply: usize) -> String {
        let name = line.moves[ply].as_str()[..2].to_uppercase();
        let Some(control) = self.control else { return name };
        // An engine adds the increment for every move, so one that earned none must use it up.
        let time = line.times[ply].unwrap_or(control.increment);
        format!("{name}//{:.3}", time.as_secs_f64())
    }

    fn gtp(&mut self, command: &str) -> Result<()> {
        accepted(command, &self.process.ask(command, gtp_answer)?).map(drop)
    }

    /// GTP's commands about time are optional, so a refusal doesn't end the match.
    fn gtp_time(&mut self, command: &str) -> Result<()> {
        let answer = accepted(command, &self.process.ask(command, gtp_answer)?);
        if let Err(refusal) = answer
            && !std::mem::replace(&mut self.refuses_time, true)
        {
            let program = self.process.program();
            warn(format_args!("{program} {refusal}; its clock runs all the same"));
        }
        Ok(())
    }

    fn ping(&mut self) -> Result<()> {
        self.process.ask("ping 1", |line| line.starts_with("pong").then_some(()))
    }
}

/// Both protocols give a clock in whole seconds, and to both a clock of none means no limit.
fn in_whole_seconds(control: TimeControl) -> TimeControl {
    TimeControl {
        main: Duration::from_secs(control.main.as_secs().max(1)),
        increment: Duration::from_secs(control.increment.as_secs()),
    }
}

/// The first line of an answer, and not a banner.
fn gtp_answer(line: &str) -> Option<String> {
    (line.starts_with(['=', '?']) && !line.starts_with("==")).then(|| line.into())
}

/// The text of an answer, unless it is a refusal.
fn accepted(command: &str, answer: &str) -> Result<String> {
    match answer.split_at(1) {
        ("=", text) => Ok(text.into()),
        (_, cause) => bail!("refused {}: {}", quote(command), quote(cause.trim())),
    }
}

/// Who moves after this many moves of a line, counting passes.
fn color(line: &Line, ply: usize) -> &'static str {
    let is_black = (line.start.to_move() == Side::First) == ply.is_multiple_of(2);
    if is_black { "black" } else { "white" }
}
