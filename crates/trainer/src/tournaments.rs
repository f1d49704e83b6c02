//! People's games from a folder of WTHOR, and the counts of their openings.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_formats::{Options, Reader};
use parlour_games::reversi::tournaments::Counter;
use parlour_games::reversi::{moves_of, position_of};
use parlour_games::{Game, Outcome, Side};
use parlour_reversi::Move;

use crate::{files, say};

/// Later years are kept for tests.
const LAST_YEAR: u32 = 2020;
/// A position is kept if this many games met it.
const OFTEN: u32 = 25;
/// Only so many moves of a game are counted, so that no whole game is built in.
const MOVES: usize = 36;

#[derive(clap::Args)]
pub struct Args {
    /// A folder with WTHOR.JOU, WTHOR.TRN and files such as WTH_2020.wtb.
    dir: PathBuf,
    #[arg(default_value = "crates/games/src/games/reversi/tournaments.bin")]
    file: PathBuf,
}

pub fn count(Args { dir, file }: &Args) -> Result<()> {
    let (games, mut counter) = (games_between_people(dir)?, Counter::default());
    for game in &games {
        let Some(Outcome { winner, .. }) = game.outcome() else { continue };
        let ends = [Some(Side::First), None, Some(Side::Second)].map(|it| u32::from(it == winner));
        let mut position = position_of(game.start()).expect("the game is Reversi");
        for (place, mv) in moves_of(game).enumerate().take(MOVES) {
            if let Move::Place(square) = mv
                && place >= game.imposed
            {
                counter.add(position, square, ends);
            }
            position = position.play(mv)?;
        }
    }
    files::write(file, &counter.file(OFTEN))?;
    say(format!("counted {} games", games.len()))
}

/// WTHOR names a program with its author in brackets.
fn games_between_people(dir: &Path) -> Result<Vec<Game>> {
    let (players, events) =
        (files::read(&dir.join("WTHOR.JOU"))?, files::read(&dir.join("WTHOR.TRN"))?);
    let years = (1977..=LAST_YEAR).map(|year| dir.join(format!("WTH_{year}.wtb")));
    let mut games = Vec::new();
    for path in years.filter(|path| path.exists()) {
        let bytes = files::read(&path)?;
        let mut reader = Reader::new(&bytes[..], &Options::default())?;
        reader.set_wthor_names(&players, &events);
        for entry in reader {
            games.push(entry.with_context(|| format!("{path:?} is damaged"))?.game);
        }
    }
    games.retain(|game| game.tags.names.iter().flatten().all(|name| !name.contains('(')));
    ensure!(!games.is_empty(), "{dir:?} has no games between people up to {LAST_YEAR}");
    Ok(games)
}
