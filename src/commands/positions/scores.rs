//! Files whose lines may end in a known score, as `3344 -5` does.
//!
//! In `3344 5` the last number could be a move too, so the other lines must show which it is.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use parlour_app::input::Input;
use parlour_games::{Setup, SetupError};

/// After so long, whoever writes the lines may be waiting for an answer.
const PATIENCE: Duration = Duration::from_secs(1);
/// How many bytes are read ahead for a line that settles it.
const MAX_AHEAD: usize = 1 << 20;

type Line = Result<(usize, String)>;

/// What a line has after its first run of moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tail {
    Moves,
    Score,
    Either,
    /// A score, or else a move that is illegal.
    Unplayable,
    /// Nothing, or a note, or what a semicolon sets apart.
    Other,
}

struct Settled {
    setup: Setup,
    lines: Receiver<Line>,
    ahead: VecDeque<(Line, Tail)>,
    has_moves: bool,
    has_scores: bool,
}

/// The [records](Input::records) of a file. If it shows how to read `3344 5`, each such line is
/// spelt so that it can be read in no other way.
pub fn settled(setup: &Setup, input: Input) -> impl Iterator<Item = Line> + use<> {
    let (sender, lines) = mpsc::sync_channel(16);
    thread::spawn(move || input.records().try_for_each(|line| sender.send(line)));
    let (setup, ahead) = (setup.clone(), VecDeque::new());
    Settled { setup, lines, ahead, has_moves: false, has_scores: false }
}

/// A line that is to be read as a game, without its known answer.
pub fn game_in<'a>(setup: &Setup, line: &'a str) -> Result<&'a str, SetupError> {
    match setup.read_position(line) {
        Err(doubt @ SetupError::MoveOrScore { .. }) => Err(doubt),
        // It may be a slip in the game's last move, which is for the game's reader to name.
        _ if tail(setup, line) == Tail::Unplayable => Ok(line),
        Ok(state) if state.position() == first_run(line) => Ok(first_run(line)),
        _ => Ok(line),
    }
}

fn first_run(line: &str) -> &str {
    line.split([' ', '\t', ';']).next().unwrap_or(line)
}

fn tail(setup: &Setup, line: &str) -> Tail {
    let first = first_run(line);
    let Some(number) = line[first.len()..].split_whitespace().next() else { return Tail::Other };
    let is_move =
        |digit: char| digit.is_ascii_digit() && setup.read_position(&digit.to_string()).is_ok();
    match setup.read_position(line) {
        Err(SetupError::MoveOrScore { .. }) => Tail::Either,
        _ if number.parse::<i64>().is_err() || first.ends_with(',') => Tail::Other,
        Ok(state) if state.position() != first.replace(',', "") => Tail::Moves,
        Ok(_) if line[first.len()..].split_whitespace().flat_map(str::chars).all(is_move) => {
            Tail::Unplayable
        }
        Ok(_) => Tail::Score,
        Err(_) => Tail::Other,
    }
}

impl Settled {
    /// Queues a line, notes what it shows, and returns its length.
    fn take_in(&mut self, line: Line) -> usize {
        let text = line.as_ref().map_or("", |it| &it.1);
        let (tail, length) = (tail(&self.setup, text), text.len());
        self.has_moves |= tail == Tail::Moves;
        self.has_scores |= tail == Tail::Score;
        self.ahead.push_back((line, tail));
        length
    }

    fn look_ahead(&mut self) {
        let mut read = 0;
        while !(self.has_moves || self.has_scores)
            && read < MAX_AHEAD
            && let Ok(line) = self.lines.recv_timeout(PATIENCE)
        {
            read += self.take_in(line);
        }
    }
}

impl Iterator for Settled {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        if self.ahead.is_empty() {
            self.take_in(self.lines.recv().ok()?);
            if matches!(self.ahead[0].1, Tail::Either | Tail::Unplayable) {
                self.look_ahead();
            }
        }
        let (line, tail) = self.ahead.pop_front()?;
        let joint = match (tail, self.has_moves, self.has_scores) {
            (Tail::Either, true, false) => ",",
            (Tail::Either | Tail::Unplayable, false, true) => " +",
            _ => return Some(line),
        };
        Some(line.map(|(number, text)| {
            let (first, rest) = text.split_at(first_run(&text).len());
            (number, format!("{first}{joint}{}", rest.trim_start()))
        }))
    }
}
