//! What is remembered from one run to the next: who plays each game.

use std::collections::BTreeMap;
use std::io::ErrorKind;

use anyhow::{Context, Result};
use parlour_games::{Kind, Level, Player};
use serde::{Deserialize, Serialize};

use super::{Store, files};

const FILE_NAME: &str = "settings.json";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    /// By the game's id.
    players: BTreeMap<String, Players>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Players(#[serde(with = "files::players")] [Player; 2]);

impl Default for Settings {
    fn default() -> Self {
        Self { version: VERSION, players: BTreeMap::new() }
    }
}

impl Settings {
    /// Who plays a game unless something else is said.
    pub fn players(&self, game: &Kind) -> [Player; 2] {
        self.players.get(game.id).map_or([Player::Human, game.opponent], |players| players.0)
    }

    /// The same in full screen and in a browser, where every game is against the computer at first.
    pub fn players_on_screen(&self, game: &Kind) -> [Player; 2] {
        const USUAL: Player = Player::Computer(Level::new(3).unwrap());
        match self.players(game) {
            [_, Player::Human] if !self.players.contains_key(game.id) => [Player::Human, USUAL],
            players => players,
        }
    }

    /// Changes them for this run. [`Store::remember_players`] does so for later ones.
    pub fn set_players(&mut self, game: &Kind, players: [Player; 2]) {
        self.players.insert(game.id.into(), Players(players));
    }
}

impl Store {
    /// The settings: the defaults if there are none, and an error if their file can't be used.
    pub fn settings(&self) -> Result<Settings> {
        let Ok(home) = self.home() else { return Ok(Settings::default()) };
        let path = home.join(FILE_NAME);
        match files::read(&path) {
            Ok(bytes) => files::decode(&bytes, VERSION),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Settings::default())
            }
            Err(error) => Err(error.into()),
        }
        .with_context(|| files::left_alone(&path))
    }

    /// Changes one game's players in the file, and keeps what other running copies put there.
    pub fn remember_players(&self, game: &Kind, players: [Player; 2]) -> Result<()> {
        let remember = || -> Result<()> {
            let home = self.home()?;
            let place = || home.display().to_string();
            let lock = files::lock(home).with_context(place)?;
            let mut settings = self.settings()?;
            settings.set_players(game, players);
            lock.replace(FILE_NAME, &files::encode(&settings)).with_context(place)
        };
        remember().context("the opponent won't be remembered next time")
    }
}
