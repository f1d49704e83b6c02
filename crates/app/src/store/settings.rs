//! What is remembered from one run to the next: who plays each game.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use parlour_formats::own;
use parlour_games::{Kind, Level, Player};
use serde::{Deserialize, Serialize};

use super::Store;

const FILE_NAME: &str = "settings.json";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    /// By the game's id.
    players: BTreeMap<String, Players>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Players(#[serde(with = "own::players")] [Player; 2]);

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
        Ok(self.settings_with_bytes()?.0)
    }

    /// Changes one game's players in the file, and keeps what other running copies put there.
    pub fn remember_players(&self, game: &Kind, players: [Player; 2]) -> Result<()> {
        let remember = || -> Result<()> {
            loop {
                let (disk, (mut settings, old)) = (self.disk()?, self.settings_with_bytes()?);
                settings.set_players(game, players);
                let replaced = disk.replace(FILE_NAME, old.as_deref(), &own::encode(&settings));
                if replaced.with_context(|| disk.describe(FILE_NAME))? {
                    return Ok(());
                }
            }
        };
        remember().context("the opponent won't be remembered next time")
    }

    fn settings_with_bytes(&self) -> Result<(Settings, Option<Vec<u8>>)> {
        let read = || -> Result<_> {
            let bytes = self.disk.as_ref().map_or(Ok(None), |disk| disk.read(FILE_NAME))?;
            let settings = bytes.as_ref().map(|it| own::decode(it, VERSION)).transpose()?;
            Ok((settings.unwrap_or_default(), bytes))
        };
        read().with_context(|| self.left_alone(FILE_NAME))
    }
}
