//! How well the built-in model foretells some moves.

use std::collections::BTreeMap;

use anyhow::Result;
use parlour_games::Level;
use parlour_games::reversi::people::Leanings;
use parlour_reversi::book::Key;
use rayon::prelude::*;

use super::Turn;
use crate::say;

/// The players are told apart in so many groups of equal size, and the chances in so many ranges.
const GROUPS: usize = 5;
const RANGES: usize = 10;

/// Each move's chance, and whether it was played. Moves that mirror each other are one move, since
/// WTHOR turns every game to begin with f5.
type Forecast = Vec<(f32, bool)>;

pub fn print(mut turns: Vec<Turn>) -> Result<()> {
    turns.sort_by(|a, b| a.strength.total_cmp(&b.strength));
    let leanings: Vec<_> = turns.par_iter().map(|turn| Leanings::of(turn.position)).collect();
    say(format!("{} positions with a choice", turns.len()))?;
    for level in (1..=9).filter_map(Level::new) {
        let forecast = |(turn, leanings): (&Turn, &Leanings)| {
            let (mut moves, key) =
                (BTreeMap::new(), |square| turn.position.place(square).map(Key::of));
            for (square, chance) in leanings.chances(level) {
                moves.entry(key(square)).or_insert((0.0, key(square) == key(turn.played))).0 +=
                    chance;
            }
            moves.into_values().collect()
        };
        let all: Vec<Forecast> = turns.iter().zip(&leanings).map(forecast).collect();
        let (right, loss) = (100.0 * mean(all.iter().map(credit)), log_loss(&all));
        let groups: Vec<_> = all.chunks(all.len().div_ceil(GROUPS)).map(log_loss).collect();
        say(format!("level {level}: {right:.1}% right, log loss {loss:.3}"))?;
        say(format!("  by the players' strength, from the weakest: {groups:.3?}"))?;
        say(format!(
            "  percent played, of moves given about 0%, 10% and so on: {:.1?}",
            shares(&all)
        ))?;
    }
    Ok(())
}

fn mean(values: impl Iterator<Item = f32>) -> f64 {
    let (sum, count) =
        values.fold((0.0, 0.0), |(sum, count), it| (sum + f64::from(it), count + 1.0));
    sum / count
}

/// Whether the likeliest move was played. Moves that are equally likely share the credit.
fn credit(moves: &Forecast) -> f32 {
    let most = moves.iter().fold(0.0, |most, it| it.0.max(most));
    mean(moves.iter().filter(|it| it.0 == most).map(|it| f32::from(it.1))) as f32
}

fn log_loss(all: &[Forecast]) -> f64 {
    mean(all.iter().flatten().filter(|it| it.1).map(|it| -it.0.ln()))
}

fn shares(all: &[Forecast]) -> [f64; RANGES + 1] {
    std::array::from_fn(|range| {
        let moves =
            all.iter().flatten().filter(|it| (it.0 * RANGES as f32).round() as usize == range);
        100.0 * mean(moves.map(|it| f32::from(it.1)))
    })
}
