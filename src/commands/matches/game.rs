//! One game of a match, from its opening to its end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use parlour_games::clock::{Clocks, TimeControl};
use parlour_games::{Game, Manner, Move, Outcome, Setup, State, Status};

use super::Seat;

/// A start, some moves, and the state after them.
#[derive(Clone)]
pub struct Line {
    pub start: State,
    pub moves: Vec<Move>,
    /// What each move took. Passes and the moves of the opening take nothing.
    pub times: Vec<Option<Duration>>,
    pub end: State,
}

impl Line {
    pub fn new(start: State) -> Self {
        Self { end: start.clone(), start, moves: Vec::new(), times: Vec::new() }
    }

    pub fn of(start: State, moves: impl IntoIterator<Item = Move>) -> Result<Self> {
        let mut line = Self::new(start);
        moves.into_iter().try_for_each(|mv| line.play(mv, None))?;
        Ok(line)
    }

    pub fn play(&mut self, mv: Move, time: Option<Duration>) -> Result<()> {
        self.end = self.end.play(&mv)?;
        self.moves.push(mv);
        self.times.push(time);
        Ok(())
    }

    /// The same line as a game under these rules.
    pub fn game(&self, setup: &Setup) -> Result<Game> {
        let mut game = Game::of(setup.clone().with_position(Some(&self.start.position())))?;
        self.moves.iter().filter(|mv| !mv.is_pass()).try_for_each(|mv| game.play(mv))?;
        Ok(game)
    }
}

/// A game that was played to its end, resigned, or lost on time.
pub struct Played {
    pub line: Line,
    pub outcome: Outcome,
}

pub fn play(
    mut line: Line,
    sides: &mut [&mut Seat; 2],
    control: Option<TimeControl>,
    seed: u64,
    stop: &AtomicBool,
) -> Result<Played> {
    for seat in &mut *sides {
        seat.contestant.begin(&line, control).with_context(|| seat.name.clone())?;
    }
    let mut clocks = control.map(Clocks::new);
    let (winner, manner) = loop {
        let side = match line.end.status() {
            Status::Turn(side) => side,
            Status::Won(side) => break (Some(side), Manner::Board),
            Status::Drawn => break (None, Manner::Board),
        };
        let pass = line.end.moves().next().filter(Move::is_pass);
        if let Some(pass) = pass {
            line.play(pass, None)?;
            continue;
        }
        let (seat, start) = (&mut sides[side.index()], Instant::now());
        let mv = seat.contestant.choose(&line, clocks.as_ref(), seed, stop);
        let (time, mv) = (start.elapsed(), mv.with_context(|| seat.name.clone())?);
        if stop.load(Ordering::Relaxed) {
            bail!("stopped");
        }
        seat.effort.add_move(time);
        if clocks.as_mut().is_some_and(|clocks| !clocks.charge(side, time)) {
            seat.effort.losses_on_time += 1;
            break (Some(!side), Manner::Time);
        }
        let Some(mv) = mv else { break (Some(!side), Manner::Resignation) };
        line.play(mv, Some(time))?;
    };
    Ok(Played { line, outcome: Outcome { winner, manner, points: None } })
}
