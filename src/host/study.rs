//! What the host does for the study room: its places, its errands, and opening files.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_games::Playthrough;

use super::store::decode_study;
use super::{Host, Saved, Store};
use crate::activity::exercise::Exercise;
use crate::activity::study::{
    Analysis, Desk, Drill, Drills, Errand, GameList, Line, Listed, Report, Room, listed_in,
};
use crate::activity::{Activity, Answer};
use crate::library::{Filter, position_of};
use crate::records;
use crate::study::{self, Study};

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
        let game: Playthrough = line.game()?;
        let ids = self.store.find_games(&Filter::default(), position_of(game.state()))?;
        let games = self.store.library_games(&ids[ids.len().saturating_sub(DRILL_GAMES)..])?;
        let games = games.into_iter().map(|it| it.1).collect();
        Ok(Box::new(Exercise::new(Drill::new(line.clone(), games, seed)?)))
    }
}

/// A file on the analysis board, or the list of its games. WTHOR gets the names that lie beside it.
pub fn open_path(path: &Path) -> Result<Box<dyn Activity>> {
    let (bytes, name) = (study::read_file(path)?, path.file_name().unwrap_or(path.as_os_str()));
    let name = name.to_string_lossy();
    // A pipe can't be opened a second time.
    match path.is_file().then(|| records::open(path)) {
        Some(Ok(reader)) if reader.is_wthor() => {
            Ok(GameList::or_board(&name, Listed::all(reader).with_context(|| name.to_string())?))
        }
        _ => open_bytes(&name, &bytes),
    }
}

/// The same for a file's contents. `name` is only what the title and errors call it.
pub fn open_bytes(name: &str, bytes: &[u8]) -> Result<Box<dyn Activity>> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let has = |key: &str| head.contains("\"version\"") && head.contains(key);
    let study = if has("\"study\"") && has("\"imposed\"") {
        decode_study(bytes).with_context(|| name.to_owned())?
    } else if has("\"game\"") && has("\"options\"") {
        Study::of(&Saved::read_from(bytes, name.into())?.replay()?)
    } else {
        return Ok(GameList::or_board(name, listed_in(bytes).with_context(|| name.to_owned())?));
    };
    Ok(Box::new(Analysis::new(study)))
}

pub(super) fn run(errand: Errand, store: &Store) -> Result<Answer> {
    let studies = || -> Result<_> {
        let studies = store.studies()?.into_iter().map(|it| it.map_err(|it| format!("{it:#}")));
        Ok(Report::Studies(studies.collect()))
    };
    Ok(Answer::Study(match errand {
        Errand::Save(study, slot) => return Ok(Answer::Saved(store.save_study(&study, &slot)?)),
        Errand::Studies => studies()?,
        Errand::Delete(slot) => store.delete_study(&slot).and_then(|()| studies())?,
        Errand::Tally(filter, position) => Report::Tally(store.tally(&filter, position)?),
        Errand::Find(filter, position) => Report::Found(store.find_games(&filter, position)?),
        Errand::Fetch(ids) => Report::Games(store.library_games(&ids)?),
        Errand::OwnGames => Report::OwnGames(store.own_records()?),
    }))
}

impl Store {
    /// The saved games of Reversi, the last played last. Damaged files are for the history to name.
    pub fn own_records(&self) -> Result<Vec<parlour_reversi::record::Record>> {
        let saved = self.games()?.flatten().filter(|saved| saved.game.has_records());
        let played = saved.filter_map(|saved| saved.replay().ok());
        let mut records: Vec<_> =
            played.filter_map(|it| study::Tags::of(&it).record(&it.game)).collect();
        records.reverse();
        Ok(records)
    }
}
