//! The positions of a benchmark, and their known answers.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_games::{Engine, Kind, Level, Move, Resources, Setup, State, Watch};

use crate::input::{self, ReadArgs};

/// They are all held in memory, so that reading them isn't timed.
const MAX_PROBLEMS: usize = 100_000;

pub struct Problem {
    pub line: usize,
    pub state: State,
    pub score: Option<f32>,
    /// The moves that are known to reach the score.
    pub best: Vec<Move>,
}

pub fn read(game: &'static Kind, file: &Path, reading: ReadArgs) -> Result<Vec<Problem>> {
    let (name, mut problems) = (input::name(file), Vec::new());
    for found in reading.positions(file, Setup::new(game))? {
        let parlour_formats::Problem { state, line, answer } = found.context(name.clone())?;
        ensure!(problems.len() < MAX_PROBLEMS, "{name} has more than {MAX_PROBLEMS} positions");
        let (score, best) = answers(&state, &answer);
        problems.push(Problem { line, state, score, best });
    }
    Ok(problems)
}

/// What follows a position: a score, or a list such as `A2:+38; C7:+36;`.
fn answers(state: &State, text: &str) -> (Option<f32>, Vec<Move>) {
    let number = |text: &str| text.trim().parse::<i8>().ok().map(f32::from);
    let listed = text.split(';').filter_map(|answer| {
        let (mv, score) = answer.split_once(':')?;
        Some((state.read_move(mv.trim()).ok()?, number(score)?))
    });
    let listed: Vec<_> = listed.collect();
    let score = listed.iter().map(|&(_, score)| score).reduce(f32::max);
    let best = listed.into_iter().filter(|&(_, each)| Some(each) == score).map(|(mv, _)| mv);
    (score.or_else(|| number(text)), best.collect())
}

/// Ten seeded games between middling levels, each after this many moves.
pub fn played(game: &'static Kind, moves: usize) -> Result<Vec<Problem>> {
    let (mut engine, level) = (Engine::new(Resources::default()), "5".parse::<Level>()?);
    let play = |line| {
        let mut state = Setup::new(game).start(0)?;
        for _ in 0..moves {
            if let Some(choice) = engine.choose(&state, level, line as u64, Watch::none()) {
                state = state.play(&choice.mv)?;
            }
        }
        Ok(Problem { line, state, score: None, best: Vec::new() })
    };
    (1..=10).map(play).collect()
}
