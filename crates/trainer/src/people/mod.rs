//! Fits the model of how people choose their moves in Reversi, and tests it.

mod fit;
mod report;
mod strength;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use parlour_games::reversi::people::{self, inputs};
use parlour_games::reversi::{moves_of, position_of, side_of};
use parlour_games::{Game, Limits};
use parlour_reversi::{Move, Position, Square};
use rayon::prelude::*;

use self::strength::Meeting;
use crate::wthor::{YEARS, games_between_people};
use crate::{files, progress_bar, random, say};

#[derive(clap::Args)]
pub struct Args {
    /// A folder with WTHOR.JOU, WTHOR.TRN and files such as WTH_2020.wtb.
    dir: PathBuf,
    #[arg(default_value = "crates/games/src/games/reversi/people/weights.bin")]
    file: PathBuf,
    /// Fit nothing, but print how well the built-in model foretells the moves of this year.
    #[arg(long, value_name = "YEAR")]
    test: Option<u16>,
}

/// A choice that a person made.
#[derive(Clone, Copy)]
struct Turn {
    position: Position,
    played: Square,
    strength: f32,
    /// How long before the last year that is fitted to, in units of 15 years.
    age: f32,
}

pub fn run(Args { dir, file, test }: &Args, seed: u64) -> Result<()> {
    if let &Some(year) = test {
        return report::print(turns(dir, year..=year)?);
    }
    let turns = turns(dir, YEARS)?;
    let (count, bar) = (turns.len(), progress_bar("searching".into(), turns.len()));
    // Each run of turns has its own engine, so that the threads don't matter.
    let examples = turns.par_chunks(1_000).flat_map_iter(|turns| {
        let (mut engine, stop) = (people::engine(), AtomicBool::new(false));
        bar.inc(turns.len() as u64);
        turns
            .iter()
            .map(move |&it| (it, inputs::values(&mut engine, it.position, Limits::NONE, &stop)))
    });
    let examples = examples.collect();
    bar.finish_and_clear();
    files::write(file, &fit::fit(examples, &mut random(seed, 0)))?;
    say(format!("fitted to {count} moves"))
}

fn turns(dir: &Path, years: RangeInclusive<u16>) -> Result<Vec<Turn>> {
    let games = games_between_people(dir, years)?;
    let meetings: Vec<_> = games.iter().map(|(year, game)| meeting(*year, game)).collect();
    let mut turns = Vec::new();
    for ((year, game), strengths) in games.iter().zip(strength::estimate(&meetings)) {
        let age = (f32::from(*YEARS.end()) - f32::from(*year)) / 15.0;
        let mut position = position_of(game.start()).expect("the game is Reversi");
        for (place, mv) in moves_of(game).enumerate() {
            if let Move::Place(played) = mv
                && place >= game.imposed
                && position.moves().len() > 1
            {
                let strength = strengths[side_of(position.to_move()).index()];
                turns.push(Turn { position, played, strength, age });
            }
            position = position.play(mv)?;
        }
    }
    Ok(turns)
}

fn meeting(year: u16, game: &Game) -> Meeting<'_> {
    let stated = game.declared().and_then(|it| it.points).map(|it| it.map(u32::from));
    let [black, white] = stated.or(game.standing().tally).unwrap_or_default();
    let names = game.tags.names.each_ref().map(|it| it.as_deref().unwrap_or_default());
    Meeting { year, names, margin: black as f32 - white as f32 }
}
