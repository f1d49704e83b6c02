//! Fits the network to the moves that people played. The error is the log loss.

use multiversion::multiversion;
use parlour_games::reversi::people::inputs::{Input, NUMBER_ROWS, ROWS, Values, inputs};
use parlour_games::reversi::people::network::{STEPS, WIDTH, activate};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use rayon::prelude::*;

use super::Turn;
use crate::math::{add_scaled, caution, dot, soften};
use crate::progress_bar;

const PASSES: usize = 2;
const TABLE_STEP: f32 = 0.04;
const OUTPUT_STEPS: [f32; 3] = [0.0005, 0.00015, 0.00015];
const EXPERIENCE: f32 = 1.0;

struct Network {
    rows: Vec<[f32; WIDTH]>,
    /// Each row's sum of squared gradients.
    squares: Vec<f32>,
    /// A move's appeal, and what the player's strength and the game's age add to it. The last takes
    /// up the fashions of the past, and is then dropped.
    outputs: [[f32; WIDTH]; 3],
}

/// The file of weights.
pub fn fit(mut examples: Vec<(Turn, Vec<Values>)>, rng: &mut impl Rng) -> Vec<u8> {
    let outputs = [[(); WIDTH].map(|()| rng.random_range(-0.5..0.5)), [0.0; WIDTH], [0.0; WIDTH]];
    let mut rows = vec![[0.0; WIDTH]; ROWS];
    rows[..NUMBER_ROWS].as_flattened_mut().fill_with(|| rng.random_range(-0.08..0.12));
    let mut network = Network { rows, squares: vec![0.0; ROWS], outputs };
    let (mut steps, all) = (0, PASSES * examples.len());
    let bar = progress_bar("fitting".into(), all);
    for _ in 0..PASSES {
        examples.shuffle(rng);
        for examples in examples.chunks(256) {
            let shown = examples
                .par_iter()
                .map(|(turn, values)| (turn, inputs(turn.position, values, Some(turn.played))));
            for (turn, inputs) in shown.collect::<Vec<_>>() {
                step(&mut network, turn, &inputs, 1.0 - steps as f32 / all as f32);
                steps += 1;
            }
            bar.set_position(steps as u64);
        }
    }
    bar.finish_and_clear();
    let table = network.rows.as_flattened().iter().map(|it| (it * STEPS).round() as i8 as u8);
    table
        .chain(network.outputs[..2].as_flattened().iter().flat_map(|it| it.to_le_bytes()))
        .collect()
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn step(network: &mut Network, turn: &Turn, moves: &[Vec<Input>], rate: f32) {
    let (shares, mut weights) = ([1.0, turn.strength, turn.age], [0.0; WIDTH]);
    for (output, share) in network.outputs.iter().zip(shares) {
        add_scaled(&mut weights, output, share);
    }
    let mut found = Vec::with_capacity(moves.len());
    for inputs in moves {
        let mut sums = [0.0; WIDTH];
        for &(row, part) in inputs {
            add_scaled(&mut sums, &network.rows[usize::from(row)], part);
        }
        found.push((sums, dot(&sums.map(activate), &weights)));
    }
    soften(&mut found);

    for ((square, inputs), (sums, chance)) in turn.position.moves().zip(moves).zip(found) {
        let error = chance - f32::from(square == turn.played);
        for ((output, share), size) in network.outputs.iter_mut().zip(shares).zip(OUTPUT_STEPS) {
            add_scaled(output, &sums.map(activate), -size * rate * share * error);
        }
        let signal = std::array::from_fn(|i| error * weights[i] * sums[i].clamp(0.0, 1.0));
        let square = dot(&signal, &signal) / WIDTH as f32;
        for &(row, part) in inputs {
            let row = usize::from(row);
            let step =
                TABLE_STEP * caution(&mut network.squares[row], square * part * part, EXPERIENCE);
            add_scaled(&mut network.rows[row], &signal, -step * rate * part);
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::reversi::people::network::score;
    use parlour_reversi::{Position, Square};
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::random;
    use crate::selfplay::after;

    #[test]
    fn the_file_knows_what_the_weak_and_the_strong_like() {
        // The weak flip as many disks as they can, and the strong as few.
        let liked = |position: Position, strength: f32| {
            let flips = |square: &Square| position.flips(*square).len() as i32 * strength as i32;
            position.moves().min_by_key(flips).unwrap()
        };
        let (mut rng, mut examples) = (random(1, 0), Vec::new());
        for strength in [-1.0, 1.0].repeat(60) {
            let mut position = Position::START;
            while let Some(square) = position.moves().choose(&mut rng) {
                let turn = Turn { position, played: liked(position, strength), strength, age: 0.0 };
                examples.push((turn, vec![[0.0; 3]; position.moves().len()]));
                position = after(position, square);
            }
        }
        let unseen = examples.split_off(examples.len() - 200);
        let file = fit(examples, &mut rng);
        let weights = file[..].try_into().unwrap();
        let is_right = |(turn, values): &&(Turn, Vec<Values>)| {
            let scores =
                inputs(turn.position, values, None).into_iter().map(|it| score(weights, &it));
            let appeals = scores.map(|[average, gain]| average + turn.strength * gain);
            let best =
                turn.position.moves().zip(appeals).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            turn.position.flips(best.0).len() == turn.position.flips(turn.played).len()
        };
        let right = unseen.iter().filter(is_right).count();
        assert!(right > 140, "{right}");
    }
}
