//! Opening the places of the study room.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_games::quote;

use super::Host;
use super::{open_bytes, open_path};
use crate::activity::Activity;
use crate::activity::exercise::Exercise;
use crate::activity::study::{Analysis, Desk, Drill, Drills, GameList, Line, Room};
use crate::library::{Filter, position_of};

/// How many of the library's games a drill takes its replies from: those added last.
const DRILL_GAMES: usize = 500;

impl Host {
    /// A host whose person sits at this machine, and so may name its files.
    pub fn with_paths(self) -> Self {
        Self { reads_paths: true, ..self }
    }

    pub(super) fn open_room(&self, room: &Room) -> Result<Box<dyn Activity>> {
        Ok(match room {
            Room::Desk => Box::new(Desk::new(self.reads_paths)),
            Room::Library => Box::new(GameList::of_library(Filter::default(), None)),
            Room::Explorer => Box::new(Analysis::explorer()),
            Room::Drills(side) => Box::new(Drills::new(*side)),
            Room::Drill(line) => self.open_drill(line, rand::random())?,
            Room::Saved(name) => {
                let mut studies = self.store.studies()?.into_iter().flatten();
                let found = studies.find(|it| it.1.name() == Some(name));
                let (study, slot) =
                    found.with_context(|| format!("there is no study {}", quote(name)))?;
                Box::new(Analysis::saved(study, slot))
            }
            Room::Paste(text) => open_bytes("The pasted text", text.as_bytes())?,
            Room::File(path) => {
                ensure!(self.reads_paths, "a file can't be opened by its path from here");
                let home = || Some(std::env::home_dir()?.join(path.strip_prefix("~/")?));
                let path = home().unwrap_or(path.into());
                // A device or a pipe could keep the screen waiting for ever.
                let is_file = !path.exists() && path != Path::new("-") || path.is_file();
                ensure!(is_file, "{} is not a file", path.display());
                open_path(&path)?
            }
        })
    }

    pub fn open_drill(&self, line: &Line, seed: u64) -> Result<Box<dyn Activity>> {
        let game = line.game()?;
        let ids = self.store.find_games(&Filter::default(), position_of(game.state()))?;
        let games = self.store.library_games(&ids[ids.len().saturating_sub(DRILL_GAMES)..])?;
        let games = games.into_iter().map(|it| it.1).collect();
        Ok(Box::new(Exercise::new(Drill::new(line.clone(), games, seed)?)))
    }
}
