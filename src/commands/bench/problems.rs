//! The positions of a benchmark, and their known answers.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_app::input::Input;
use parlour_games::{Engine, Kind, Level, Move, Resources, Setup, State, Watch};

use crate::commands::positions::scores::settled;

/// They are all held in memory, so that reading them isn't timed.
const MAX_PROBLEMS: usize = 100_000;

pub struct Problem {
    pub line: usize,
    pub state: State,
    pub score: Option<f32>,
    /// The moves that are known to reach the score.
    pub best: Vec<Move>,
}

pub fn read(game: &'static Kind, file: &Path) -> Result<Vec<Problem>> {
    let input = Input::open(file)?;
    let (name, setup, mut problems) = (input.name().to_owned(), Setup::new(game), Vec::new());
    for record in settled(&setup, input) {
        let (line, text) = record?;
        ensure!(problems.len() < MAX_PROBLEMS, "{name} has more than {MAX_PROBLEMS} positions");
        let state = setup.read_position(&text).with_context(|| format!("{name}: line {line}"))?;
        let (score, best) = answers(&state, &text);
        problems.push(Problem { line, state, score, best });
    }
    ensure!(!problems.is_empty(), "{name} holds no position");
    Ok(problems)
}

/// What follows a position: a score, or a list such as `; A2:+38; C7:+36;`.
fn answers(state: &State, text: &str) -> (Option<f32>, Vec<Move>) {
    let number = |text: &str| text.trim().parse::<i8>().ok().map(f32::from);
    let listed = text.split(';').skip(1).filter_map(|answer| {
        let (mv, score) = answer.split_once(':')?;
        Some((state.read_move(mv.trim()).ok()?, number(score)?))
    });
    let listed: Vec<_> = listed.collect();
    let score = listed.iter().map(|&(_, score)| score).reduce(f32::max);
    let best = listed.into_iter().filter(|&(_, each)| Some(each) == score).map(|(mv, _)| mv);
    (score.or_else(|| number(text.strip_prefix(&state.position())?)), best.collect())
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
