//! The gradient and the rounding, against the network written out plainly.

use parlour_reversi::training::phase;
use parlour_reversi::{Move, Position};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;

/// The network's value in disks, given the sums of a position's rows.
fn value(head: &Head, sums: &[Row; VIEWS]) -> f64 {
    let unit = |unit: usize| {
        let inputs = (0..WIDTH).map(|i| {
            let views = sums.iter().map(|sum| f64::from(sum.0[i].clamp(0.0, MAX_SUM) * VIEW_SHARE));
            views.sum::<f64>().min(MAX_INPUT.into())
        });
        let sum: f64 = inputs.zip(head.weights[unit]).map(|(a, b)| a * f64::from(b)).sum();
        (sum + f64::from(head.biases[unit])).max(0.0) * f64::from(head.outputs[unit])
    };
    ((0..HIDDEN).map(unit).sum::<f64>() + f64::from(head.offset[0])) * f64::from(OUTPUT_DISKS)
}

/// What the fit brings down: half the square of the error, and a straight line beyond a limit.
fn loss(head: &Head, sums: &[Row; VIEWS], label: f32) -> f64 {
    let error = (value(head, sums) - f64::from(label)).abs();
    let near = error.min(f64::from(MAX_ERROR));
    near * (error - near / 2.0) / f64::from(OUTPUT_DISKS).powi(2)
}

/// The slope of a function at 0.
fn slope(function: impl Fn(f32) -> f64) -> f32 {
    const STEP: f32 = 1.0 / 16_384.0;
    ((function(STEP) - function(-STEP)) / f64::from(2.0 * STEP)) as f32
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let head = Model::random(&mut rng).heads[0];
    // Some sums are clipped at each end, and the last label is too far off to pull in full.
    let sums = [(); VIEWS].map(|()| Row([(); WIDTH].map(|()| rng.random_range(-2.5..2.2))));
    let by_input = std::array::from_fn(|i| head.weights.map(|weights| weights[i]));
    for label in [3.0, -20.0].map(|error| value(&head, &sums) as f32 + error) {
        let (mut signals, mut gradient) = (sums, Head::zeroed());
        backpropagate(&head, &by_input, label, &mut signals, &mut gradient);
        let check = |found: f32, slope: f32| {
            assert!((found - slope).abs() < 1e-5 + 0.01 * slope.abs(), "{found} is not {slope}");
            usize::from(slope != 0.0)
        };

        let numbers: &[f32] = bytemuck::cast_slice(std::slice::from_ref(&gradient));
        let weights = (0..HIDDEN * WIDTH).step_by(13);
        let mut sloping = 0;
        for i in weights.chain(HIDDEN * WIDTH..numbers.len()) {
            let slope = slope(|step| {
                let mut heads = [head];
                bytemuck::cast_slice_mut::<_, f32>(&mut heads)[i] += step;
                loss(&heads[0], &sums, label)
            });
            sloping += check(numbers[i], slope);
        }
        for i in (0..VIEWS * WIDTH).step_by(3) {
            let slope = slope(|step| {
                let mut sums = sums;
                sums[i / WIDTH].0[i % WIDTH] += step;
                loss(&head, &sums, label)
            });
            sloping += check(signals[i / WIDTH].0[i % WIDTH], slope);
        }
        assert!(sloping > 80, "{sloping}");
    }
}

#[test]
fn the_engine_agrees_with_the_model_that_was_rounded_for_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut model = Model::random(&mut rng);
    let rows: Vec<_> =
        (0..251).map(|_| Row([(); WIDTH].map(|()| rng.random_range(-0.1..0.15)))).collect();
    model.rows = rows.into_iter().cycle().take(FIRST_ROW[FEATURES]).collect();
    for head in &mut model.heads {
        head.biases.fill_with(|| rng.random_range(-0.5..0.5));
        head.offset[0] = rng.random_range(-0.5..0.5);
    }
    let network = model.network();

    let (mut position, mut errors) = (Position::START, Vec::new());
    while let Some(square) = position.moves().choose(&mut rng) {
        let (own, other) = (position.to_move(), !position.to_move());
        let set = InstructionSet::default();
        let rows = training::rows(set, position.discs(own).0, position.discs(other).0);
        let sum = |view: usize, i: usize| {
            rows.iter().map(|rows| model.rows[usize::from(rows[view])].0[i]).sum()
        };
        let sums = std::array::from_fn(|view| Row(std::array::from_fn(|i| sum(view, i))));
        let head = &model.heads[phase(position.empties().len() as u32)];
        errors.push(f64::from(training::evaluate(&network, position)) - value(head, &sums));
        position = position.play(Move::Place(square)).unwrap().after_forced_pass();
    }
    let mean = errors.iter().map(|error| error.abs()).sum::<f64>() / errors.len() as f64;
    assert!(errors.len() > 50 && mean < 0.6, "{mean}");
}

#[test]
fn a_file_of_weights_is_read_back_to_the_same_bytes() {
    let bytes = include_bytes!("../../../reversi/src/eval/weights.bin");
    assert!(Model::from_quantized(bytes).unwrap().quantized() == bytes[..training::VALUE_BYTES]);
    assert!(Model::from_quantized(&bytes[1..]).is_none());
}

#[test]
fn a_fit_learns_and_gives_the_same_model_on_any_number_of_threads() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let samples: Vec<_> = std::iter::repeat_with(|| {
        let (taken, own) = (u64::MAX >> 2, rng.random::<u64>());
        let (own, other) = (own & taken, !own & taken);
        Sample { own, other, label: 20.0 }
    })
    .take(12 * BATCH)
    .collect();
    let error = |model: &Model| -> f32 {
        let network = model.network();
        let movable = samples.iter().filter(|it| !it.position().moves().is_empty());
        movable.map(|it| (training::evaluate(&network, it.position()) - it.label).abs()).sum()
    };
    let [one, three] = [1, 3].map(|threads| {
        let mut rng = ChaCha8Rng::seed_from_u64(4);
        let (mut fit, mut phases) =
            (Fit::new(Model::random(&mut rng), 0.1), <[_; PHASES]>::default());
        phases[phase(2)] = samples.clone();
        let before = error(&fit.model);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| fit.learn(&mut phases, 0.0..1.0, &mut rng));
        assert!(error(&fit.model) < before, "{} is not below {before}", error(&fit.model));
        bytemuck::cast_slice::<_, u32>(&fit.model.rows).to_vec()
    });
    assert!(one == three);
}
