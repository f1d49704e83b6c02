//! Each player's strength in each year, from the margins of their games.

use std::collections::BTreeMap;

/// A player's strength in one year counts for so many games in the next.
const TIE: f32 = 10.0;
/// Everyone has played this much of a drawn game against one same opponent. Without it, groups that
/// never meet would have no common scale.
const PRIOR: f32 = 0.3;
const ROUNDS: usize = 300;

pub struct Meeting<'a> {
    pub year: u16,
    pub names: [&'a str; 2],
    /// In disks, for the first of them.
    pub margin: f32,
}

/// Says that one strength should be another plus a margin, with the weight of so many games.
#[derive(Clone, Copy)]
struct Link {
    other: usize,
    margin: f32,
    weight: f32,
}

/// The strengths of both players of each game, in standard deviations from the mean. A game's own
/// result is left out of them, or the model would learn that whoever blunders was weak.
pub fn estimate(games: &[Meeting]) -> Vec<[f32; 2]> {
    let mut numbers = BTreeMap::new();
    let mut number = |player| {
        let next = numbers.len();
        *numbers.entry(player).or_insert(next)
    };
    let pairs: Vec<_> =
        games.iter().map(|it| it.names.map(|name| number((name, it.year)))).collect();

    let mut links = vec![Vec::new(); numbers.len()];
    let mut link = |[one, other]: [usize; 2], margin: f32, weight| {
        links[one].push(Link { other, margin, weight });
        links[other].push(Link { other: one, margin: -margin, weight });
    };
    pairs.iter().zip(games).for_each(|(&pair, game)| link(pair, game.margin, 1.0));
    for ((earlier, &one), (later, &other)) in numbers.iter().zip(numbers.iter().skip(1)) {
        if earlier.0 == later.0 {
            link([one, other], 0.0, TIE / f32::from(later.1 - earlier.1));
        }
    }

    // Least squares, by setting each in turn to the mean of what its links ask for.
    let sums = |disks: &[f32], player: usize| {
        links[player].iter().fold((0.0, PRIOR), |(sum, weight), link| {
            (sum + link.weight * (disks[link.other] + link.margin), weight + link.weight)
        })
    };
    let mut disks = vec![0.0; links.len()];
    for player in (0..ROUNDS).flat_map(|_| 0..links.len()) {
        let (sum, weight) = sums(&disks, player);
        disks[player] = sum / weight;
    }
    let without = |one, other: usize, margin: f32| {
        let (sum, weight) = sums(&disks, one);
        (sum - disks[other] - margin) / (weight - 1.0)
    };
    let both = |(&[one, other], game): (&[usize; 2], &Meeting)| {
        [without(one, other, game.margin), without(other, one, -game.margin)]
    };
    let mut strengths: Vec<_> = pairs.iter().zip(games).map(both).collect();
    standardize(strengths.as_flattened_mut());
    strengths
}

fn standardize(values: &mut [f32]) {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    let deviation = (values.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / count).sqrt();
    values.iter_mut().for_each(|it| *it = (*it - mean) / deviation.max(1.0));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meeting<'a>(one: &'a str, other: &'a str, margin: f32) -> Meeting<'a> {
        Meeting { year: 2000, names: [one, other], margin }
    }

    #[test]
    fn players_who_never_meet_are_ordered_by_whom_they_beat() {
        let games = [("a", "b"), ("b", "c"), ("c", "d")].repeat(10);
        let games: Vec<_> = games.iter().map(|it| meeting(it.0, it.1, 20.0)).collect();
        let [[a, b], _, [c, d], ..] = estimate(&games)[..] else { panic!() };
        assert!(
            a > b + 0.5 && b > c + 0.5 && c > d + 0.5 && (a + d).abs() < 0.01,
            "{a} {b} {c} {d}"
        );
    }

    #[test]
    fn a_players_only_game_says_nothing_of_them() {
        let strengths = estimate(&[meeting("a", "b", 60.0), meeting("c", "b", -60.0)]);
        assert!((strengths[0][0] - strengths[1][0]).abs() < 0.01, "{strengths:?}");
    }
}
