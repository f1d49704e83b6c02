//! Counts the openings of people's games.

use std::path::PathBuf;

use anyhow::Result;
use parlour_games::reversi::tournaments::Counter;
use parlour_games::reversi::{moves_of, position_of};
use parlour_games::{Outcome, Side};
use parlour_reversi::Move;

use crate::wthor::{YEARS, games_between_people};
use crate::{files, say};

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
    let (games, mut counter) = (games_between_people(dir, YEARS)?, Counter::default());
    for (_, game) in &games {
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
