//! One line of a file of games other than Reversi: their moves, or the JSON that a match saves.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use parlour_games::{Game, Player, Setup, quote};
use serde::{Deserialize, Serialize};

/// A game of a match. Scripts read it, so no name here may change.
#[derive(Serialize, Deserialize)]
pub struct MatchGame {
    pub start: String,
    pub moves: Vec<String>,
    pub first: String,
    pub second: String,
    /// The side that won, from 1.
    pub winner: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lost_on_time: bool,
    /// Earlier releases wrote neither this nor the fields after it.
    pub game: Option<String>,
    /// Those that change the rules.
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    #[serde(default)]
    pub imposed: usize,
}

pub fn read(setup: &Setup, line: &str) -> Result<Game> {
    let (players, seed) = ([Player::Human; 2], 0);
    if !line.starts_with('{') {
        return Ok(setup.read_game(line, players, seed)?);
    }
    let saved: MatchGame = serde_json::from_str(line).context("it is not a game of a match")?;
    if let Some(id) = &saved.game {
        ensure!(id == setup.kind().id, "its game is {}, not {}", quote(id), setup.kind().id);
    }
    let mut setup = setup.clone().with_position(Some(&saved.start));
    for (name, value) in &saved.options {
        setup = setup.with_option(name, value)?;
    }
    let mut game = Game::new(setup, players, seed)?.with_moves(&saved.moves.join(", "))?;
    game.imposed = saved.imposed.min(game.steps().len());
    game.tags.names = [Some(saved.first), Some(saved.second)];
    Ok(game)
}
