//! The course of training: rounds of self-play and fitting, each kept in files so that a stopped
//! run goes on where it was.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use parlour_reversi::Config;
use parlour_reversi::training::{self, Network};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::files::{read, write};
use crate::fit::fit;
use crate::model::Model;
use crate::samples::{Sample, Samples};
use crate::selfplay::{self, Effort};
use crate::{game, progress_bar};

const GAMES_A_FILE: usize = 5_000;

struct Round {
    effort: Effort,
    files: usize,
    /// The fit uses the games of this round and later ones.
    oldest: usize,
    epochs: usize,
    /// The λ of these games' labels.
    lambda: f32,
}

const fn round(
    depth: u32,
    exact: usize,
    files: usize,
    oldest: usize,
    epochs: usize,
    lambda: f32,
) -> Round {
    Round { effort: Effort { depth, exact }, files, oldest, epochs, lambda }
}

/// Each has its depth, exact squares, files of games, oldest round, epochs and λ.
///
/// Many quick rounds carry values back from the end of the game. Deeper ones then refine them.
const ROUNDS: &[Round] = &[
    round(1, 8, 4, 0, 1, 1.0),
    round(1, 8, 6, 1, 1, 1.0),
    round(1, 8, 10, 2, 1, 1.0),
    round(1, 8, 10, 3, 1, 0.97),
    round(2, 10, 12, 4, 2, 0.95),
    round(2, 10, 20, 5, 2, 0.93),
    round(2, 10, 30, 5, 2, 0.7),
    round(4, 12, 40, 6, 1, 0.7),
    round(4, 12, 50, 7, 2, 0.7),
    round(4, 13, 90, 9, 2, 0.7),
    round(4, 13, 80, 9, 1, 0.7),
    round(4, 13, 50, 9, 3, 0.7),
    round(4, 13, 6, 9, 7, 0.7),
];

pub struct Run {
    pub dir: PathBuf,
    pub seed: u64,
}

impl Run {
    /// Does every round that isn't done, and leaves the result in `weights.bin`.
    pub fn train(&self) -> Result<()> {
        fs::create_dir_all(&self.dir).with_context(|| format!("can't create {:?}", self.dir))?;
        let mut model = Model::random(&mut self.rng(0, usize::MAX));
        for (number, round) in ROUNDS.iter().enumerate() {
            let checkpoint = self.dir.join(format!("{number:02}.model"));
            if checkpoint.exists() {
                model = Model::from_bytes(&read(&checkpoint)?)
                    .with_context(|| format!("{checkpoint:?} is for a network of another shape"))?;
                continue;
            }
            self.play(number, &network(&model))?;
            let mut rng = self.rng(number, round.files);
            let mut samples = self.load(round.oldest, number, &mut rng)?;
            let before = errors(&network(&model), &samples.held_out);
            let bar = progress_bar(format!("round {number}: fitting"), 0);
            fit(&mut model, &mut samples.training, round.epochs, &mut rng, &bar);
            bar.finish_and_clear();
            println!(
                "round {number}: held-out error {before}, then {}",
                errors(&network(&model), &samples.held_out)
            );
            write(&checkpoint, &model.to_bytes())?;
        }
        write(&self.dir.join("weights.bin"), &model.quantized())
    }

    /// Each part of the work has its own stream, so the result doesn't depend on the threads.
    fn rng(&self, round: usize, part: usize) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream((round as u64) << 32 ^ part as u64);
        rng
    }

    fn games_file(&self, round: usize, file: usize) -> PathBuf {
        self.dir.join(format!("{round:02}-{file:03}.games"))
    }

    fn play(&self, round: usize, network: &Arc<Network>) -> Result<()> {
        let Round { effort, files, .. } = ROUNDS[round];
        let missing: Vec<_> =
            (0..files).filter(|&file| !self.games_file(round, file).exists()).collect();
        let bar = progress_bar(format!("round {round}: playing"), missing.len() * GAMES_A_FILE);
        missing.into_par_iter().with_max_len(1).try_for_each(|file| {
            let mut engine = training::engine(Config::default().hash_mb(2), network.clone());
            let (mut rng, mut bytes) = (self.rng(round, file), Vec::new());
            for _ in 0..GAMES_A_FILE {
                engine.clear();
                game::write(&selfplay::play(&mut engine, effort, &mut rng), &mut bytes);
                bar.inc(1);
            }
            write(&self.games_file(round, file), &bytes)
        })?;
        bar.finish_and_clear();
        Ok(())
    }

    fn load(&self, oldest: usize, newest: usize, rng: &mut ChaCha8Rng) -> Result<Samples> {
        let mut samples = Samples::default();
        for (number, round) in ROUNDS.iter().enumerate().take(newest + 1).skip(oldest) {
            // The newest games have the best labels, so the error is measured on them alone.
            samples.held_out.clear();
            for path in (0..round.files).map(|file| self.games_file(number, file)) {
                samples
                    .add(&read(&path)?, round.lambda, rng)
                    .with_context(|| format!("{path:?} is damaged"))?;
            }
        }
        Ok(samples)
    }
}

fn network(model: &Model) -> Arc<Network> {
    Arc::new(Network::from_bytes(&model.quantized()).expect("the model has the network's shape"))
}

/// The root mean square error in discs, for each ten empty squares.
fn errors(network: &Network, samples: &[Sample]) -> String {
    let mut sums = [(0.0, 0.0); 6];
    for sample in samples {
        let position = sample.position();
        let (squares, count) = &mut sums[(position.empties().len() - 1) / 10];
        *squares += f64::from(training::evaluate(network, position) - sample.label).powi(2);
        *count += 1.0;
    }
    sums.map(|(squares, count)| format!("{:.3}", f64::sqrt(squares / count))).join(" ")
}
