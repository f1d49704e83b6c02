//! Where the games of a match start.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_formats::Problem;
use parlour_games::{Engine, Game, Level, Resources, Setup, Watch, reversi};

use super::game::Line;
use crate::input::{self, ReadArgs};
use crate::output::warn;

/// Enough for thousands of different Reversi games between engines that never vary.
const RANDOM_MOVES: u16 = 6;

pub enum Openings {
    Listed(Vec<Line>),
    Random { setup: Setup, moves: u16 },
    Balanced(Setup),
}

impl Openings {
    /// A game without balanced starts is too short for random moves to leave both sides a chance.
    pub fn random(setup: Setup, moves: Option<u16>) -> Self {
        let usual = if setup.kind().has_balanced_starts() { RANDOM_MOVES } else { 0 };
        Self::Random { setup, moves: moves.unwrap_or(usual) }
    }

    /// The first `wanted` openings of a file. One that is bad stops the match before it starts.
    pub fn read(path: &Path, reading: ReadArgs, setup: &Setup, wanted: usize) -> Result<Self> {
        let name = input::name(path);
        // A position of the other games is its moves, and outside engines are told those of Reversi.
        let lines: Result<Vec<_>> = if setup.kind() == reversi::kind() {
            let entries = reading.games(path, vec![setup.clone()])?;
            entries.take(wanted).map(|entry| of_game(&entry?.game)).collect()
        } else {
            let problems = reading.positions(path, setup.clone())?;
            problems.take(wanted).map(|found| of_position(found?)).collect()
        };
        let lines = lines.context(name.clone())?;
        for (line, number) in lines.iter().zip(1..) {
            ensure!(!line.end.is_over(), "{name}: opening {number} is a finished game");
        }
        let found = lines.len();
        if found < wanted {
            warn(format_args!(
                "{name} has {found} of the {wanted} openings needed, so they repeat"
            ));
        }
        Ok(Self::Listed(lines))
    }

    /// The opening of a pair of games.
    pub fn get(&self, pair: usize, seed: u64) -> Result<Line> {
        match self {
            Self::Listed(lines) => Ok(lines[pair % lines.len()].clone()),
            Self::Balanced(setup) => {
                let moves = setup.balanced_start(seed).context("no balanced start was found")?;
                Line::of(setup.start(seed)?, moves)
            }
            Self::Random { setup, moves } => {
                let mut line = Line::new(setup.start(seed)?);
                let mut engine = Engine::new(Resources::default());
                while line.moves.len() < usize::from(*moves)
                    && let Some(choice) =
                        engine.choose(&line.end, Level::RANDOM, seed, Watch::none())
                    && !line.end.play(&choice.mv)?.is_over()
                {
                    line.play(choice.mv, None)?;
                }
                Ok(line)
            }
        }
    }
}

fn of_game(game: &Game) -> Result<Line> {
    Line::of(game.start().clone(), game.steps().iter().map(|step| step.mv.clone()))
}

fn of_position(Problem { state, line, .. }: Problem) -> Result<Line> {
    state.check_size().with_context(|| format!("line {line}"))?;
    Ok(Line::new(state))
}
