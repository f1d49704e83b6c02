//! The course of training: rounds of self-play and fitting, each kept in files so that a stopped
//! run goes on where it was.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use parlour_reversi::Config;
use parlour_reversi::training::{self, Network};
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

use crate::files::{read, write};
use crate::fit::fit;
use crate::model::Model;
use crate::samples::{Sample, Samples};
use crate::schedule::Round;
use crate::{progress_bar, random, say, selfplay};

pub struct Run {
    pub dir: PathBuf,
    pub seed: u64,
    pub rounds: &'static [Round],
}

impl Run {
    /// Does every round that isn't done, starting from a model or else from random weights, and
    /// leaves the result in `weights.bin`.
    pub fn train(&self, from: Option<Model>) -> Result<()> {
        fs::create_dir_all(&self.dir).with_context(|| format!("can't create {:?}", self.dir))?;
        let mut model = from.unwrap_or_else(|| Model::random(&mut self.rng(0, usize::MAX)));
        self.claim_dir(&model)?;
        for (number, round) in self.rounds.iter().enumerate() {
            let checkpoint = self.dir.join(format!("{number:02}.model"));
            if checkpoint.exists() {
                model = Model::from_bytes(&read(&checkpoint)?)
                    .with_context(|| format!("{checkpoint:?} is for a network of another shape"))?;
                continue;
            }
            self.play(number, &network(&model))?;
            let mut rng = self.rng(number, round.games);
            let mut samples = self.load(round.oldest, number, &mut rng)?;
            let before = errors(&network(&model), &samples.held_out);
            let bar = progress_bar(format!("round {number}: fitting"), 0);
            fit(&mut model, &mut samples.training, round.pace, &mut rng, &bar);
            bar.finish_and_clear();
            write(&checkpoint, &model.to_bytes())?;
            let after = errors(&network(&model), &samples.held_out);
            say(format!("round {number}: held-out error\n  before {before}\n  after  {after}"))?;
        }
        write(&self.dir.join("weights.bin"), &model.quantized())
    }

    /// Notes what the run starts from, so that no other run takes its files for its own.
    fn claim_dir(&self, start: &Model) -> Result<()> {
        let path = self.dir.join("origin.bin");
        let origin = [&self.seed.to_le_bytes()[..], &start.quantized()].concat();
        if !path.exists() {
            let result = self.dir.join("weights.bin");
            ensure!(!result.exists(), "{result:?} is from no run here, so name another folder");
            return write(&path, &origin);
        }
        ensure!(
            read(&path)? == origin,
            "{:?} holds a run from other weights or another seed, so name another folder",
            self.dir
        );
        Ok(())
    }

    fn rng(&self, round: usize, part: usize) -> ChaCha8Rng {
        random(self.seed, (round as u64) << 32 ^ part as u64)
    }

    fn games_file(&self, round: usize, file: usize) -> PathBuf {
        self.dir.join(format!("{round:02}-{file:03}.games"))
    }

    fn play(&self, round: usize, network: &Arc<Network>) -> Result<()> {
        let Round { style, games, .. } = self.rounds[round];
        let missing: Vec<_> =
            (0..games).filter(|&file| !self.games_file(round, file).exists()).collect();
        let bar = progress_bar(format!("round {round}: playing"), missing.len());
        missing.into_par_iter().with_max_len(1).try_for_each(|file| {
            let mut engine = training::engine(Config::default().hash_mb(2), network.clone());
            let bytes = selfplay::play_file(&mut engine, style, &mut self.rng(round, file));
            bar.inc(1);
            write(&self.games_file(round, file), &bytes)
        })?;
        bar.finish_and_clear();
        Ok(())
    }

    fn load(&self, oldest: usize, newest: usize, rng: &mut ChaCha8Rng) -> Result<Samples> {
        let mut samples = Samples::default();
        for (number, round) in self.rounds.iter().enumerate().take(newest + 1).skip(oldest) {
            // The newest games have the best labels, so the error is measured on them alone.
            samples.held_out.clear();
            for path in (0..round.games).map(|file| self.games_file(number, file)) {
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

/// The root mean square error in disks: for each ten empty squares, and then for the positions
/// after move 12 in which a side has few disks, and for those that are won by far.
fn errors(network: &Network, samples: &[Sample]) -> String {
    let error = |chosen: &dyn Fn(&Sample) -> bool| {
        let (mut squares, mut count) = (0.0, 0.0);
        for sample in samples.iter().filter(|sample| chosen(sample)) {
            let value = training::evaluate(network, sample.position());
            (squares, count) = (squares + f64::from(value - sample.label).powi(2), count + 1.0);
        }
        format!("{:.3}", f64::sqrt(squares / count))
    };
    let by_tens = [0, 1, 2, 3, 4, 5].map(|ten| error(&|it| (it.empties() - 1) / 10 == ten));
    let few = error(&|it| it.empties() < 48 && it.own.count_ones().min(it.other.count_ones()) <= 4);
    let routs = error(&|it| it.label.abs() >= 30.0);
    format!("{}; few disks {few}; routs {routs}", by_tens.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_goes_on_only_in_a_folder_of_its_own() {
        let dir = tempfile::tempdir().unwrap();
        let run = |seed| Run { dir: dir.path().into(), seed, rounds: &[] };
        run(1).train(None).unwrap();
        run(1).train(None).unwrap();
        let other = Model::random(&mut run(2).rng(0, 0));
        for refused in [run(2).train(None), run(1).train(Some(other))] {
            assert!(refused.unwrap_err().to_string().contains("name another folder"));
        }
    }
}
