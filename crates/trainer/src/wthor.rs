//! People's games from a folder of WTHOR.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parlour_formats::{Options, Reader};
use parlour_games::Game;

use crate::files;

/// The years that may be learnt from. Later ones are kept for tests.
pub const YEARS: RangeInclusive<u16> = 1977..=2020;

/// Each game with its year. WTHOR names a program with its author in brackets.
pub fn games_between_people(dir: &Path, years: RangeInclusive<u16>) -> Result<Vec<(u16, Game)>> {
    let (players, events) =
        (files::read(&dir.join("WTHOR.JOU"))?, files::read(&dir.join("WTHOR.TRN"))?);
    let paths = years.clone().map(|year| (year, dir.join(format!("WTH_{year}.wtb"))));
    let mut games = Vec::new();
    for (year, path) in paths.filter(|(_, path)| path.exists()) {
        let bytes = files::read(&path)?;
        let mut reader = Reader::new(&bytes[..], &Options::default())?;
        reader.set_wthor_names(&players, &events);
        for entry in reader {
            games.push((year, entry.with_context(|| format!("{path:?} is damaged"))?.game));
        }
    }
    games.retain(|(_, game)| game.tags.names.iter().flatten().all(|name| !name.contains('(')));
    let (first, last) = years.into_inner();
    ensure!(!games.is_empty(), "{dir:?} has no games between people from {first} to {last}");
    Ok(games)
}
