//! Fits ProbCut's model of how far a shallow search strays from a deep one.

use std::collections::BTreeMap;

use parlour_reversi::training::{Network, estimate, shallow_depth, spread_terms};
use parlour_reversi::{Config, Engine, Limits, Position};
use rayon::prelude::*;

use crate::selfplay::{self, Style, after, rank};
use crate::{progress_bar, random};

const MAX_DEPTH: u32 = 16;
const MAX_SOLVED: u32 = 20;
/// The search has rules of its own for a game that is won by this much, and one would swamp its case.
const ROUT: f32 = 40.0;

/// The empty squares, the shallow depth and the deep one.
type Case = (u32, u32, u32);

/// The weights of `spread_terms`, by least squares over each case's standard deviation.
pub fn fit(games: u64, seed: u64) -> Vec<f64> {
    let bar = progress_bar("searching".to_owned(), games as usize);
    let gaps: Vec<_> = (0..games)
        .into_par_iter()
        .flat_map_iter(|game| {
            let mut rng = random(seed, game);
            let mut engine = Engine::new(Config::default().hash_mb(16));
            let (mut position, mut gaps) = (Position::START, Vec::new());
            let turns =
                selfplay::play(&mut engine, Style { depth: 4, exact: 8, lopsided: 0.0 }, &mut rng);
            for (ply, turn) in (0..).zip(turns) {
                if (8..54).contains(&ply) && (ply + game) % 4 == 0 {
                    gaps.extend(measure(&mut engine, position));
                }
                position = after(position, turn.square);
            }
            bar.inc(1);
            gaps
        })
        .collect();
    bar.finish_and_clear();

    let mut cases: BTreeMap<Case, Vec<f64>> = BTreeMap::new();
    for (case, gap) in gaps {
        cases.entry(case).or_default().push(f64::from(gap * gap));
    }
    least_squares(cases.into_iter().map(|((empties, shallow, deep), squares)| {
        let deviation = (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
        (spread_terms(empties, shallow, deep).map(f64::from), deviation)
    }))
}

/// The differences between the searches that ProbCut would compare.
fn measure(engine: &mut Engine, position: Position) -> Vec<(Case, f32)> {
    let empties = position.empties().len() as u32;
    let network = Network::built_in();
    let mut values = BTreeMap::from([(0, estimate(&network, position))]);
    engine.clear();
    for depth in (1..empties.min(MAX_DEPTH + 1)).chain((empties <= MAX_SOLVED).then_some(empties)) {
        let limits = Limits::default().depth(depth);
        values.insert(depth, rank(engine, position, limits)[0].score);
    }
    if values.values().any(|value| value.abs() >= ROUT) {
        return Vec::new();
    }
    let pairs = values.keys().skip(2).flat_map(|&deep| [(0, deep), (shallow_depth(deep), deep)]);
    pairs
        .map(|(shallow, deep)| ((empties, shallow, deep), values[&deep] - values[&shallow]))
        .collect()
}

/// Solves the normal equations by elimination. They are positive definite, so need no pivoting.
fn least_squares<const N: usize>(points: impl Iterator<Item = ([f64; N], f64)>) -> Vec<f64> {
    let mut rows = vec![vec![0.0; N + 1]; N];
    for (terms, value) in points {
        for (row, term) in rows.iter_mut().zip(terms) {
            row.iter_mut()
                .zip(terms.iter().chain([&value]))
                .for_each(|(sum, other)| *sum += term * other);
        }
    }
    for i in 0..N {
        let pivot: Vec<f64> = rows[i].iter().map(|value| value / rows[i][i]).collect();
        for row in &mut rows {
            let factor = row[i];
            row.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        rows[i] = pivot;
    }
    rows.iter().map(|row| row[N]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn least_squares_finds_a_parabola() {
        let points = (0..9).map(f64::from).map(|x| ([1.0, x, x * x], 3.0 - 2.0 * x + 0.5 * x * x));
        for (found, weight) in least_squares(points).into_iter().zip([3.0, -2.0, 0.5]) {
            assert!((found - weight).abs() < 1e-9, "{found} is not {weight}");
        }
    }
}
