//! What is remembered from one run to the next: who plays each game, and on what clock.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use parlour_formats::own;
use parlour_games::clock::TimeControl;
use parlour_games::{Kind, Level, Player};
use serde::{Deserialize, Serialize};

use super::Store;
use super::json::Json;

pub const SETTINGS: &str = "settings.json";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    /// By the game's id.
    players: BTreeMap<String, Players>,
    /// Likewise, as each was typed.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    clocks: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Players(#[serde(with = "own::players")] [Player; 2]);

impl Json for Settings {
    const FILE: &str = SETTINGS;
    const VERSION: u32 = VERSION;
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: VERSION, players: BTreeMap::new(), clocks: BTreeMap::new() }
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

    /// The clock that was last chosen in full screen or in a browser, with its text.
    pub fn clock(&self, game: &Kind) -> Option<(&str, TimeControl)> {
        self.clocks.get(game.id).and_then(|text| Some((&**text, text.parse().ok()?)))
    }

    /// Changes the players for this run. [`Store::remember_players`] does so for later ones.
    pub fn set_players(&mut self, game: &Kind, players: [Player; 2]) {
        self.players.insert(game.id.into(), Players(players));
    }
}

impl Store {
    /// The settings: the defaults if there are none, and an error if their file can't be used.
    pub fn settings(&self) -> Result<Settings> {
        self.json()
    }

    pub fn remember_players(&self, game: &Kind, players: [Player; 2]) -> Result<()> {
        let changed = self.change_settings(|it| it.set_players(game, players));
        changed.context("the opponent won't be remembered next time")
    }

    /// An empty text is no clock.
    pub fn remember_clock(&self, game: &Kind, text: &str) -> Result<()> {
        let changed = self.change_settings(|it| match text {
            "" => _ = it.clocks.remove(game.id),
            _ => _ = it.clocks.insert(game.id.into(), text.into()),
        });
        changed.context("the clock won't be remembered next time")
    }

    /// Takes on the choices in another file of settings, for the games that have none here.
    pub fn merge_settings(&self, file: &[u8]) -> Result<()> {
        let theirs: Settings = own::decode(file, VERSION)?;
        self.change_settings(|ours| {
            let mut all = theirs.clone();
            all.clocks.retain(|game, _| !ours.players.contains_key(game));
            all.players.append(&mut ours.players);
            all.clocks.append(&mut ours.clocks);
            *ours = all;
        })
    }

    fn change_settings(&self, change: impl Fn(&mut Settings)) -> Result<()> {
        self.change_json(|settings| {
            change(settings);
            Ok(())
        })
    }
}
